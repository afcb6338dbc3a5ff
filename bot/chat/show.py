"""One show of crosstalk. This is a stored format: see docs/storage.md before changing it."""

import secrets
from collections.abc import Callable
from copy import deepcopy
from itertools import groupby
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from models.dialogue import Role, Turn, other
from persona.routine import Beat, SideQuestion

Part = Literal["dou", "peng", "third"]
HUMAN = "human"
STAND_IN = "stand-in"
"""The source of a line said in the place of a large model that gave none."""
LONGEST_LINE = 500
LONGEST_TOPIC = 30
LONGEST_SHOW = 2000


class Line(BaseModel):
    model_config = ConfigDict(frozen=True)

    role: Part
    text: str
    source: str = HUMAN
    number: int = 0
    """Unique within its show, even after an undo."""
    aside: bool = False
    """Said, but no part of the story: kept out of the model's context."""
    beat: int | None = None
    """The beat of the plan that this line delivered."""
    user: str = ""
    """Who said it, or whose words it answers."""
    heckle: str = ""
    """The heckle that it answers."""
    traditional: str = ""
    """The bot's text as it was said, if that was in traditional characters."""
    millis: int = 0
    drawn: int = 0
    dropped: tuple[str, ...] = ()
    """How long the line took, how many candidates it had, and why better ones were dropped."""

    @property
    def said(self) -> str:
        return self.traditional or self.text


def _speaker(line: Line) -> object:
    """A person's lines in a row are one turn. Each of the bot's is a turn of its own."""
    return line.role if line.source == HUMAN else id(line)


class Entry(BaseModel):
    """Text that a person has sent in, and that is not on stage yet."""

    id: str = Field(default_factory=lambda: secrets.token_hex(3))
    kind: Literal["heckle", "suggest", "say"]
    text: str
    user: str = ""


class Seat(BaseModel):
    user: str
    name: str = ""
    since: float = 0
    """When this performer's idle time began."""


class Plan(BaseModel):
    model_config = ConfigDict(serialize_by_alias=True, frozen=True)

    source: Literal["routine", "everyday", "model", "outline"]
    """Only version 1 wrote `everyday` and `outline`, which has points in place of lines to say."""
    beats: tuple[Beat, ...]
    side_questions: tuple[SideQuestion, ...] = Field(default=(), alias="asides")
    name: str = ""
    """The routine's, in the repertoire."""
    preface: str = ""
    """Said in the place of the persona's opening."""
    replay: bool = False
    """It was asked for again, so its lines may be some that the show has had."""

    @property
    def by_model(self) -> bool:
        return self.source in ("model", "outline")


class Show(BaseModel):
    id: str = Field(default_factory=lambda: secrets.token_hex(5))
    persona: str = ""
    topic: str = ""
    topic_by: str = ""
    seats: dict[Part, Seat] = Field(default_factory=dict)
    """The parts that people hold. The bot fills the Dou's and the Peng's when they are empty."""
    lines: list[Line] = Field(default_factory=list)
    numbered: int = 0
    scene: int = 0
    """The line at which the present topic or casting began."""
    plan: Plan | None = None
    rejected: list[str] = Field(default_factory=list)
    """Lines sent back with /retry since a person last spoke."""
    heckle: Entry | None = None
    """A heckle still to be answered."""
    heckled_at: float = 0
    """When a heckle last got an answer of its own, between turns."""
    ended: bool = False
    ended_at: float = 0
    unsaid: Entry | None = None
    """A line typed after the curtain, with which the next show may open."""
    study: str = ""
    arm: str = ""
    left_study: int = 0
    """How many of the audience have declined the study during this show."""

    def add(self, line: Line) -> Line:
        self.numbered += 1
        self.lines.append(line.model_copy(update={"number": self.numbered}))
        return self.lines[-1]

    def remove(self, unwanted: Callable[[Line], bool]) -> None:
        self.scene -= sum(map(unwanted, self.lines[: self.scene]))
        self.lines = [line for line in self.lines if not unwanted(line)]

    def new_scene(self, topic: str, by: str = "") -> None:
        if topic != self.topic:
            self.topic, self.topic_by = topic, by if topic else ""
        self.scene, self.plan = len(self.lines), None

    @property
    def story(self) -> list[Line]:
        return [line for line in self.lines[self.scene :] if not line.aside]

    def turns(self, speaker: Role) -> tuple[Turn, ...]:
        """The story as `speaker` hears it, with a third voice taken as the partner's."""
        turns: list[Turn] = []
        for _, run in groupby(self.story, _speaker):
            *start, last = run
            clauses = (ln.text + "，" if ln.text[-1:].isalnum() else ln.text for ln in start)
            role = other(speaker) if last.role == "third" else last.role
            turns.append(Turn(role, "".join(clauses) + last.text))
        return tuple(turns)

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

    def leave_study(self) -> None:
        self.study = self.arm = ""

    def forget(self, user: str, keep_seat: bool = False) -> None:
        """Remove all that `user` said. Without a performer's lines it is of no use to a study."""
        performed = any(line.user == user and line.source == HUMAN for line in self.lines)
        if performed or self.part_of(user):
            self.leave_study()
            self.rejected = []
        if (performed or self.topic_by == user) and self.plan and self.plan.by_model:
            self.plan = None  # it was written from their words
        if self.topic_by == user:
            self.remove(lambda line: line.aside and self.topic in line.text)
            self.topic = self.topic_by = ""
        self.remove(lambda line: line.user == user)
        if self.ended or not keep_seat:
            self.seats = {part: seat for part, seat in self.seats.items() if seat.user != user}
        self.heckle, self.unsaid = (
            None if entry and entry.user == user else entry for entry in (self.heckle, self.unsaid)
        )

    def working_copy(self) -> "Show":
        """Lines and plans never change, so the copy shares them."""
        shared: dict[int, Any] = {id(self.lines): list(self.lines), id(self.plan): self.plan}
        return self.model_copy(update=deepcopy(vars(self), shared))
