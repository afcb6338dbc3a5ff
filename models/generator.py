"""What every generator takes and gives."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol, runtime_checkable

from models.dialogue import Role, Turn

LONGEST_LINE: dict[Role, int] = {"dou": 48, "peng": 32}


@dataclass(frozen=True)
class Prompt:
    turns: tuple[Turn, ...]
    role: Role
    topic: str = ""
    character: str = ""
    """Who is speaking, and `direction`, what the line should do, for models that follow words."""
    direction: str = ""
    everyday: bool = True
    """Chat with a person, as opposed to carrying on a stage script."""
    show: str = ""
    """Names the show, so that work done on its earlier turns can be kept."""


@dataclass(frozen=True)
class Draw:
    count: int
    temperature: float
    top_p: float
    seed: int


@dataclass(frozen=True)
class Candidate:
    text: str
    source: str = "model"
    signals: Mapping[str, float] = field(default_factory=dict)
    """What the generator knows about the line, by the names that ranking weighs."""


class Generator(Protocol):
    def draw(
        self, prompt: Prompt, draw: Draw, offered: Sequence[Candidate] = ()
    ) -> list[Candidate]:
        """New lines, and those of the `offered` ones that it can weigh on the same scale."""


@runtime_checkable
class Writer(Protocol):
    """A generator large enough to plan a routine."""

    def outline(self, topic: str, character: str, seed: int) -> list[str]:
        """The points that the Dou will make, in order; empty if it has none."""
