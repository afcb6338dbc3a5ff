"""A line that the bot might say."""

from dataclasses import dataclass, field


@dataclass
class Candidate:
    text: str
    source: str
    """Where it came from, as docs/playing.md lists them."""
    signals: dict[str, float] = field(default_factory=dict)
    """What is known about it, by the names that the scorer weighs."""
    score: float = 0
    dropped: str = ""
    """Why the filter refused it, if it did."""
    beat: int | None = None
    """The beat of the plan that it delivers."""
    strict: bool = False
    """It is dropped even if it only comes near to something hurtful or sad. That is for a small
    model's words, and a person's own said back: they are put together with no sense of either."""
