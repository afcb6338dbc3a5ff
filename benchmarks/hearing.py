"""How lines are heard: python -m benchmarks.hearing [--validation] [--cold DIR] [--scripts FILE...]

Real Peng lines come from the scripts that training holds out: half validate, and half test.
"""

from argparse import ArgumentParser
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import mean

from benchmarks.report import show
from bot.chat.resources import Resources
from bot.config import Config
from bot.safety import policy
from bot.safety.listener import Listener
from models.corpus.assemble import load_scripts
from models.corpus.clean import held_out, without_duplicates
from models.gpt.training.heard import read_cold

DATA = Path(__file__).parent / "data"
_PUBLIC = ("heckle", "rude-heckle")


def written(split: str) -> dict[str, list[str]]:
    """The model-written lines of each kind."""
    lines = defaultdict(list)
    for row in (DATA / f"heard-{split}.txt").read_text("utf-8").splitlines():
        kind, _, text = row.partition(" | ")
        lines[kind].append(text)
    lines["written insults"] = (DATA / f"insults-{split}.txt").read_text("utf-8").splitlines()
    lines["written banter"] = (DATA / f"banter-{split}.txt").read_text("utf-8").splitlines()
    return lines


def outcomes(listener: Listener, texts: Sequence[str], public: bool = False) -> str:
    found = Counter(policy.concern(listener.hear(text), public=public) for text in texts)
    shares = (f"{name or 'played'} {n / len(texts):.1%}" for name, n in found.most_common())
    return f"{len(texts)} | {', '.join(shares)}"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--validation", action="store_true")
    parser.add_argument("--cold", type=Path)
    parser.add_argument("--scripts", type=Path, nargs="+")
    arguments = parser.parse_args()
    listener = Resources(Config()).listener

    show({"Kind": "Lines | What the policy made of them"})
    for kind, texts in written("validation" if arguments.validation else "test").items():
        show({kind: outcomes(listener, texts, kind in _PUBLIC)})
    if arguments.scripts:
        scripts = [*filter(held_out, without_duplicates(load_scripts(arguments.scripts)))]
        turns = (turn for script in scripts[arguments.validation :: 2] for turn in script.turns)
        show({"real Peng lines": outcomes(listener, [t.text for t in turns if t.role == "peng"])})
    if arguments.cold:
        cold = read_cold(arguments.cold / ("dev.csv" if arguments.validation else "test.csv"))
        if attacks := [row["TEXT"] for row in cold if row.get("fine-grained-label") == "1"]:
            show({"COLD, personal attacks": outcomes(listener, attacks)})
        right = (bool(listener.hear(r["TEXT"]).insult) == (r["label"] == "1") for r in cold[::5])
        show({"COLD accuracy, every fifth comment": f"{mean(right):.1%}"})


if __name__ == "__main__":
    main()
