"""One event being played out in one room: what all of its handlers need."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random

from bot.chat.events import Button, Event, Kind, Reply
from bot.chat.messages import phrase
from bot.chat.resources import Resources
from bot.chat.room import Room, Seat, Show
from bot.plays.crosstalk.performer import Performer, Take
from bot.selection.ranking import Ranked
from bot.studies.assignment import Study


class Refusal(Exception):
    """Ends an event's handling with a notice."""

    def __init__(self, key: str, **values: object) -> None:
        self.key, self.values = key, values


@dataclass
class Outcome:
    """What an event leaves to be sent and stored, besides the room itself."""

    replies: list[Reply] = field(default_factory=list)
    candidates: list[Ranked] = field(default_factory=list)
    blocked: int = 0
    erase_chat: bool = False
    erase_ratings: bool = False
    rating: tuple[str, str, int] | None = None
    """A show's id, a scale, and the user's score."""
    withdrawn: str = ""
    """A show to take out of the study."""
    link: str | None = None
    """The room's new projector token, or "" to revoke it."""


@dataclass
class EventContext:
    room: Room
    event: Event
    resources: Resources
    performers: Mapping[str, Performer]
    """By arm of the study; "" is the everyday one."""
    study: Study | None
    rng: Random
    outcome: Outcome = field(default_factory=Outcome)
    reply: Reply = field(default_factory=Reply)

    @property
    def performer(self) -> Performer:
        show = self.room.show
        return self.performers.get(show.arm if show else "", self.performers[""])

    @property
    def show(self) -> Show:
        if self.room.live is None:
            raise Refusal("no_show")
        return self.room.live

    def phrase(self, key: str, **values: object) -> str:
        return phrase(self.event.language, key, **values)

    def tell(self, key: str, **values: object) -> None:
        self.reply.notice = f"{self.reply.notice}\n{self.phrase(key, **values)}".strip()

    def toast(self, key: str, **values: object) -> None:
        self.tell(key, **values)
        self.reply.toast = True

    def button(self, key: str, kind: Kind, text: str = "") -> Button:
        return Button(label=self.phrase(key), kind=kind, text=text)

    def perform(self, take: Take) -> None:
        """Say a line: in the show if one is on, and in the reply."""
        self.reply.lines.append(self.room.live.add(take.line) if self.room.live else take.line)
        self.outcome.candidates = take.candidates

    def seat(self) -> Seat:
        """The sender, under a name that is safe to say."""
        name = re.sub(r"[@/\s]+", " ", self.event.name).strip()[:24]
        rude = not name or self.resources.guard.reason(name)
        return Seat(
            user=self.event.user, name=self.phrase("friend") if rude else name, since=self.event.at
        )

    def require_admin(self) -> None:
        if self.event.group and not self.event.admin:
            raise Refusal("admins_only")

    def require_performer(self) -> None:
        """In a group, a show that people are playing is theirs to steer."""
        event, show = self.event, self.room.live
        if event.group and show and show.seats and not (event.admin or show.part_of(event.user)):
            raise Refusal("performers_only")
