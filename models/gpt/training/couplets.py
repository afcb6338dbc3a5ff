"""Couplets, as examples that teach the network to fill in a lower line."""

from collections.abc import Iterable, Iterator
from random import Random

from models.gpt.training.rows import Example
from models.gpt.vocabulary import BLANK, UNKNOWN, Vocabulary
from models.text import couplet


def couplet_examples(
    vocabulary: Vocabulary, pairs: Iterable[tuple[str, str]], rng: Random
) -> Iterator[Example]:
    """Any number of the lower line's characters are hidden, so it can be filled in any order."""
    for upper, lower in pairs:
        if UNKNOWN in (ids := vocabulary.encode(couplet(upper, lower))):
            continue
        places = range(len(upper) + 1, len(ids) - 1)
        hidden = rng.sample(places, rng.randint(1, len(places)))
        example = Example()
        cells = example.alone([BLANK if at in hidden else i for at, i in enumerate(ids)])[1:]
        example.tokens += [(cells[at], ids[at]) for at in hidden]
        yield example
