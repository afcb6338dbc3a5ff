"""Sheets of candidate lines for a blind judge, and the labels that come back.

python -m benchmarks.judging sample STORIES FOLDER   plays the stories, and writes sheets
python -m benchmarks.judging collect FOLDER          prints them with their labels, as JSON Lines

A judge answers NAME.txt in NAME.labels, a row for each turn, such as `12: 2=3 1=1,7 S=4`.
"""

import json
import re
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

from pydantic import BaseModel

from bot.config import Config, Insults, Sampling
from bot.performer.company import Company
from bot.performer.performer import Performer
from bot.show.state import Line, Show
from models.dialogue import ROLE_NAMES, Role, alternate

RUBRIC = """\
Each block is a Chinese crosstalk (相声) chat, and then numbered lines that might come next. Judge
each line alone, as an answer to the chat's LAST line, whatever was said earlier.
  1  apt: natural Chinese that makes sense as a reaction to that very line,
     and lets the partner go on
  2  apt and witty: it would also draw a smile
  S  apt, but a stock line that would fit almost anywhere
Leave out every line that is not apt: garbled, illogical, off the point, wrong about who did what,
assuming something never said, asking what was just told, or joking at real bad news.
"""
_TURNS_A_SHEET = 100


class Item(BaseModel):
    history: list[str]
    role: Role
    lines: dict[str, str]
    """Each line, with where it came from or, once judged, its label."""


def stories(path: Path) -> list[list[str]]:
    return [row.split(" | ") for row in path.read_text("utf-8").splitlines() if row.strip()]


def play(performer: Performer, story: Sequence[str], rng: Random) -> Iterator[Item]:
    """The person leads; each of the bot's turns comes with its candidates, best first."""
    show = Show()
    for said in story:
        show.add(Line(role="dou", text=said))
        take = performer.speak(show, "peng", rng)
        lines = {take.line.text: take.line.source}
        lines |= {c.text: c.source for c in take.candidates if not c.dropped}
        yield Item(history=[line.text for line in show.lines], role="peng", lines=lines)
        show.add(take.line)


def write_sheet(items: Sequence[Item], path: Path, rng: Random) -> None:
    rows, shuffled = [RUBRIC], []
    for number, item in enumerate(items, 1):
        lines = dict(rng.sample(list(item.lines.items()), len(item.lines)))
        shuffled.append(item.model_copy(update={"lines": lines}))
        rows.append(f"## {number}")
        rows += [f"{ROLE_NAMES[t.role][0]}：{t.text}" for t in alternate(item.history, item.role)]
        rows += [" ".join(f"[{i}]{text}" for i, text in enumerate(lines, 1))]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.with_suffix(".key").write_text("\n".join(i.model_dump_json() for i in shuffled), "utf-8")
    path.with_suffix(".txt").write_text("\n".join(rows) + "\n", "utf-8")


def judged(folder: Path) -> Iterator[tuple[Item, dict[str, str]]]:
    """Each item that a judge has answered, with its lines' labels."""
    for path in sorted(folder.glob("*.labels")):
        key = path.with_suffix(".key").read_bytes().splitlines()
        for number, answer in re.findall(r"^(\d+):(.*)$", path.read_text("utf-8"), re.MULTILINE):
            item = Item.model_validate_json(key[int(number) - 1])
            groups = re.findall(r"([12S])=([\d,]+)", answer)
            labels = {place: label for label, places in groups for place in places.split(",")}
            yield item, {text: labels.get(str(i), "0") for i, text in enumerate(item.lines, 1)}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["sample", "collect"])
    parser.add_argument("paths", type=Path, nargs="+")
    parser.add_argument("--generator", default="bundled")
    parser.add_argument("--candidates", type=int, default=Sampling().candidates)
    arguments = parser.parse_args()
    *source, folder = arguments.paths
    if arguments.action == "collect":
        for item, labels in judged(folder):
            print(json.dumps({**item.model_dump(), "lines": labels}, ensure_ascii=False))
        return
    sampling, rng = Sampling(candidates=arguments.candidates), Random(0)
    performer = Company(Config(insults=Insults(classifier="none"))).performer(
        arguments.generator, sampling
    )
    items = [item for story in stories(source[0]) for item in play(performer, story, rng)]
    for start in range(0, len(items), _TURNS_A_SHEET):
        write_sheet(
            items[start : start + _TURNS_A_SHEET], folder / f"{source[0].stem}-{start}", rng
        )


if __name__ == "__main__":
    main()
