"""What a kind of play declares. docs/architecture.md shows how to add one."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from bot.chat.messages import COMMON, Messages, Text
from bot.chat.room import Room
from bot.chat.show import LONGEST_LINE
from bot.safety.policy import Concern
from bot.safety.repetition import RepetitionRule, repetition
from models.labels import Label

if TYPE_CHECKING:
    from bot.chat.context import EventContext

Action = Callable[["EventContext"], None]


@dataclass(frozen=True)
class Input:
    """What a command does with the text that a person typed. The safety policy sees it first."""

    longest: int = LONGEST_LINE
    required: bool = False
    public: bool = False
    """It is put before the room, as a heckle or a topic is, so any doubt refuses it."""
    keep: Callable[["EventContext", Concern], None] | None = None
    """Records a sad line, which the policy then answers in place of the command."""
    text: Callable[[str], str] = str
    """Picks the person's words out of the event's text."""
    ignored: Callable[["EventContext"], bool] = lambda ctx: False
    """Whether it is chatter that the command will not use. Only distress is then answered."""
    quoted: Callable[["EventContext"], bool] = lambda ctx: False
    """Whether it is a script's words, and not the person's own. The policy then leaves it alone,
    and the command must limit and filter it."""


KEY = Input(text=lambda _: "")
"""For text that nobody has typed, such as a button's, which names what is stored already."""


@dataclass(frozen=True)
class Command:
    """Handles the events whose `kind` is `name`."""

    name: str
    run: Action
    help: Text | None = None
    """Its row in Telegram's menu and in /help. Without one it is not listed."""
    input: Input = field(default_factory=Input)
    needs_model: bool = False
    """It waits for a model thread, and shows the typing indicator."""
    needs_rank: bool = False
    """It reads `Event.admin`, which in a Telegram group costs a request."""
    audience: Literal["tap", "text"] | None = None
    """The web audience may send it, under the rate limit for button presses or for text. In a
    Telegram group its notices go on the board."""
    by_players: bool = False
    """Whoever sends it is playing, so it keeps its place in the queue. In a Telegram group its
    notices go on the board, and only replies with an `edit_key` are messages of their own."""
    instant: bool = False
    """It only votes or rates, so it is handled on arrival. Changes to the room are not saved."""
    always_answered: bool = False
    """It is answered even in a flood."""
    largest_file: int = 0
    """A file of up to this many bytes is fetched for it, into `Event.file`."""


@dataclass(frozen=True)
class Alias:
    """A slash command that stands for another kind of event."""

    name: str
    expand: Callable[[str], tuple[str, str]]
    """From what follows the command to the event's kind and text."""
    help: Text | None = None


@dataclass(frozen=True)
class Play:
    """Its state is a pydantic model of its own: see `EventContext.state`.

    Plays may share a name, such as `say` (any plain line), `hint` or `end`. The event then goes to
    the room's active play.
    """

    name: str
    """The key of its stored state, so it never changes."""
    title: Text
    commands: Sequence[Command | Alias]
    """Typed as /name, or sent by a button. The first one opens the play."""
    buttons: Sequence[Command] = ()
    """Sent by a button or a platform, and never typed."""
    signals: Sequence[Command] = ()
    """Sent only by the service: `left`, when a member leaves the group, and `late`, when a reply
    has only now been delivered."""
    timers: Sequence[Command] = ()
    """Sent once when a time set by `EventContext.set_timer` comes, even across restarts."""
    messages: Messages = COMMON
    repetition: RepetitionRule = repetition
    asked_as: Label | None = None
    """The label of a plain request that opens it."""
    argument_in: Callable[[str], str] = lambda request: ""
    """Picks the text for its first command out of that request."""
    game: bool = False
    """It is offered under /games, and the audience's page sends it what is typed as `answer`."""
    secret: bool = False
    """In a Telegram group, a button of kind `answer` opens the private chat, and lines typed there
    come here as events of that kind."""
    held_since: Callable[[Room, str], float | None] = lambda room, user: None
    """If people other than this user are in the middle of it, when one of them last moved."""
    welcome: Action | None = None
    """Its part of the answer to /start. Without one, it gets a button, unless it is a game."""
    performers: Callable[[Room], Collection[str]] = lambda room: ()
    """The users whose events go first. While there are any, all others are the audience."""
    board: Action | None = None
    """Adds its tallies to `ctx.reply`, which is the board."""
    after: Action | None = None
    """Runs after each of its commands, or after the safety policy's answer in its place."""
    forget: Callable[[Any, str], Any] | None = None
    """Its stored state without what a user said. Without this, or if it returns None, the whole
    state is dropped."""
