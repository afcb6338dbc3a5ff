from typing import get_args

import pytest

from bot.safety import policy
from bot.safety.repetition import repetition
from models.errors import CrosstalkError
from models.labels import HARMLESS
from persona import HOME
from persona.card import load_cards
from persona.reactions import load_reactions
from persona.routine import RoutineForm
from persona.routine_files import bundled_routines
from persona.stock import load_stock

ROUTINES = bundled_routines()
CARD = (HOME / "cards" / "laoguo.yaml").read_text()


def test_there_is_enough():
    assert len(ROUTINES) >= 250
    assert {routine.form for routine in ROUTINES.values()} == {*get_args(RoutineForm)}
    assert len({routine.title for routine in ROUTINES.values()}) == len(ROUTINES)
    for persona in load_cards():
        assert sum(routine.tellers == (persona,) for routine in ROUTINES.values()) >= 10
    assert len({card.voice for card in load_cards().values()}) >= 4


@pytest.mark.parametrize("name", ROUTINES)
def test_a_routine_is_whole(name):
    beats = ROUTINES[name].beats
    assert 8 <= len(beats) <= 20
    assert (beats[0].part, beats[-1].part, bool(beats[-1].fork)) == ("opening", "punch", True)
    assert len(ROUTINES[name].side_questions) >= 10
    for beat in beats:
        assert all([beat.expects, beat.again])
        assert beat.part == "punch" or all([beat.question, beat.doubt, beat.agreement])
    for told in ([beat.say for beat in beats], [beat.again for beat in beats]):
        assert [x for at, x in enumerate(told) if repetition(x, told[:at], written=True)] == []


@pytest.mark.parametrize("name", ROUTINES)
def test_a_routine_passes_the_filters(name, resources):
    routine, hear = ROUTINES[name], resources.listener.hear
    assert [x for beat in routine.beats for x in beat.wordings if hear(x).insult] == []
    assert policy.concern(hear(routine.topics[0]), public=True) is None


def test_diction_changes_whole_words():
    assert load_cards()["banping"].voiced("我们问您，您妈呢？") == "我们问阁下，令堂呢？"


def test_scripted_lines_pass_the_filters(resources):
    stock, reactions = load_stock(), load_reactions()
    lines = [*stock.nudge, *stock.fallback["dou"], *stock.fallback["peng"]]
    for kind in (*HARMLESS, "punch", "closing", "set-up", "boast", "either", "doubtful"):
        lines += reactions.to(kind)
    for label in HARMLESS:
        lines += reactions.retorts(label)
    for card in resources.cards.values():
        lines += [*card.openings, *card.closings.dou, *card.closings.peng]
        lines += [text for texts in card.reactions.values() for text in texts]
    assert len(set(lines)) > 300
    assert [x for x in set(lines) if resources.listener.hear(x).insult or repetition(x, [])] == []


def write_card(folder, text, encoding="utf-8"):
    (folder / "cards").mkdir()
    (folder / "cards" / "mine.yml").write_bytes(text.encode(encoding))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_users_add_their_own_folder(tmp_path, encoding):
    write_card(tmp_path, CARD.replace("\n", "\r\n"), encoding)
    cards = load_cards([tmp_path])
    assert cards["mine"] == cards["laoguo"]


@pytest.mark.parametrize(
    ("text", "encoding", "message"),
    [
        (CARD.replace("  age: 五十二\n", ""), "utf-8", r"mine.yml: facts.age: field required"),
        (CARD.replace("voice:", "vioce:"), "utf-8", r"mine.yml: unknown key vioce"),
        (CARD.replace("voice: ", "voice："), "utf-8", r"mine.yml, line \d"),
        (CARD + "name: 又一个\n", "utf-8", r"name is set twice"),
        (CARD + "\x01", "utf-8", r"mine.yml is not text"),
    ],
)
def test_a_bad_card_is_named_with_its_field(tmp_path, text, encoding, message):
    write_card(tmp_path, text, encoding)
    with pytest.raises(CrosstalkError, match=message):
        load_cards([tmp_path])
