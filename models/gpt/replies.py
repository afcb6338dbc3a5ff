"""The everyday set's replies, found by meaning. Training stores the index beside the weights."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from models.dialogue import Dialogue
from models.errors import CrosstalkError
from models.search import Index, highest
from models.text import FUNCTION_WORDS, HAN

Kind = Literal["peng", "dou", "retort"]
_KINDS: tuple[Kind, ...] = ("peng", "dou", "retort")
_LONGEST: dict[Kind, int] = {"peng": 20, "dou": 16, "retort": 24}
_WORDING_WORTH = 0.7


class Reply(NamedTuple):
    text: str
    answered: str
    """The line that it was written for."""
    borrowed: str
    """The characters that it picks up from its own story."""


class Match(NamedTuple):
    reply: Reply
    meaning: float
    wording: float
    """How many rare characters the line shares with the one that the reply was written for."""
    score: float


def replies_in(exchanges: Iterable[Dialogue]) -> dict[Kind, list[Reply]]:
    """For the Dou, only short answers to an amateur: the rest carry on a story of their own."""
    found: dict[Kind, dict[str, Reply]] = {kind: {} for kind in _KINDS}
    for exchange in exchanges:
        story: set[str] = set()
        for line, turn in zip(exchange.turns, exchange.turns[1:], strict=False):
            story |= set(HAN.findall(line.text)) - FUNCTION_WORDS
            kind: Kind = "retort" if turn.move == "retort" else turn.role
            wanted = (exchange.guest == "peng") == (turn.role == "dou")
            if wanted and len(turn.text) <= _LONGEST[kind]:
                borrowed = "".join(sorted(story & set(turn.text)))
                found[kind].setdefault(turn.text, Reply(turn.text, line.text, borrowed))
    return {kind: list(replies.values()) for kind, replies in found.items()}


class ReplyIndex:
    """For each kind: unit vectors times 127, and the replies as tab-separated rows of UTF-8."""

    def __init__(
        self, vectors: dict[Kind, NDArray[np.int8]], rows: dict[Kind, list[bytes]]
    ) -> None:
        self._vectors, self._rows = vectors, rows
        self._answered = {
            kind: Index([row.split(b"\t")[1].decode() for row in some])
            for kind, some in rows.items()
        }

    @classmethod
    def build(
        cls, replies: dict[Kind, list[Reply]], vectors: dict[Kind, NDArray[np.float32]]
    ) -> "ReplyIndex":
        return cls(
            {kind: np.round(127 * unit).astype(np.int8) for kind, unit in vectors.items()},
            {kind: [*map(_row, some)] for kind, some in replies.items()},
        )

    @classmethod
    def load(cls, path: Path) -> "ReplyIndex":
        try:
            with np.load(path) as arrays:
                rows = {kind: arrays[f"{kind}_rows"].tobytes().splitlines() for kind in _KINDS}
                return cls({kind: arrays[kind] for kind in _KINDS}, rows)
        except Exception as error:  # numpy lets through whatever zipfile and pickle raise
            raise CrosstalkError(f"{path} is missing or damaged: copy it again.") from error

    def save(self, path: Path) -> None:
        arrays: dict[str, NDArray[np.integer]] = {**self._vectors}  # type: ignore[dict-item]
        for kind, rows in self._rows.items():
            arrays[f"{kind}_rows"] = np.frombuffer(b"\n".join(rows), np.uint8)
        np.savez(path, allow_pickle=False, **arrays)

    def nearest(self, kind: Kind, query: NDArray[np.float32], line: str, count: int) -> list[Match]:
        """Up to `count` replies to `line`, whose vector in its context is `query`, best first."""
        meaning = np.einsum("ij,j->i", self._vectors[kind], query / 127)
        wording = self._answered[kind].similarities(line)
        scores, rows = meaning + _WORDING_WORTH * wording, self._rows[kind]
        return [
            Match(
                Reply(*rows[i].decode().split("\t")),
                *map(float, (meaning[i], wording[i], scores[i])),
            )
            for i in highest(scores, count)
        ]


def _row(reply: Sequence[str]) -> bytes:
    return "\t".join(" ".join(field.split()) for field in reply).encode()
