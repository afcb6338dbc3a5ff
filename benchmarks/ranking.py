"""The scorer, on judged validation candidates.

python -m benchmarks.ranking       what each signal and source adds, cross-validated
python -m benchmarks.ranking fit   writes bot/selection/weights.json

Add --rescore for another network than the one whose candidates were judged.
"""

import json
import sys
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random

import numpy as np

from benchmarks.judging import shares
from benchmarks.report import show
from benchmarks.sheets import Item, Option, read_items
from bot.chat.resources import Resources
from bot.config import Config
from bot.plays.crosstalk.performer import Performer
from bot.selection import scorer
from bot.selection.candidate import Candidate
from bot.selection.turn import TurnContext
from models.dialogue import Move, alternate
from models.generator import Prompt

VALIDATION = Path(__file__).parent / "readings" / "candidates-validation.jsonl"
_FOLDS = 5
_RIDGE = 0.5


def rescored(items: Sequence[Item], performer: Performer) -> Sequence[Item]:
    """With the present network's opinions. What a line's source said of it stays as it was."""
    for item in items:
        move: Move | None = "retort" if item.kind == "heckle" else None
        prompt = Prompt(alternate(item.history, "peng"), "peng", move=move)
        heard = performer.pipeline.listener.hear(prompt.last_line)
        for option in item.lines.values():
            option.signals.pop("fluency", None)
        lines = [Candidate(text, o.source, o.signals) for text, o in item.lines.items()]
        scorer.add_signals(TurnContext(prompt, performer.network, Random(0), heard=heard), lines)
    return items


def fit(items: Sequence[Item], without: str = "") -> scorer.Weights:
    by_source = defaultdict(list)
    for option in (option for item in items for option in item.lines.values()):
        by_source[option.source].append(option)
    return {
        source: {
            "apt": logistic(options, "12S", without),
            "specific": logistic([o for o in options if o.label != "0"], "12", without),
        }
        for source, options in sorted(by_source.items())
    }


def logistic(options: Sequence[Option], positive: str, without: str = "") -> dict[str, float]:
    """Ridge logistic regression, by Newton's method."""
    names = sorted({name for option in options for name in option.signals} - {without})
    x = np.array([[1, *(option.signals.get(name, 0) for name in names)] for option in options])
    y = np.array([option.label in positive for option in options])
    weights, ridge = np.zeros(x.shape[1]), _RIDGE * np.eye(x.shape[1])
    for _ in range(12):
        p = 1 / (1 + np.exp(-x @ weights))
        weights += np.linalg.solve(x.T * (p * (1 - p)) @ x + ridge, x.T @ (y - p) - ridge @ weights)
    return dict(zip(["bias", *names], weights.round(3).tolist(), strict=True))


def best(
    items: Sequence[Item],
    weights: scorer.Weights,
    allowed: Callable[[Option], bool] = lambda option: True,
) -> list[Option]:
    offered = ([*filter(allowed, item.lines.values())] for item in items)
    return [
        max(some, key=lambda o: scorer.score(o.source, o.signals, weights))
        for some in offered
        if some
    ]


def cross_validated(
    items: Sequence[Item], without: str = "", allowed: Callable[[Option], bool] = lambda o: True
) -> list[Option]:
    chosen = []
    for fold in np.array_split(np.arange(len(items)), _FOLDS):
        start, end = fold[0], fold[-1] + 1
        chosen += best(items[start:end], fit([*items[:start], *items[end:]], without), allowed)
    return chosen


def main(*arguments: str) -> None:
    items: Sequence[Item] = read_items(VALIDATION)
    if "--rescore" in arguments:
        items = rescored(items, Resources(Config()).performer())
    if "fit" in arguments:
        scorer.WEIGHTS_FILE.write_text(json.dumps(fit(items), indent=2) + "\n")
        return
    options = [option for item in items for option in item.lines.values()]
    show({"Choice": "Apt | Specific | Witty", "All": shares(cross_validated(items))})
    for source in sorted({option.source for option in options}):
        show({f"Any {source} line": shares([o for o in options if o.source == source])})
        only = cross_validated(items, allowed=lambda o, source=source: o.source == source)  # type: ignore[misc]
        show({f"The best {source} line": shares(only)})
    for name in sorted({name for option in options for name in option.signals}):
        show({f"All but the signal {name}": shares(cross_validated(items, name))})


if __name__ == "__main__":
    main(*sys.argv[1:])
