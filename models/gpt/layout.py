"""Lays tokens out for one pass, and says which of them each one attends to.

Training and serving both use this, so they cannot disagree. The dialogue is the trunk. The
partner's turns are read both ways and one's own left to right. A branch, such as a candidate line,
sees the trunk so far, and nothing sees the branch: it costs only its own tokens.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from models.gpt.vocabulary import ALONE, END, JUDGE, Token


class Cell(NamedTuple):
    id: int
    segment: int
    position: int
    sees: int
    """Bit n is set if this cell attends to cell n."""


class Span(NamedTuple):
    """A header or a turn of the trunk."""

    tokens: Sequence[Token]
    both_ways: bool


@dataclass
class Layout:
    cells: list[Cell] = field(default_factory=list)
    trunk: int = 0
    """The trunk's cells, as bits."""

    def __len__(self) -> int:
        return len(self.cells)

    def extend(self, span: Span) -> range:
        """Add to the trunk. This and the other methods return the new cells."""
        added = self.branch(span)
        self.trunk |= bits(added)
        return added

    def branch(self, span: Span) -> range:
        return self._add(span, self.trunk)

    def candidate(self, tokens: Sequence[Token]) -> range:
        """A turn that might come next. Its last cell gives the verdicts."""
        return self.branch(Span([*tokens[:-1], Token(JUDGE, tokens[0].segment)], True))

    def alone(self, ids: Sequence[int]) -> range:
        """A line with no context."""
        return self._add(Span([Token(i, 0) for i in (ALONE, *ids, END)], True), 0)

    def masks(self, turn: range, mask: int, segment: int) -> range:
        """For each token of a left-to-right turn, a mask in its place that predicts it."""
        start = len(self)
        for at in turn:
            _, _, position, sees = self.cells[at]
            self.cells.append(Cell(mask, segment, position, sees ^ 1 << at | 1 << len(self)))
        return range(start, len(self))

    def _add(self, span: Span, context: int) -> range:
        added = range(len(self), len(self) + len(span.tokens))
        first = context.bit_count()
        for n, token in enumerate(span.tokens):
            seen = added if span.both_ways else added[: n + 1]
            self.cells.append(Cell(*token, first + n, context | bits(seen)))
        return added


def bits(cells: range) -> int:
    return (1 << cells.stop) - (1 << cells.start)


def attention(sees: Sequence[int], width: int) -> NDArray[np.bool_]:
    """[cells, width], from each cell's bits."""
    packed = np.frombuffer(b"".join(s.to_bytes(-(-width // 8), "little") for s in sees), np.uint8)
    return np.unpackbits(packed.reshape(len(sees), -1), 1, width, "little").view(np.bool_)
