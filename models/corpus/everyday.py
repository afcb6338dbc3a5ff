"""Reads the everyday set: `# topic`, then alternating 逗： and 捧： lines, then a blank line."""

from collections.abc import Iterator
from pathlib import Path

from models.dialogue import Dialogue, Move, Role, Turn
from models.encoding import read_text
from models.errors import CrosstalkError

LABELS: dict[str, Role] = {"逗：": "dou", "捧：": "peng"}
_MOVES: dict[str, Move] = {
    "递": "feed", "疑": "doubt", "翻": "punch", "答": "answer", "接": "chat", "挡": "retort",
}  # fmt: skip
_SPEAKERS: dict[str, tuple[Role, Move | None]] = {
    **{label[0]: (role, None) for label, role in LABELS.items()},
    **{f"捧（{mark}）": ("peng", move) for mark, move in _MOVES.items()},
}
_GUESTS: dict[str, Role] = {"guest-dou": "dou", "heckle": "dou", "guest-peng": "peng"}


def read_everyday(folder: Path) -> list[Dialogue]:
    return [dialogue for path in sorted(folder.rglob("*.txt")) for dialogue in _read(path)]


def _read(path: Path) -> Iterator[Dialogue]:
    topic = ""
    turns: list[Turn] = []
    for number, line in enumerate([*read_text(path).splitlines(), ""], 1):
        speaker, _, text = line.partition("：")
        if speaker in _SPEAKERS:
            role, move = _SPEAKERS[speaker]
            turns.append(Turn(role, text.strip(), move=move))
        elif line.startswith("#") or not line.strip():
            if turns:
                yield Dialogue(tuple(turns), topic, True, _GUESTS.get(path.parent.name))
            topic, turns = line.lstrip("#").strip(), []
        else:
            raise CrosstalkError(f"{path}, line {number}: expected 逗：, 捧： or a # topic.")
