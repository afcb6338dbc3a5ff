"""Phrases that mean the same, as examples that bring their vectors together."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

from models.gpt.training.rows import Example
from models.gpt.vocabulary import Vocabulary

ALIKE = Path(__file__).parents[2] / "data" / "alike"
_TOGETHER = 24  # neighbouring rows, which are each other's hard negatives


def read_alike(folder: Path = ALIKE) -> list[list[str]]:
    rows = (row for path in sorted(folder.glob("*.txt")) for row in path.read_bytes().splitlines())
    return [phrases for row in rows if len(phrases := row.decode().split(" | ")) > 1]


def alike_examples(
    vocabulary: Vocabulary, rows: Sequence[Sequence[str]], rng: Random
) -> Iterator[list[Example]]:
    """One pair from each row, in groups."""
    for start in range(-rng.randrange(_TOGETHER), len(rows), _TOGETHER):
        group = []
        for phrases in rows[max(start, 0) : start + _TOGETHER]:
            group.append(example := Example())
            one, other = (example.alone(vocabulary.encode_words(p)) for p in rng.sample(phrases, 2))
            example.pairs.append((one, other))
        yield group
