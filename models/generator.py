"""What every generator takes and gives."""

from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from models.dialogue import Move, Role, Turn

LONGEST_GENERATED: dict[Role, int] = {"dou": 48, "peng": 32}


@dataclass(frozen=True)
class Prompt:
    turns: tuple[Turn, ...]
    role: Role
    topic: str = ""
    character: str = ""
    """Who is speaking, and `direction`, what the line should do, for models that follow words."""
    direction: str = ""
    move: Move | None = None
    """What the line should do, for the bundled network."""
    everyday: bool = True
    """Chat with a person, as opposed to carrying on a stage script."""
    show: str = ""
    """Names the show, so that work done on its earlier turns can be kept."""

    @property
    def last_line(self) -> str:
        return self.turns[-1].text if self.turns else ""


@dataclass(frozen=True)
class SamplingParams:
    count: int
    temperature: float
    top_p: float
    seed: int


@dataclass(frozen=True)
class Sample:
    text: str
    fluency: float | None = None
    """The mean log-probability of its tokens, if the generator knows it."""


class Generator(Protocol):
    def generate(self, prompt: Prompt, params: SamplingParams) -> list[Sample]:
        """Up to `params.count` different lines, each a single turn; none if it has failed."""


@runtime_checkable
class Writer(Protocol):
    """A generator large enough to plan a routine."""

    def outline(self, topic: str, character: str, seed: int) -> list[str]:
        """The points that the Dou will make, in order; empty if it has none."""
