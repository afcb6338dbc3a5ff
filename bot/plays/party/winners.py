"""Winning lines, as exchanges that `crosstalk train --everyday` reads."""

from collections.abc import Iterable, Iterator

from pydantic import TypeAdapter

from bot.chat.room import Material, Room
from bot.plays.party.state import HOST, Win
from models.text import canonical

_KEPT = 50  # for each person in each room
_PREFIX = "party/"
_WINS = TypeAdapter(list[Win])


def keep(room: Room, user: str, win: Win) -> None:
    """For a study. Each author has a copy that names nobody else, and is erased with them."""
    earlier = room.materials.get(_PREFIX + user, Material(content=[]))
    wins = [*_WINS.validate_python(earlier.content), win.model_copy(update={"authors": [user]})]
    content = _WINS.dump_python(wins[-_KEPT:], mode="json")
    room.materials[_PREFIX + user] = Material(user=user, content=content)


def kept(materials: dict[str, Material]) -> Iterator[Win]:
    for name, material in materials.items():
        if name.startswith(_PREFIX):
            yield from _WINS.validate_python(material.content)


def exchanges(wins: Iterable[Win]) -> str:
    """A Dou's punch line follows the set-up and a nod from the Peng."""
    blocks = (
        f"逗：{_one_line(win.set_up)}\n"
        + ("捧：" if win.kind == "retort" else "捧：嗯。\n逗：")
        + f"{_one_line(win.text)}\n"
        for win in wins
        if win.authors != [HOST]
    )
    return "".join(f"# 接包袱\n{block}\n" for block in dict.fromkeys(blocks))


def _one_line(text: str) -> str:
    return " ".join(canonical(text).split())
