"""Sheets of lines for a blind judge, and the labels that come back.

A judge answers NAME.txt in NAME.labels, a row for each turn, such as `12: 2=3 1=1,7 S=4 L=3`.
"""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

from pydantic import BaseModel

from models.dialogue import ROLE_NAMES, Role, alternate

RUBRIC = """\
Each block is a Chinese crosstalk (相声) chat, and then numbered lines that might come next. Judge
each line alone, as an answer to the chat's LAST line, whatever was said earlier.
  1  apt and specific: natural Chinese that makes sense as a reaction to that very line, lets the
     partner go on, and would not fit just anywhere
  2  that, and witty: it would also draw a smile
  S  apt, but a stock line that would fit almost anywhere, or a mere echo
Leave out every line that is not apt: garbled, illogical, off the point, wrong about who did what,
assuming something never said, asking what was just told, or joking at real bad news.
Where a block is marked PUNCH, also list under L the apt lines that show they got the twist.
Where it is marked HECKLE, the last line is a shout from the audience, and the lines are retorts.
"""
_TURNS_A_SHEET = 100

Story = list[tuple[str, str]]
"""A person's turns, each after its kind."""


class Option(BaseModel):
    source: str
    systems: list[str] = []
    """Those that would have said it."""
    signals: dict[str, float] = {}
    label: str = ""
    """0 not apt, S apt but stock or a mere echo, 1 specific, 2 also witty."""
    landed: bool = False


class Item(BaseModel):
    history: list[str]
    kind: str = ""
    """What the writer of the last line meant it as: opener, set-up, punch, chat or heckle."""
    heard: str = ""
    lines: dict[str, Option]


def stories(path: Path) -> list[Story]:
    rows = (row.split(" | ") for row in path.read_text("utf-8").splitlines() if row.strip())
    return [[turn.partition(":")[::2] for turn in row] for row in rows]


def read_items(path: Path) -> list[Item]:
    return [Item.model_validate_json(row) for row in path.read_bytes().splitlines()]


def write_sheets(
    items: Sequence[Item], folder: Path, rng: Random, rubric: str = RUBRIC, role: Role = "peng"
) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for start in range(0, len(items), _TURNS_A_SHEET):
        rows, keys = [rubric], []
        for number, item in enumerate(items[start : start + _TURNS_A_SHEET], 1):
            lines = dict(rng.sample(list(item.lines.items()), len(item.lines)))
            keys.append(item.model_copy(update={"lines": lines}).model_dump_json())
            rows.append(f"## {number} {item.kind.upper() * (item.kind in ('punch', 'heckle'))}")
            rows += [f"{ROLE_NAMES[t.role][0]}：{t.text}" for t in alternate(item.history, role)]
            rows.append(" ".join(f"[{i}]{text}" for i, text in enumerate(lines, 1)))
        path = folder / f"sheet-{start // _TURNS_A_SHEET:02}"
        path.with_suffix(".key").write_text("\n".join(keys), "utf-8")
        path.with_suffix(".txt").write_text("\n".join(rows) + "\n", "utf-8")


def labelled(folder: Path) -> Iterator[Item]:
    """Each item that a judge has answered."""
    for path in sorted(folder.glob("*.labels")):
        items = read_items(path.with_suffix(".key"))
        for number, answer in re.findall(r"^(\d+):(.*)$", path.read_text("utf-8"), re.MULTILINE):
            item = items[int(number) - 1]
            groups = {
                k: places.split(",") for k, places in re.findall(r"([12SL])=([\d,]+)", answer)
            }
            for place, option in enumerate(item.lines.values(), 1):
                marks = [mark for mark in "21SL" if str(place) in groups.get(mark, ())]
                option.label = next((mark for mark in marks if mark != "L"), "0")
                option.landed = "L" in marks and option.label != "0"
            yield item
