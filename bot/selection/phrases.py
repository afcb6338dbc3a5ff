"""Groups of phrases, and how near a text is to each group."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import accumulate, chain

import numpy as np

from models.disk_cache import cached_bytes
from models.gpt.decoder import Floats
from models.gpt.model import Model
from models.search import Index
from models.text import simplified


@lru_cache(maxsize=2048)
def vectors(network: Model, *texts: str) -> Floats:
    return network.vectors(texts)


class Phrases:
    """No group may be empty. With `cache_name`, their vectors are kept on disk."""

    def __init__(
        self, network: Model, groups: Sequence[Sequence[str]], cache_name: str = ""
    ) -> None:
        self._network, self._cache_name = network, cache_name
        self._phrases = [*chain.from_iterable(groups)]
        self._starts = [0, *accumulate(map(len, groups))][:-1]

    def meaning(self, text: str) -> Floats:
        """For each group, the cosine to its nearest phrase."""
        return self._best(self._vectors @ vectors(self._network, text)[0])

    def wording(self, text: str) -> Floats:
        """Likewise, by the rare characters that they share."""
        return self._best(self._index.similarities(simplified(text)).astype(np.float32))

    def _best(self, scores: Floats) -> Floats:
        best: Floats = np.maximum.reduceat(scores, self._starts)
        return best

    @cached_property
    def _index(self) -> Index:
        return Index(self._phrases)

    @cached_property
    def _vectors(self) -> Floats:
        network, phrases = self._network, self._phrases
        if not self._cache_name:
            return vectors(network, *phrases)
        name = f"{self._cache_name}-{network.checksum[:20]}"
        raw = cached_bytes(name, repr(phrases), lambda: network.vectors(phrases).tobytes())
        return np.frombuffer(raw, np.float32).reshape(len(phrases), -1)
