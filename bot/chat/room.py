"""What is remembered of a chat. This is a stored format: see docs/storage.md before changing it."""

from copy import deepcopy
from typing import Any, Literal

from pydantic import BaseModel, Field, JsonValue

from bot.chat.events import Language
from bot.chat.show import Entry, Show

VoiceMode = Literal["auto", "text", "voice", "both"]


class Board(BaseModel):
    """The one message in a group that shows its tallies, and notes for its audience."""

    number: int = 0
    """Goes up when a new message takes over from one that has scrolled away."""
    place: tuple[str, int] = ("", 0)
    """The show and the line at which the message was posted."""
    posted_at: float = 0
    drawn_at: float = 0
    notes: list[str] = Field(default_factory=list)
    asked_for: bool = False
    """Somebody has typed a command that it answers."""


class Material(BaseModel):
    """Something long that a person has brought to a play. It is erased with them."""

    user: str = ""
    content: JsonValue


class Timer(BaseModel):
    """An event that the room will be sent. Its fields are those of `Event`."""

    at: float
    group: bool = False
    board: bool = False
    bot: str = ""
    language: Language = "zh"


class Member(BaseModel):
    """Someone who has played a game here."""

    name: str
    renamed: bool = False
    """They chose the name, so it does not follow the one that their platform gives."""
    points: dict[str, int] = Field(default_factory=dict)
    """By play."""


class Room(BaseModel):
    """One chat, or one forum topic."""

    version: Literal[2] = 2
    show: Show | None = None
    previous: Show | None = None
    """The show before, which can still be read and rated."""
    shows: int = 0
    persona: str = ""
    traditional: bool | None = None
    """Whether the performers write traditional characters, once a line has shown it."""
    voice: VoiceMode = "auto"
    """`auto` answers a voice note with one."""
    played: list[str] = Field(default_factory=list)
    """The routines that have been heard here, oldest first."""
    known: dict[str, dict[str, str]] = Field(default_factory=dict)
    """By user: the name, pet or job that they have told of, by the label of that line."""
    ballot: list[Entry] = Field(default_factory=list)
    """Topics on offer for the next show."""
    hold: bool = False
    held: list[Entry] = Field(default_factory=list)
    """Whether the audience's text waits for approval, and what is waiting."""
    board: Board = Field(default_factory=Board)
    declined_study: bool = False
    gentle_lines: dict[str, int] = Field(default_factory=dict)
    """By user: how many more of their lines get no joke, unless they ask to go on."""
    too_long_at: float = 0
    """When the last over-long text came."""
    recording_until: float = 0
    """About when the recordings that have been asked for will be done."""
    active_play: str = ""
    """The play that gets plain lines. Empty for the default one, crosstalk."""
    plays: dict[str, JsonValue] = Field(default_factory=dict)
    """Each play's own state, by its name. Crosstalk's is in the fields above."""
    materials: dict[str, Material] = Field(default_factory=dict)
    """By a name of the play's choosing. Kept apart from `plays`, which most turns rewrite."""
    timers: dict[str, Timer] = Field(default_factory=dict)
    """By the kind of the event."""
    members: dict[str, Member] = Field(default_factory=dict)
    decks: dict[str, str] = Field(default_factory=dict)
    """How far each of the games' decks has been dealt."""

    @property
    def live(self) -> Show | None:
        return self.show if self.show and not self.show.ended else None

    @property
    def kept_shows(self) -> list[Show]:
        return [show for show in (self.show, self.previous) if show]

    def writes_traditional(self, language: Language) -> bool:
        """By a person's `language`, until a line has shown it."""
        return language == "zh-hant" if self.traditional is None else self.traditional

    def forget(self, user: str, keep_seat: bool = False) -> None:
        for show in self.kept_shows:
            show.forget(user, keep_seat)
        self.ballot = [entry for entry in self.ballot if entry.user != user]
        self.held = [entry for entry in self.held if entry.user != user]
        self.gentle_lines.pop(user, None)
        self.known.pop(user, None)
        if not keep_seat:
            self.members.pop(user, None)
        self.materials = {name: m for name, m in self.materials.items() if m.user != user}

    def working_copy(self) -> "Room":
        shows: dict[int, Any] = {id(show): show.working_copy() for show in self.kept_shows}
        return self.model_copy(update=deepcopy(vars(self), shows))
