"""Samples lines a token at a time. Lines that begin alike share their work until they part."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from models.generator import SamplingParams
from models.gpt.decoder import Floats
from models.gpt.layout import Cell
from models.gpt.vocabulary import END

_TOP_K = 40


@dataclass(frozen=True)
class Writing:
    params: SamplingParams
    longest: int
    segment: int
    mask: int | None
    """The token that asks for the next one. A format 1 model predicts it without."""
    bias: Floats
    """Added to the log-probabilities before sampling."""

    @property
    def slots(self) -> int:
        return self.params.count * self.longest * 2


class Completion(NamedTuple):
    ids: tuple[int, ...]
    """Without the end token, whose probability is in `log_prob`."""
    log_prob: float
    copies: int
    """How many of the samples came out this way."""
    sees: int


def nucleus(
    scores: Floats, count: int, params: SamplingParams, rng: np.random.Generator
) -> list[int]:
    """`count` tokens, by nucleus sampling among the likeliest few."""
    top = np.argpartition(scores, -_TOP_K)[-_TOP_K:]
    top = top[np.argsort(-scores[top])]
    mass = np.exp((scores[top] - scores[top[0]]) / params.temperature).cumsum()
    kept = mass[mass.searchsorted(params.top_p * mass[-1])]
    return list(top[mass.searchsorted(rng.random(count) * kept)].tolist())


class Sampler:
    def __init__(self, writing: Writing, context: int) -> None:
        """`context` has a bit for each slot of the dialogue."""
        self._writing, self._position = writing, context.bit_count()
        self._rng = np.random.default_rng(writing.params.seed)
        self.unfinished = [Completion((), 0.0, writing.params.count, context)]
        self.finished: list[Completion] = []

    def advance(self, log_probs: Floats) -> None:
        """Lengthen the unfinished lines, given a row of predictions for each."""
        writing, going = self._writing, []
        for line, row in zip(self.unfinished, log_probs, strict=True):
            picks = nucleus(row + writing.bias, line.copies, writing.params, self._rng)
            for token, copies in Counter(picks).items():
                grown = line._replace(log_prob=line.log_prob + float(row[token]), copies=copies)
                if token == END:
                    self.finished.append(grown)
                elif len(line.ids) < writing.longest:
                    going.append(grown._replace(ids=(*line.ids, token)))
        # A step costs much the same for one straggler as for all.
        straggling = sum(line.copies for line in going) <= writing.params.count // 8
        self.unfinished = [] if straggling else going

    def cells(self, slot: int) -> Iterator[list[Cell]]:
        """For each unfinished line, what to feed from `slot` on. The last cell predicts."""
        segment, mask = self._writing.segment, self._writing.mask
        for at, line in enumerate(self.unfinished):
            sees, position = line.sees | 1 << slot, self._position + len(line.ids)
            self.unfinished[at] = line._replace(sees=sees)
            cells = [Cell(line.ids[-1], segment, position - 1, sees)]
            if mask is not None:
                cells.append(Cell(mask, segment, position, sees | 2 << slot))
            slot += len(cells)
            yield cells
