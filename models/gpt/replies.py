"""The everyday set's replies, found by meaning. Training stores the index beside the weights."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from models.dialogue import Dialogue
from models.errors import CrosstalkError
from models.text import FUNCTION_WORDS, HAN

Kind = Literal["peng", "dou", "retort"]
_KINDS: tuple[Kind, ...] = ("peng", "dou", "retort")
_LONGEST: dict[Kind, int] = {"peng": 20, "dou": 16, "retort": 24}


class Reply(NamedTuple):
    text: str
    answered: str
    """The line that it was written for."""
    borrowed: str
    """The characters that it picks up from its own story."""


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

    def __iter__(self) -> Iterator[Reply]:
        return (Reply(*row.decode().split("\t")) for rows in self._rows.values() for row in rows)

    def nearest(
        self, kind: Kind, query: NDArray[np.float32], count: int
    ) -> list[tuple[Reply, float]]:
        """Up to `count` replies with their cosines, in no order."""
        cosines = np.einsum("ij,j->i", self._vectors[kind], query / 127)
        top = (
            np.argpartition(cosines, -count)[-count:]
            if count < len(cosines)
            else np.argsort(cosines)
        )
        rows = self._rows[kind]
        return [(Reply(*rows[i].decode().split("\t")), float(cosines[i])) for i in top.tolist()]


def _row(reply: Sequence[str]) -> bytes:
    return "\t".join(" ".join(field.split()) for field in reply).encode()
