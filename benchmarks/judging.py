"""Blind readings of the Peng.

python -m benchmarks.judging sample STORIES FOLDER   plays the stories; sheets of all candidates
python -m benchmarks.judging test STORIES FOLDER     sheets of what it said, among rivals' lines
python -m benchmarks.judging test STORIES FOLDER OLD  also those of the checkout OLD's `reply`
python -m benchmarks.judging collect FOLDER          prints the labelled items, as JSON Lines
python -m benchmarks.judging training ITEMS          prints those as models/data/judged has them
python -m benchmarks.judging score ITEMS             prints each system's shares

A story is a row of a person's turns, such as `opener:… | punch:…`, or one `heckle:…`.
"""

import json
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from statistics import mean

from benchmarks.report import show
from benchmarks.sheets import Item, Option, Story, labelled, read_items, stories, write_sheets
from bot.chat.resources import Resources
from bot.chat.show import Entry, Line, Show
from bot.config import Config, Sampling
from bot.plays.crosstalk.performer import Performed, Performer
from models.gpt.training.judged import Judged

_BUSY = 8  # turns at once, for the system that stands for a bot under load


def hear(played: Show, kind: str, said: str) -> None:
    if kind == "heckle":
        played.heckle = Entry(kind="heckle", text=said)
    else:
        played.add(Line(role="dou", text=said))


def answer(performer: Performer, played: Show, rng: Random) -> Performed:
    if played.heckle:
        return performer.answer_heckle(played, played.heckle, "peng", rng)
    return performer.speak(played, "peng", rng)


def play(
    performer: Performer, story: Story, rivals: Mapping[str, Performer], rng: Random
) -> Iterator[Item]:
    """With rivals, an item has what each system would say. Without, it has all candidates."""
    played = Show()
    for kind, said in story:
        hear(played, kind, said)
        performed = answer(performer, played, rng)
        lines: dict[str, Option] = {}
        if rivals:
            answers = {name: answer(rival, played, rng) for name, rival in rivals.items()}
            for name, one in {"default": performed, **answers}.items():
                option = lines.setdefault(one.line.text, Option(source=one.line.source))
                option.systems.append(name)
        else:
            for c in performed.candidates:
                if c.signals and not c.dropped:
                    signals = {name: round(value, 3) for name, value in c.signals.items()}
                    lines[c.text] = Option(source=c.source, signals=signals)
        history = [line.text for line in played.lines] or [said]
        if lines:
            yield Item(history=history, kind=kind, heard=performed.heard_as, lines=lines)
        played.add(performed.line)


def _rivals(resources: Resources) -> dict[str, Performer]:
    busy = Resources(resources.config).performer()
    busy.pipeline.running = _BUSY
    return {
        "under load": busy,
        "generated": resources.performer(scripted=False),
        "one sample": resources.performer(sampling=Sampling(candidates=1), scripted=False),
    }


def add_earlier_release(items: Sequence[Item], checkout: Path) -> None:
    """Judges differ in strictness, so a release is compared with another on the same sheets."""
    asked = [item for item in items if item.kind != "heckle"]
    requests = "".join(json.dumps({"history": i.history, "role": "peng"}) + "\n" for i in asked)
    command = [sys.executable, "-m", "bot", "reply", "--seed", "0"]
    answers = subprocess.check_output(command, input=requests.encode(), cwd=checkout)
    for item, answer in zip(asked, map(json.loads, answers.splitlines()), strict=True):
        option = item.lines.setdefault(answer["text"], Option(source=answer["source"]))
        option.systems.append("earlier release")


def shares(options: Sequence[Option]) -> str:
    """Apt, specific and witty."""
    return " | ".join(
        f"{mean(o.label in kinds for o in options):.0%}" for kinds in ("12S", "12", "2")
    )


def score(items: Sequence[Item]) -> None:
    groups = defaultdict(list)
    for item in items:
        for option in item.lines.values():
            for system in option.systems:
                groups[f"{system}, heckles" if item.kind == "heckle" else system].append(option)
                if system == "default" and item.kind != "heckle":
                    groups[f"default, after {item.kind}"].append(option)
                    groups[f"default, source {option.source}"].append(option)
    show({"System": "Lines | Apt | Specific | Witty"})
    show({name: f"{len(found)} | {shares(found)}" for name, found in sorted(groups.items())})
    punches = [o for item in items if item.kind == "punch" for o in item.lines.values()]
    for system in ("default", "earlier release"):
        if landed := [option.landed for option in punches if system in option.systems]:
            show({f"Punch lines landed, {system}": f"{mean(landed):.0%}"})
    told = [
        mean((item.heard == "punch") == (kind == "punch") for item in items if item.kind == kind)
        for kind in ("punch", "set-up")
    ]
    show({"Punch lines heard as such; later set-ups not": f"{told[0]:.0%}; {told[1]:.0%}"})


def main(action: str, *names: str) -> None:
    paths = [Path(name) for name in names]
    if action == "score":
        score(read_items(paths[0]))
    elif action == "collect":
        for item in labelled(paths[0]):
            print(item.model_dump_json(exclude_defaults=True))
    elif action == "training":
        for item in read_items(paths[0]):
            lines = {text: option.label for text, option in item.lines.items()}
            print(Judged(history=item.history, role="peng", lines=lines).model_dump_json())
    else:
        resources, rng = Resources(Config()), Random(0)
        performer, rivals = resources.performer(), _rivals(resources) if action == "test" else {}
        items = [
            item for story in stories(paths[0]) for item in play(performer, story, rivals, rng)
        ]
        for checkout in paths[2:]:
            add_earlier_release(items, checkout)
        write_sheets(items, paths[1], rng)


if __name__ == "__main__":
    main(*sys.argv[1:])
