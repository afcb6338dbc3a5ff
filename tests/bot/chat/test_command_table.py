import pytest

from bot.chat.command_table import CommandTable
from bot.chat.commands import COMMON_COMMANDS
from bot.plays.registry import PLAYS
from tests.support.guessing import GUESSING

TABLE = CommandTable([*PLAYS, GUESSING], COMMON_COMMANDS)


@pytest.mark.parametrize(
    ("line", "event"),
    [
        ("你好", ("say", "你好")),
        ("／PENG@bot 减肥 ", ("take", "peng 减肥")),
        ("/topic春运", ("topic", "春运")),
        ("/vote", ("ballot", "")),
        ("/vote 养猫", ("suggest", "养猫")),
        ("/guess", ("guess", "")),
        ("/cheer", ("unknown", "")),
        ("/moved", ("unknown", "")),
    ],
)
def test_what_is_typed_becomes_an_event(line, event):
    assert TABLE.parse(line) == event


@pytest.mark.parametrize(
    ("kind", "active", "play"),
    [
        ("hint", "", "crosstalk"),
        ("hint", "guessing", "guessing"),
        ("hint", "since removed", "crosstalk"),
        ("topic", "guessing", "crosstalk"),
        ("no such kind", "guessing", "common"),
    ],
)
def test_a_shared_command_goes_to_the_active_play(kind, active, play):
    assert TABLE.find(kind, active)[0].name == play


def test_the_manual_names_every_listed_command(root):
    manual = "".join(
        (root / "docs" / page).read_text("utf-8") for page in ("playing.md", "games.md")
    )
    menu = CommandTable(PLAYS, COMMON_COMMANDS).menu("en")
    assert [name for name in menu if f"`/{name}" not in manual] == []
