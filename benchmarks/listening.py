"""The Dou's choice of an answer to an interruption, on judged validation turns.

python -m benchmarks.listening sample TURNS FOLDER   sheets of every option, for `judging collect`
python -m benchmarks.listening                       how the choice does, cross-validated
python -m benchmarks.listening fit                   writes answer_weights.json

A row of TURNS is `routine | beats heard | what the Peng then says`.
"""

import json
import sys
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from random import Random
from statistics import mean

from benchmarks.ranking import logistic
from benchmarks.report import show
from benchmarks.sheets import Item, Option, read_items, write_sheets
from bot.chat.resources import Resources
from bot.chat.show import Line, Show
from bot.config import Config
from bot.plays.crosstalk import answers

VALIDATION = Path(__file__).parent / "readings" / "answers-validation.jsonl"
RUBRIC = """\
In each block the Dou (逗) of a Chinese crosstalk has told a story so far, and the Peng cuts in.
Then come numbered things that the Dou might say. After any but the one that goes on with the
story, the story goes on. Judge each alone, as the Dou's response to the Peng's line.
  1  apt: it answers or takes up that very line, and does not clash with the story. Going on with
     the story is apt only if that answers the line, or if the line needs no answer (a retort)
  S  apt, but a general nod or put-off that suits this kind of line
Leave out every one that is not apt: off the point, illogical, or ignoring a real question.
"""
_FOLDS = 5


def sample(turns: Path) -> list[Item]:
    resources, rng, items = Resources(Config()), Random(0), []
    performer = resources.performer()
    for name, heard, text in (row.split(" | ") for row in turns.read_text("utf-8").splitlines()):
        played, at = Show(), int(heard)
        performer.take_up(played, name, False, rng)
        assert played.plan is not None
        for number, beat in enumerate(played.plan.beats[:at], 1):
            played.add(Line(role="dou", text=beat.say, source="routine"))
            played.add(Line(role="peng", text=text if number == at else beat.expects))
        turn = performer.turn(played, "dou", rng)
        turn.heard = resources.listener.hear(text)
        lines = {
            c.text: Option(source=c.source, signals={k: round(v, 3) for k, v in c.signals.items()})
            for c in answers.options(turn, played.plan, at, performer.stock)
        }
        story = "".join(beat.say for beat in played.plan.beats[:at])
        items.append(Item(history=[story, text], heard=turn.heard.label, lines=lines))
    return items


def fit(items: Sequence[Item]) -> dict[str, dict[str, float]]:
    by_kind = defaultdict(list)
    for option in (option for item in items for option in item.lines.values()):
        by_kind[option.source].append(option)
    return {kind: logistic(options, "12S") for kind, options in sorted(by_kind.items())}


def cross_validated(items: Sequence[Item]) -> list[Option]:
    chosen = []
    for fold in range(_FOLDS):
        weights = fit([item for at, item in enumerate(items) if at % _FOLDS != fold])
        for item in items[fold::_FOLDS]:
            scored = [(answers.score(o.source, o.signals, weights), o) for o in item.lines.values()]
            chosen.append(max(scored, key=lambda pair: pair[0])[1])
    return chosen


def main(action: str = "", *paths: str) -> None:
    if action == "sample":
        return write_sheets(sample(Path(paths[0])), Path(paths[1]), Random(0), RUBRIC, "dou")
    items = read_items(VALIDATION)
    if action == "fit":
        answers.WEIGHTS_FILE.write_text(json.dumps(fit(items), indent=2) + "\n")
        return None
    chosen = cross_validated(items)
    show({"Chosen": "Turns | Apt", "All": f"{len(chosen)} | {_apt(chosen)}"})
    for kind, count in Counter(option.source for option in chosen).most_common():
        show({kind: f"{count} | {_apt([o for o in chosen if o.source == kind])}"})
    return None


def _apt(options: Sequence[Option]) -> str:
    return f"{mean(option.label != '0' for option in options):.0%}"


if __name__ == "__main__":
    main(*sys.argv[1:])
