"""One event in one room: what a command's handler reads, and where it puts its answer."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, Literal, TypeVar

from pydantic import BaseModel

from bot.chat.command_table import CommandTable
from bot.chat.events import Event
from bot.chat.replies import Notice, Reply
from bot.chat.resources import Resources
from bot.chat.room import Room, Timer
from bot.chat.show import HUMAN, LONGEST_LINE, Line, Show
from bot.chat.tallies import Tallies
from bot.plays.crosstalk.performer import Performed, Performer
from bot.plays.protocol import Play
from bot.selection.candidate import Candidate
from bot.studies.assignment import Study
from models.text import traditional

State = TypeVar("State", bound=BaseModel)


class Refusal(Exception):
    """Ends an event's handling with a notice."""

    def __init__(self, key: str, **values: Any) -> None:
        self.key, self.values = key, values
        self.play: Play | None = None
        """Whose message it is, if the event was handed over."""


@dataclass
class Outcome:
    """What an event leaves to be sent and stored, besides the room itself."""

    replies: list[Reply] = field(default_factory=list)
    candidates: list[Candidate] = field(default_factory=list)
    blocked: int = 0
    crowd: bool = False
    """The replies are to the audience, and can wait for the performers'."""
    redraw_board: bool = False
    erase_chat: bool = False
    erase_user: Literal["", "forget", "decline"] = ""
    """Either takes what the user said out of every room. One who declines keeps a live seat."""
    closed: list[str] = field(default_factory=list)
    """Tallies that are no longer needed."""
    unfinished: bool = False
    """The person's line reads like the start of a thought, so more may be on its way."""
    rating: tuple[str, str, int] | None = None
    """A show's id, a scale, and the user's score."""
    link: str | None = None
    """The room's new projector token, or "" to revoke it."""


@dataclass
class EventContext:
    room: Room
    event: Event
    play: Play
    """The play whose command is running."""
    commands: CommandTable
    resources: Resources
    performers: Mapping[str, Performer]
    """By arm of the study; "" is the one for shows outside it."""
    study: Study | None
    rng: Random
    tallies: Tallies
    now: float
    """When the event is handled, which may be well after it was sent."""
    outcome: Outcome = field(default_factory=Outcome)
    reply: Reply = field(default_factory=Reply)
    """The first message of the answer. Append any others to `outcome.replies`."""
    _state: BaseModel | None = None

    def state(self, model: type[State]) -> State:
        """The play's own state in this room. Changes to it are saved when the handler ends."""
        if not isinstance(self._state, model):
            self._state = model.model_validate(self.room.plays.get(self.play.name, {}))
        return self._state

    def replace_state(self, state: State) -> State:
        self._state = state
        return state

    def save_state(self) -> None:
        if self._state is not None:
            self.room.plays[self.play.name] = self._state.model_dump(mode="json")

    def pass_to(self, play: Play) -> "EventContext":
        """The same event and reply, for another play to go on with."""
        self.save_state()
        self._state = None
        return replace(self, play=play)

    def hand_over(self, play: Play, kind: str, text: str) -> None:
        """Runs another play's command, with text that the safety policy has already seen."""
        other = self.pass_to(play)
        other.event = self.event.model_copy(update={"kind": kind, "text": text})
        try:
            self.commands.find(kind, play.name)[1].run(other)
        except Refusal as refusal:
            refusal.play = refusal.play or play
            raise
        finally:
            other.save_state()

    def open(self, play: Play, request: str = "") -> None:
        """As its first command would, for someone who has asked for it in plain words."""
        opener = self.commands.opener(play, self.event.language)
        self.hand_over(play, opener.kind, play.argument_in(request) or opener.text)

    def set_timer(self, kind: str, at: float) -> None:
        """It replaces any other of that kind. To cancel one, take it out of `room.timers`."""
        where = self.event.model_dump(include={"group", "board", "bot", "language"})
        self.room.timers[kind] = Timer(at=at, **where)

    def require_stage(self) -> None:
        """In a group, no play breaks in on another that others are in, unless that is idle."""
        event, active = self.event, self.commands.active(self.room)
        if event.group and not event.admin and active.name != self.play.name:
            since = active.held_since(self.room, event.user)
            idle = self.resources.config.shows.idle_seat_seconds
            if since is not None and event.at - since <= idle:
                raise Refusal("busy")

    def activate(self) -> None:
        """From now on this play gets the room's plain lines, and the commands that plays share."""
        self.room.active_play = "" if self._is_default_play else self.play.name

    def deactivate(self) -> None:
        if self.room.active_play == self.play.name:
            self.room.active_play = ""

    def unrepeated(self, texts: Iterable[str], earlier: Sequence[str]) -> list[str]:
        """The `texts` that the play's repetition rule allows after the `earlier` lines."""
        return [text for text in texts if not self.play.repetition(text, earlier, self.event.text)]

    def phrase(self, key: str, **values: object) -> str:
        return self.play.messages.phrase(self.event.language, key, at=self.at_bot, **values)

    @property
    def at_bot(self) -> str:
        """What follows a command's name, for it to reach this bot in a group."""
        return self.event.bot and f"@{self.event.bot}"

    def in_script(self, text: str) -> str:
        """In the characters that the room writes. People's own words stay as they wrote them."""
        room, event, show = self.room, self.event, self.room.show or Show()
        if not room.writes_traditional(event.language):
            return text
        typed = [line.text for line in show.lines[-4:] if line.source == HUMAN]
        typed += [entry.text for entry in (*room.ballot, show.heckle) if entry and entry.user]
        typed += [seat.name for seat in show.seats.values() if event.group]
        typed += [show.topic] if show.topic_by else []
        return traditional(text, typed if event.button else [*typed, event.text[:LONGEST_LINE]])

    def tell(self, key: str, builtin: bool = False, **values: object) -> None:
        """Add a notice before the bot's lines."""
        self.reply.notices.append(Notice(text=self.phrase(key, **values), builtin=builtin))

    def cue(self, key: str, builtin: bool = False, **values: object) -> None:
        """Add a notice after the bot's lines."""
        self.reply.cues.append(Notice(text=self.phrase(key, **values), builtin=builtin))

    def toast(self, key: str, **values: Any) -> None:
        self.tell(key, **values)
        self.reply.toast = True

    def require_admin(self) -> None:
        if self.event.group and not self.event.admin:
            raise Refusal("admins_only")

    @property
    def _is_default_play(self) -> bool:
        return self.play is self.commands.plays[0]

    @property
    def show(self) -> Show:
        if self.room.live is None:
            raise Refusal("no_show")
        return self.room.live

    @property
    def performer(self) -> Performer:
        show = self.room.show
        return self.performers.get(show.arm if show else "", self.performers[""])

    def say(self, line: Line) -> None:
        """Add a line to the reply, and in crosstalk to the show that is on."""
        show = self.room.live if self._is_default_play else None
        said = self.in_script(line.text)
        as_written = line.beat is not None and line.source in ("routine", "everyday")
        line = line.model_copy(
            update={
                "traditional": "" if said == line.text else said,
                "user": line.user or ("" if as_written else self.event.user),
            }
        )
        self.reply.lines.append(show.add(line) if show else line)

    def perform(self, performed: Performed) -> None:
        self.say(performed.line)
        self.outcome.candidates = performed.candidates
