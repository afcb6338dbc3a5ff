"""Finds the texts nearest to a query, by the rare characters and pairs that they share."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

_FIRST_HAN, _LAST_HAN = 0x3400, 0x9FFF


def _terms(text: str) -> tuple[NDArray[np.int64], NDArray[np.intp]]:
    """A number for each Chinese character and each pair of them, and where in `text` it starts."""
    codes = np.frombuffer(text.encode("utf-32-le", "replace"), np.uint32).astype(np.int64)
    han = (codes >= _FIRST_HAN) & (codes <= _LAST_HAN)
    singles, pairs = np.flatnonzero(han), np.flatnonzero(han[:-1] & han[1:])
    terms = np.concatenate([codes[singles], codes[pairs] << 16 | codes[pairs + 1]])
    return terms, np.concatenate([singles, pairs])


class Index:
    """Cosine similarity over idf-weighted terms, built in numpy so that start-up stays short."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._size = len(texts)
        terms, starts = _terms("\n".join(texts))
        owners = np.repeat(np.arange(len(texts)), np.fromiter(map(len, texts), np.intp) + 1)[starts]
        postings = np.sort(terms << 24 | owners)
        postings = postings[np.diff(postings, prepend=-1) != 0]
        self._terms = (postings >> 24).astype(np.uint32)
        self._owners = (postings & 0xFFFFFF).astype(np.int32)
        counts = np.diff(np.flatnonzero(np.diff(postings >> 24, prepend=-1, append=-1)))
        weights = np.repeat(np.log(1 + self._size / counts) ** 2, counts)
        self._norms = np.sqrt(np.bincount(self._owners, weights, self._size)) + 1e-9

    def similarities(self, query: str) -> NDArray[np.float64]:
        """Of each text to `query`, from 0 to 1."""
        terms = np.unique(_terms(query)[0]).astype(np.uint32)
        scores, norm = np.zeros(self._size), 1e-9
        edges = np.searchsorted(self._terms, terms), np.searchsorted(self._terms, terms, "right")
        for start, end in zip(*edges, strict=True):
            weight = np.log(1 + self._size / max(end - start, 1)) ** 2
            scores[self._owners[start:end]] += weight
            norm += weight
        scores /= self._norms * np.sqrt(norm)
        return scores

    def nearest(self, query: str, count: int) -> list[tuple[int, float]]:
        """Positions of up to `count` texts, with similarities from 1 down."""
        scores = self.similarities(query)
        return [(i, float(scores[i])) for i in highest(scores, count) if scores[i]]


def highest(scores: NDArray[np.floating], count: int) -> list[int]:
    """Where the highest scores are, in order."""
    top = np.argpartition(-scores, count)[:count] if count < len(scores) else np.arange(len(scores))
    return list(top[np.argsort(-scores[top], kind="stable")].tolist())
