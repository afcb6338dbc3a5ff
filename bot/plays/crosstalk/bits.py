"""The short everyday bits: to share inline, and to prompt a person who is the Dou."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from random import Random

from models.corpus.everyday import read_everyday
from models.dialogue import Dialogue
from models.search import Index
from models.text import bare, simplified

_LONGEST = 10  # turns
_DRAWN_FROM = 8


class Bits:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def near(self, text: str, rng: Random, count: int = 3) -> list[Dialogue]:
        """Some of those nearest to a topic or a story, or else any. Those on it come first."""
        nearest = [self._bits[at] for at, _ in self._index.nearest(simplified(text), _DRAWN_FROM)]
        on_topic = [bit for bit in nearest if simplified(text) in bit.topic]
        drawn = rng.sample(nearest if len(nearest) >= count else self._bits, count)
        return [*dict.fromkeys([*rng.sample(on_topic, len(on_topic)), *drawn])][:count]

    def following(self, said: Sequence[str]) -> str:
        """The Dou's next line, if the last that they said is from a bit."""
        return self._next_lines.get(bare(simplified(said[-1])), "") if said else ""

    @cached_property
    def by_opening(self) -> dict[str, Dialogue]:
        return {bit.turns[0].text: bit for bit in self._bits}

    @cached_property
    def _bits(self) -> list[Dialogue]:
        return [d for d in read_everyday(self._folder) if d.topic and len(d.turns) <= _LONGEST]

    @cached_property
    def _index(self) -> Index:
        return Index([f"{bit.topic}，{bit.turns[0].text}" for bit in self._bits])

    @cached_property
    def _next_lines(self) -> dict[str, str]:
        return {
            bare(line.text): then.text
            for bit in self._bits
            for line, then in zip(bit.turns[::2], bit.turns[2::2], strict=False)
        }
