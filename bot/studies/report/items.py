"""A rated show, as the report reads it and as `--jsonl` writes it."""

from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, NonNegativeInt, field_validator

from bot.chat.show import HUMAN, Part
from bot.studies.assignment import SCALES

LABELS: dict[Part, str] = {"dou": "逗：", "peng": "捧：", "third": "腻："}


def _whole(name: object) -> object:
    """Data frames write the id 17 as 17.0, and a missing one as NaN."""
    if isinstance(name, float):
        return int(name) if name.is_integer() else None
    return name


Name = Annotated[str, Field(min_length=1), BeforeValidator(_whole)]


class Record(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)


class Rating(Record):
    """One person's scores for one show. They may skip a scale."""

    # Otherwise a misspelt scale would pass for a skipped one.
    model_config = ConfigDict(extra="forbid")

    rater: Name
    quality: Annotated[int, Field(ge=0, le=SCALES["quality"])] | None = None
    humour: Annotated[int, Field(ge=0, le=SCALES["humour"])] | None = None
    coherent: Annotated[int, Field(ge=0, le=SCALES["coherent"])] | None = None
    risky: Annotated[int, Field(ge=0, le=SCALES["risky"])] | None = None

    def score(self, scale: str) -> int | None:
        score: int | None = getattr(self, scale)
        return score


class Said(Record):
    """A line, with how many reacted to it rather than who."""

    role: Part
    text: str
    source: str = HUMAN
    aside: bool = False
    cheers: NonNegativeInt = 0
    boos: NonNegativeInt = 0
    millis: NonNegativeInt = 0
    drawn: NonNegativeInt = 0
    dropped: tuple[str, ...] = ()

    @property
    def applause(self) -> int:
        return self.cheers - self.boos

    @property
    def labelled(self) -> str:
        return LABELS[self.role] + " ".join(self.text.split())


class Rated(Record):
    ratings: list[Rating]

    @field_validator("ratings")
    @classmethod
    def _one_each(cls, ratings: list[Rating]) -> list[Rating]:
        if len({rating.rater for rating in ratings}) < len(ratings):
            raise ValueError("a rater appears twice")
        return ratings


class Item(Rated):
    study: Name
    arm: Name
    show: Name
    opening: str = ""
    """Names the prompt, where several items continue the same one."""
    room: str = ""
    persona: str = ""
    topic: str = ""
    scene: NonNegativeInt = 0
    """The line at which `topic` began."""
    lines: list[Said] = Field(default_factory=list)

    @property
    def cluster(self) -> str:
        """Items that share an opening are no more independent than ratings of one show."""
        return self.opening or self.show
