"""What every generator takes and gives."""

from dataclasses import dataclass
from typing import Literal, Protocol, runtime_checkable

from models.dialogue import Move, Role, Turn

LONGEST_GENERATED: dict[Role, int] = {"dou": 48, "peng": 32}
REWRITE = "〔改本〕"
"""What a Dou with a script gives in place of a line, when the partner has steered away from it."""

Form = Literal["duet", "solo", "rest", "file"]
"""A routine's. `rest` carries a show on. A `file` has all that the bundled model needs."""

Exchange = tuple[str, str]
"""A line, and the reply to it."""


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
    name: str = ""
    """The speaker's. This and the rest are only for models that follow instructions."""
    examples: tuple[Exchange, ...] = ()
    script: tuple[Exchange, ...] = ()
    beat: int = 0
    """The Dou's routine, and the place in it that this line is to deliver."""
    interrupted: str = ""
    """The line that a heckle broke in on."""
    avoid: tuple[str, ...] = ()

    @property
    def last_line(self) -> str:
        return self.turns[-1].text if self.turns else ""


@dataclass(frozen=True)
class Brief:
    """What a routine is to be."""

    topic: str
    form: Form = "duet"
    character: str = ""
    turns: tuple[Turn, ...] = ()
    sample: tuple[Exchange, ...] = ()
    """Another routine, as an example of the craft."""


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
        """Up to `params.count` different lines, each a single turn. It may raise ModelError."""


@runtime_checkable
class Writer(Protocol):
    """A generator that may be large enough to write a routine."""

    follows_instructions: bool

    def routine(self, brief: Brief, params: SamplingParams) -> str:
        """What the model wrote, which should be YAML. It may raise ModelError."""


def as_writer(generator: Generator) -> Writer | None:
    return generator if isinstance(generator, Writer) and generator.follows_instructions else None


@runtime_checkable
class Served(Protocol):
    """A generator that waits on a server."""

    def warm(self) -> None:
        """Waits until the model is loaded, or raises ModelError."""

    def close(self) -> None:
        """Makes its calls fail, those in flight too."""
