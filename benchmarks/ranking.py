"""What each ranking signal adds, on judged validation candidates: python -m benchmarks.ranking"""

from collections.abc import Mapping
from pathlib import Path

from benchmarks.judging import shares
from benchmarks.report import show
from bot.selection.ranking import WEIGHTS, rank
from models.dialogue import alternate
from models.generator import Candidate, Draw, Prompt
from models.gpt.adapter import SHIPPED
from models.gpt.generator import GptGenerator
from models.training.judged import read_judged


def main() -> None:
    gpt, turns = GptGenerator(SHIPPED, cache_megabytes=50), []
    for sample in read_judged(Path(__file__).parent / "data"):
        prompt = Prompt(alternate(sample.history, sample.role), sample.role, show="one")
        scored = [gpt.draw(prompt, Draw(0, 1, 1, 0), [Candidate(x)])[0] for x in sample.lines]
        turns.append((prompt, scored, sample.lines))

    def chosen(weights: Mapping[str, float]) -> str:
        return shares([labels[rank(lines, p, weights)[0].text] for p, lines, labels in turns])

    show({"Choice": "Apt | Witty | Stock"})
    show({"Any candidate": shares([x for _, _, labels in turns for x in labels.values()])})
    show({f"{name} alone": chosen({name: w}) for name, w in WEIGHTS.items()})
    show({f"All but {name}": chosen({**WEIGHTS, name: 0}) for name in WEIGHTS})
    show({"All": chosen(WEIGHTS)})


if __name__ == "__main__":
    main()
