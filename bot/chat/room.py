"""What is remembered of a chat. This is a stored format: see docs/storage.md before changing it."""

import secrets
from typing import Annotated, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    JsonValue,
    SerializerFunctionWrapHandler,
    model_serializer,
)

from models.dialogue import Role, Turn, other
from persona.routine import Beat, SideQuestion

Part = Literal["dou", "peng", "third"]
HUMAN = "human"
LONGEST_LINE = 500
LONGEST_TOPIC = 30
LONGEST_SHOW = 2000


class Line(BaseModel):
    role: Part
    text: str
    source: str = HUMAN
    number: int = 0
    """Unique within its show, even after an undo."""
    aside: bool = False
    """Said, but no part of the story: kept out of the model's context."""
    beat: int | None = None
    """The beat of the plan that this line delivered."""
    cheers: tuple[str, ...] = ()
    boos: tuple[str, ...] = ()
    millis: int = 0
    drawn: int = 0
    dropped: tuple[str, ...] = ()
    """How long the line took, how many candidates it had, and why better ones were dropped."""


class Seat(BaseModel):
    user: str
    name: str = ""
    since: float = 0
    """When this performer's idle time began."""


class Plan(BaseModel):
    model_config = ConfigDict(serialize_by_alias=True)

    source: Literal["routine", "everyday", "outline"]
    beats: tuple[Beat, ...]
    side_questions: tuple[SideQuestion, ...] = Field((), alias="asides")


class Show(BaseModel):
    id: str = Field(default_factory=lambda: secrets.token_hex(5))
    persona: str = ""
    topic: str = ""
    seats: dict[Part, Seat] = Field(default_factory=dict)
    """The parts that people hold. The bot fills the Dou's and the Peng's when they are empty."""
    lines: list[Line] = Field(default_factory=list)
    numbered: int = 0
    scene: int = 0
    """The line at which the present topic or casting began."""
    plan: Plan | None = None
    rejected: list[str] = Field(default_factory=list)
    """Lines sent back with /retry since a person last spoke."""
    heckle: str = ""
    """A heckle still to be answered."""
    ended: bool = False
    study: str = ""
    arm: str = ""

    def add(self, line: Line) -> Line:
        self.numbered += 1
        line.number = self.numbered
        self.lines.append(line)
        return line

    def new_scene(self, topic: str) -> None:
        self.scene, self.topic, self.plan = len(self.lines), topic, None

    @property
    def story(self) -> list[Line]:
        return [line for line in self.lines[self.scene :] if not line.aside]

    def turns(self, speaker: Role) -> tuple[Turn, ...]:
        """The story as `speaker` hears it, with a third voice taken as the partner's."""
        return tuple(
            Turn(other(speaker) if line.role == "third" else line.role, line.text)
            for line in self.story
        )

    @property
    def due(self) -> Role:
        """Whose turn it is. A third voice cuts in without taking one."""
        for line in reversed(self.story):
            if line.role != "third":
                return other(line.role)
        return "dou"

    @property
    def next_beat(self) -> int:
        return next((ln.beat + 1 for ln in reversed(self.story) if ln.beat is not None), 0)

    @property
    def plan_finished(self) -> bool:
        return self.plan is not None and self.next_beat >= len(self.plan.beats)

    def needs_plan(self, role: Role) -> bool:
        """Whether `role` is about to open the scene as Dou, with nothing prepared."""
        return role == "dou" and not self.plan and not any(ln.role == "dou" for ln in self.story)

    @property
    def unanswered(self) -> list[str]:
        """The story's last line, if a person said it, after the line that was typed before it."""
        story = self.story
        if not story or story[-1].source != HUMAN:
            return []
        earlier = [line for line in self.lines[-4:] if line.number < story[-1].number]
        return [*[line.text for line in earlier if line.source == HUMAN][-1:], story[-1].text]

    @property
    def bot_role(self) -> Role:
        """The part in which the bot answers."""
        return other(self.due) if self.due in self.seats else self.due

    def part_of(self, user: str) -> Part | None:
        return next((part for part, seat in self.seats.items() if seat.user == user), None)

    def restart_clocks(self, now: float) -> None:
        for seat in self.seats.values():
            seat.since = now

    def undo(self, part: Part | None = None) -> Line | None:
        """Take back the scene's last human line, or `part`'s, and all that followed it."""
        for at in range(len(self.lines) - 1, self.scene - 1, -1):
            if (line := self.lines[at]).source == HUMAN and part in (None, line.role):
                del self.lines[at:]
                return line
        return None

    def best_line(self) -> Line | None:
        liked = [line for line in self.lines if len(line.cheers) > len(line.boos)]
        return max(liked, key=lambda line: len(line.cheers) - len(line.boos), default=None)


class Room(BaseModel):
    """One chat, or one forum topic."""

    model_config = ConfigDict(serialize_by_alias=True)

    version: Annotated[Literal[1, 2], AfterValidator(lambda _: 2)] = 2
    """Version 1 lacks the last three fields, and opens with them at their defaults."""
    show: Show | None = None
    previous: Show | None = None
    """The show before, which can still be read and rated."""
    shows: int = 0
    persona: str = ""
    traditional: bool | None = None
    """Whether people here write traditional characters, once a line has shown it."""
    played: list[str] = Field(default_factory=list, alias="heard")
    """The routines and bits that have been played here, oldest first."""
    ballot: dict[str, list[str]] = Field(default_factory=dict)
    """Topics on offer for the next show, each with its voters."""
    declined_study: bool = False
    gentle_lines: dict[str, int] = Field(default_factory=dict)
    """By user: how many more of their lines get no joke, unless they ask to go on."""
    active_play: str = ""
    """The play that gets plain lines. Empty for the default one, crosstalk."""
    plays: dict[str, JsonValue] = Field(default_factory=dict)
    """Each play's own state, by its name. Crosstalk's is in the fields above."""

    @model_serializer(mode="wrap")
    def _stamped(self, serialise: SerializerFunctionWrapHandler) -> dict[str, object]:
        """A room is stored without its defaults, but always with its version."""
        return {"version": self.version, **serialise(self)}

    @property
    def live(self) -> Show | None:
        return self.show if self.show and not self.show.ended else None
