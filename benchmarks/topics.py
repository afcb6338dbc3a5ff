"""How often a topic finds a fitting routine: python -m benchmarks.topics [validation]

Each row of the reading is a topic, and the routines that a blind reader found to fit it.
"""

import sys
from collections import Counter
from pathlib import Path
from random import Random

from benchmarks.report import show
from bot.chat.resources import Resources
from bot.config import Config

READINGS = Path(__file__).parent / "readings"


def main(split: str = "test") -> None:
    repertoire, outcomes = Resources(Config()).repertoire, Counter[str]()
    rows = (READINGS / f"topics-{split}.txt").read_text("utf-8").splitlines()
    for topic, _, fitting in (row.partition(" |") for row in rows):
        if name := repertoire.choose(topic, [], Random(0)):
            outcomes["A fitting routine" if name in fitting.split() else "Another routine"] += 1
        else:
            offered = {name for name, _ in repertoire.nearest(topic)[:3]}
            outcomes["Offers, of which one fits" if offered & {*fitting.split()} else "Offers"] += 1
        outcomes["The repertoire has one that fits"] += bool(fitting.split())
    show({outcome: f"{count} of {len(rows)}" for outcome, count in outcomes.items()})


if __name__ == "__main__":
    main(*sys.argv[1:])
