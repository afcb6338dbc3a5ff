"""Reads the everyday set: `# topic`, then alternating 逗： and 捧： lines, then a blank line."""

from collections.abc import Iterator
from pathlib import Path

from models.dialogue import Dialogue, Role, Turn
from models.encoding import read_text
from models.errors import CrosstalkError

LABELS: dict[str, Role] = {"逗：": "dou", "捧：": "peng"}
_GUESTS: dict[str, Role] = {"guest-dou": "dou", "guest-peng": "peng"}


def read_everyday(folder: Path) -> list[Dialogue]:
    return [dialogue for path in sorted(folder.rglob("*.txt")) for dialogue in _read(path)]


def _read(path: Path) -> Iterator[Dialogue]:
    topic = ""
    turns: list[Turn] = []
    for number, line in enumerate([*read_text(path).splitlines(), ""], 1):
        if line[:2] in LABELS:
            turns.append(Turn(LABELS[line[:2]], line[2:].strip()))
        elif line.startswith("#") or not line.strip():
            if turns:
                yield Dialogue(tuple(turns), topic, True, _GUESTS.get(path.parent.name))
            topic, turns = line.lstrip("#").strip(), []
        else:
            raise CrosstalkError(f"{path}, line {number}: expected 逗：, 捧： or a # topic.")
