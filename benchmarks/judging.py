"""Sheets of candidate lines for a blind judge, and the labels that come back.

python -m benchmarks.judging sample STORIES FOLDER   plays the stories; sheets of all candidates
python -m benchmarks.judging collect FOLDER          prints those with their labels, as JSON Lines
python -m benchmarks.judging test STORIES FOLDER     sheets of what it said, among rivals' lines
python -m benchmarks.judging score FOLDER            prints each system's shares

A judge answers NAME.txt in NAME.labels, a row for each turn, such as `12: 2=3 1=1,7 S=4`.
"""

import json
import re
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from statistics import mean

from pydantic import BaseModel

from benchmarks.report import show
from bot.chat.resources import Resources
from bot.chat.room import Line, Show
from bot.config import Config, Sampling
from bot.plays.crosstalk.performer import Performer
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
    played = Show()
    for said in story:
        played.add(Line(role="dou", text=said))
        take = performer.speak(played, "peng", rng)
        lines = {take.line.text: take.line.source}
        lines |= {c.text: c.source for c in take.candidates if not c.dropped}
        yield Item(history=[line.text for line in played.lines], role="peng", lines=lines)
        played.add(take.line)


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


def with_rivals(item: Item, rivals: Mapping[str, Performer], rng: Random) -> Item:
    """Only the line that was said, among what other systems would have said in its place."""
    said, source = next(iter(item.lines.items()))
    so_far = Show(
        lines=[Line(role=t.role, text=t.text) for t in alternate(item.history, item.role)]
    )
    lines = {said: f"default {source}"}
    for name, rival in rivals.items():
        text = rival.speak(so_far, item.role, rng).line.text
        lines[text] = f"{lines.get(text, '')} {name}".strip()
    return item.model_copy(update={"lines": lines})


def score(folder: Path) -> None:
    labels = defaultdict(list)
    for item, answers in judged(folder):
        for text, systems in item.lines.items():
            for system in systems.split():
                labels[system].append(answers[text])
            if "default" in systems:
                labels["openers" if len(item.history) == 1 else "later"].append(answers[text])
    show({"System": "Lines | Apt | Witty | Stock"})
    show({system: f"{len(found)} | {shares(found)}" for system, found in labels.items()})


def shares(labels: Sequence[str]) -> str:
    return " | ".join(f"{mean(x in kinds for x in labels):.0%}" for kinds in ("12S", "2", "S"))


def main(action: str, *paths: str) -> None:
    *source, folder = map(Path, paths)
    if action == "score":
        score(folder)
    elif action == "collect":
        for item, labels in judged(folder):
            print(json.dumps({**item.model_dump(), "lines": labels}, ensure_ascii=False))
    else:
        resources, rng = Resources(Config()), Random(0)
        performer = resources.performer()
        items = [item for story in stories(source[0]) for item in play(performer, story, rng)]
        if action == "test":
            single = resources.performer(sampling=Sampling(candidates=1), scripted=False)
            rivals = {
                "generated": resources.performer(scripted=False),
                "unranked": single,
                "markov": resources.performer("markov"),
            }
            items = [with_rivals(item, rivals, rng) for item in items]
        for at in range(0, len(items), _TURNS_A_SHEET):
            write_sheet(items[at : at + _TURNS_A_SHEET], folder / f"{action}-{at}", rng)


if __name__ == "__main__":
    main(*sys.argv[1:])
