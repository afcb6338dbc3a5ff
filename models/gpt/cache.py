"""Keeps the keys and values of recent shows between their passes, within a bound."""

from collections import OrderedDict
from collections.abc import Sequence

from models.gpt.decoder import Floats
from models.gpt.layout import Span


class KVCache:
    def __init__(self, megabytes: int) -> None:
        self._free = megabytes << 20
        self._kept: OrderedDict[str, tuple[Sequence[Span], Floats]] = OrderedDict()

    def get(self, show: str, context: Sequence[Span]) -> Floats | None:
        """What is kept of the start of `context`. A turn that is read both ways matches whole."""
        if show not in self._kept:
            return None
        self._kept.move_to_end(show)
        spans, states = self._kept[show]
        shared = 0
        for old, new in zip(spans, context, strict=False):
            if old != new:
                break
            shared += len(new.tokens)
        return states[..., :shared, :]

    def put(self, show: str, context: Sequence[Span], states: Floats) -> None:
        """The latest is kept whatever the bound, since one reply takes several passes."""
        if old := self._kept.pop(show, None):
            self._free += old[1].nbytes
        self._kept[show] = (context, states)
        self._free -= states.nbytes
        while self._free < 0 and len(self._kept) > 1:
            self._free += self._kept.popitem(last=False)[1][1].nbytes
