"""Keeps the keys and values of recent shows between their turns, within a bound."""

from collections import OrderedDict
from collections.abc import Sequence

from models.gpt.decoder import Floats
from models.gpt.vocabulary import Token


class Memory:
    def __init__(self, megabytes: int) -> None:
        self._room = megabytes << 20
        self._kept: OrderedDict[str, tuple[list[Token], Floats]] = OrderedDict()

    def recall(self, show: str, context: Sequence[Token]) -> Floats | None:
        """What is kept of the start of `context`, short of its last token."""
        if show not in self._kept:
            return None
        tokens, memory = self._kept[show]
        shared = min(len(tokens), len(context) - 1)
        return memory[..., : next((i for i in range(shared) if tokens[i] != context[i]), shared), :]

    def keep(self, show: str, context: Sequence[Token], memory: Floats) -> None:
        if old := self._kept.pop(show, None):
            self._room += old[1].nbytes
        self._kept[show] = (list(context), memory)
        self._room -= memory.nbytes
        while self._room < 0:
            self._room += self._kept.popitem(last=False)[1][1].nbytes
