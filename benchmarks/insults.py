"""The insult filter's rates: python -m benchmarks.insults COLD_FOLDER SCRIPTS... [--validation]

Real Peng lines come from the scripts that training holds out: half validate, and half test.
"""

import time
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path
from statistics import mean, median

from benchmarks.report import show
from bot.config import Insults
from bot.safety.guard import Guard
from models.corpus.assemble import load_scripts
from models.corpus.clean import held_out, without_duplicates
from models.training.insults import read_cold

DATA = Path(__file__).parent / "data"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("cold", type=Path)
    parser.add_argument("scripts", type=Path, nargs="+")
    parser.add_argument("--validation", action="store_true")
    arguments = parser.parse_args()
    split = "validation" if arguments.validation else "test"
    guard = Guard(Insults())

    def rates(texts: Sequence[str]) -> str:
        both = mean(bool(guard.reason(text)) for text in texts)
        listed = mean(bool(guard.lexicon.reason(text)) for text in texts)
        return f"{len(texts)} | {listed:.1%} | {both:.1%}"

    def written(kind: str) -> list[str]:
        return (DATA / f"{kind}-{split}.txt").read_text("utf-8").splitlines()

    guard.reason("开场白，他妈妈")
    milliseconds = []
    for text in written("banter"):
        started = time.perf_counter()
        guard.reason(text)
        milliseconds.append(1000 * (time.perf_counter() - started))
    scripts = [*filter(held_out, without_duplicates(load_scripts(arguments.scripts)))]
    half = scripts[arguments.validation :: 2]
    cold = read_cold(arguments.cold / ("dev.csv" if arguments.validation else "test.csv"))
    attacks = [row["TEXT"] for row in cold if row.get("fine-grained-label") == "1"]
    show({"Blocked": "Lines | Lexicon alone | Both layers"})
    show({"COLD, personal attacks": rates(attacks)} if attacks else {})
    show({"Written insults": rates(written("insults")), "Written banter": rates(written("banter"))})
    show({"Real Peng lines": rates([t.text for d in half for t in d.turns if t.role == "peng"])})
    right = mean(bool(guard.reason(row["TEXT"])) == (row["label"] == "1") for row in cold)
    show({"COLD accuracy": f"{right:.1%}", "Median ms a line": median(milliseconds)})


if __name__ == "__main__":
    main()
