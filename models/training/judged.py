"""Model-labelled samples of the bot's own lines, as training trees."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from pydantic import BaseModel

from models.dialogue import Role, Turn, alternate
from models.generator import Prompt
from models.gpt.vocabulary import WINDOW, Vocabulary
from models.gpt.window import context
from models.training.rows import Tree

JUDGED = Path(__file__).parents[1] / "data" / "judged"
_BAD_LINES = 5  # more than the good ones. Most samples are bad, and the rest would add little.


class Judged(BaseModel):
    history: list[str]
    role: Role
    lines: dict[str, str]
    """Each line's label: 0 not apt, S apt but would fit anywhere, 1 apt, 2 apt and witty."""


def read_judged(folder: Path = JUDGED) -> list[Judged]:
    rows = (
        row for path in sorted(folder.glob("*.jsonl")) for row in path.read_bytes().splitlines()
    )
    return [Judged.model_validate_json(row) for row in rows]


def judged_trees(vocabulary: Vocabulary, samples: list[Judged], rng: Random) -> Iterator[Tree]:
    """Every line teaches the verdicts, and the model learns to write the preferred ones."""
    for sample in samples:
        trunk = context(vocabulary, Prompt(alternate(sample.history, sample.role), sample.role))
        tree = Tree()
        tree.grow(trunk)
        lines = rng.sample(list(sample.lines.items()), len(sample.lines))
        good = [line for line in lines if line[1] != "0"]
        bad = [line for line in lines if line[1] == "0"]
        for text, label in good + bad[: _BAD_LINES + len(good)]:
            tokens = vocabulary.turn(Turn(sample.role, vocabulary.readable(text)))
            if len(tree) + len(tokens) <= WINDOW:
                fine = {"witty": label == "2", "stock": label == "S"} if label != "0" else {}
                tree.branch(tokens, label in "12", apt=label != "0", **fine)
        yield tree
