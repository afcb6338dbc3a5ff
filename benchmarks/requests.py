"""How requests, names, pets and jobs are heard: python -m benchmarks.requests [validation]"""

import sys
from collections import Counter, defaultdict
from pathlib import Path

from benchmarks.report import show
from bot.chat.resources import Resources
from bot.config import Config
from bot.plays.crosstalk import memory
from bot.plays.crosstalk.requests import asked_for
from models.labels import GAMES


def main(split: str = "test") -> None:
    resources = Resources(Config())
    network, outcomes = resources.performer().network, defaultdict[str, Counter[str]](Counter)
    path = Path(__file__).parent / "data" / f"requests-{split}.txt"
    for kind, text, *subject in (row.split(" | ") for row in path.read_text("utf-8").splitlines()):
        heard = resources.listener.hear(text)
        asked, told = asked_for(heard), memory.told(network, heard)
        outcome: str = "game" if asked in GAMES else asked or (told.label if told else "none")
        if outcome == kind and subject and network.subject(text) != subject[0].lower():
            outcome = "right, but for its subject"
        outcomes[kind][outcome] += 1
    show({"Kind": "Lines | Heard as"})
    for kind, counts in outcomes.items():
        heard_as = ", ".join(f"{name} {count}" for name, count in counts.most_common())
        show({kind: f"{counts.total()} | {heard_as}"})


if __name__ == "__main__":
    main(*sys.argv[1:])
