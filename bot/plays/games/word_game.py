"""What the word games share: the course of a sitting, and telling an attempt from talk."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

from pydantic import BaseModel

from bot.chat import voice
from bot.chat.context import EventContext, Refusal
from bot.chat.messages import Messages, Text
from bot.chat.replies import Button, Notice, Reply
from bot.plays.crosstalk import requests
from bot.plays.games import host, scores
from bot.plays.protocol import KEY, Command, Input, Play
from bot.safety.listener import Heard
from models.labels import GAMES, Label
from models.text import bare, canonical

MESSAGES = Messages(Path(__file__).with_name("messages.yaml"))
_LEVELS = {
    word: level
    for level, words in enumerate(("1 简单 容易 easy", "2 中等 普通 medium", "3 困难 难 hard"), 1)
    for word in words.split()
}
_LONGEST_ARGUMENT = 30
_SET_ASIDE_SECONDS = 3600
_SURE, _SURE_TO_SWITCH = 0.6, 0.8
_TALK: tuple[Label, ...] = (
    "banter", "grumble", "good-news", "greeting", "farewell", "praise", "complaint", "go-on",
    "doubt", "agreement", "silence", "confusion", "refusal", "request",
)  # fmt: skip


class Sitting(BaseModel):
    """A word game's stored state."""

    level: int = 1
    strict: bool = False
    """In a chain, only the same character will do."""
    item: str = ""
    """The riddle, upper line, idiom or title in hand."""
    earlier: list[str] = []
    place: int = 0
    """The line of a piece that is due."""
    hints: int = 0
    helped: bool = False
    """The piece has had a slip or a hint."""
    card: str = ""
    """The key of the message that set the item."""
    points: dict[str, int] = {}
    moved_at: float = 0
    daily: str = ""
    """The last riddle of the day that has been answered."""


class WordGame(ABC):
    """One event's view of a game. What it has for the whole room goes on `card`."""

    name: ClassVar[Label]

    def __init__(self, ctx: EventContext) -> None:
        self.ctx, self.state, self.card = ctx, ctx.state(Sitting), Reply()
        self.typed = bare(canonical(ctx.event.text))

    @abstractmethod
    def begin(self, argument: str) -> None:
        """`argument` is what followed the command, less any level."""

    @abstractmethod
    def is_material(self) -> bool:
        """Whether the line is the game's own and no more, and so says nothing of the person."""

    def is_sure_attempt(self) -> bool:
        """Whatever else it may sound like."""
        return self.is_material()

    @abstractmethod
    def may_be_attempt(self, heard: Heard) -> bool: ...

    @abstractmethod
    def attempt(self) -> None: ...

    @abstractmethod
    def hint(self) -> None: ...

    @abstractmethod
    def give_up(self) -> None: ...

    @abstractmethod
    def pose(self) -> None:
        """Puts the item in hand on the card, with any hints given."""

    @staticmethod
    def argument_in(request: str) -> str:
        return ""

    @property
    def on(self) -> bool:
        """Its state may have been erased, or name material that a later release lacks."""
        return self.ctx.room.active_play == self.name and bool(self.state.item)

    @property
    def set_aside(self) -> bool:
        """Talk then goes to crosstalk, and is not met with a reminder of the game."""
        return not self.on or self.ctx.now - self.state.moved_at > _SET_ASIDE_SECONDS

    @property
    def among_talk(self) -> bool:
        """Whether most lines are not meant as answers."""
        return self.ctx.event.group or self.set_aside

    def open(self) -> None:
        ctx, state = self.ctx, self.state
        ctx.require_stage()
        words = canonical(ctx.event.text).lower().split()
        argument = " ".join(word for word in words if word not in _LEVELS)
        state.level = next((_LEVELS[word] for word in words if word in _LEVELS), state.level)
        if self.set_aside:
            state.points = {}
            if not argument:
                self.remark(f"{self.name}.welcome")
                self.tell("how_in_group" if ctx.event.board else f"{self.name}_rules")
        self.begin(argument)
        ctx.activate()

    def hear(self) -> None:
        if not self.on:
            return self._leave_to_crosstalk() if self.ctx.event.kind == "say" else _no_game()
        ctx = self.ctx
        if self.is_material():
            return self.attempt()
        if (heard := ctx.resources.listener.hear(ctx.event.text)).insult:
            return None
        if self.is_sure_attempt():
            return self.attempt()
        if self._act_on(heard):
            return None
        if ctx.event.kind == "answer" or self.may_be_attempt(heard):
            return self.attempt()
        if self.set_aside:
            return self._leave_to_crosstalk()
        if ctx.event.group:
            return None
        ctx.say(host.line(ctx, host.remark(ctx, "talk")))
        ctx.cue(f"{self.name}_rules")
        return ctx.reply.offer(*self.buttons(), in_a_row=4)

    def end(self) -> None:
        ctx, points = self.ctx, self.state.points
        self.remark("farewell")
        if len(points) > 1 or (points and ctx.event.group):
            self.tell("sitting_table")
            self.card.notices += scores.table(ctx, points)
        elif points:
            self.tell("sitting_points", points=sum(points.values()))
        self.state.item = ""
        ctx.deactivate()
        self.card.offer(Button(label=ctx.phrase("other_games"), kind="games", shortcut="/games"))

    def set(self, item: str) -> None:
        state = self.state
        state.item, state.hints, state.place, state.helped = item, 0, 0, False
        self.pose()

    def score(self, points: int) -> None:
        """Each hint costs one, but a right answer is always worth something."""
        ctx, points = self.ctx, max(points - self.state.hints, 1)
        name = scores.member(ctx).name
        who = name if ctx.event.group else ctx.phrase("you")
        scores.award(ctx, ctx.event.user, points)
        total = self.state.points[ctx.event.user] = (
            self.state.points.get(ctx.event.user, 0) + points
        )
        self.tell("scored", who=who, points=points, total=total)

    def miss(self, key: str, **values: Any) -> None:
        """For the sender. A group's misses share one edited message."""
        ctx = self.ctx
        if ctx.event.board:
            ctx.tell("to", who=scores.member(ctx).name, text=ctx.phrase(key, **values))
        else:
            ctx.tell(key, **values)
            ctx.say(host.line(ctx, host.remark(ctx, "miss")))

    def tell(self, key: str, **values: object) -> None:
        self.card.notices.append(Notice(text=self.ctx.phrase(key, **values)))

    def say(self, text: str) -> None:
        self.tell("host", host=host.card(self.ctx).name, text=text)
        self.say_aloud(text)

    def say_aloud(self, text: str) -> None:
        self.card.speech.append(voice.utterance(self.ctx, text))

    def remark(self, occasion: str) -> None:
        self.say(host.remark(self.ctx, occasion))

    def gap(self) -> None:
        self.card.notices += [Notice(text="")] if self.card.notices else []

    def sounds_like_talk(self, heard: Heard) -> bool:
        return heard.chance(*_TALK) >= _SURE

    def send(self) -> None:
        """Sends the card, if anything has been put on it."""
        ctx, state = self.ctx, self.state
        if self.card.notices:
            state.card = self.card.edit_key = f"{self.name}.{ctx.rng.getrandbits(32):x}"
            state.moved_at = ctx.now
            if state.item:
                self.card.offer(*self.buttons(), in_a_row=4)
            ctx.outcome.replies.append(self.card)

    def button(self, label: str, action: str, shortcut: str = "") -> Button:
        text, label = f"{action} {self.state.card}", self.ctx.phrase(label)
        return Button(label=label, kind=f"{self.name}_button", text=text, shortcut=shortcut)

    def press(self) -> None:
        """Only the latest message's buttons act, so two people's presses do not act twice."""
        action, _, card = self.ctx.event.text.partition(" ")
        if card != self.state.card or not self.on:
            raise Refusal("gone")
        self.actions().get(action, self._next_level)()

    def actions(self) -> dict[str, Callable[[], None]]:
        return {"hint": self.hint, "pass": self.give_up, "end": self.end}

    def _next_level(self) -> None:
        self.state.level = self.state.level % 3 + 1
        self.begin("")

    def buttons(self) -> list[Button]:
        level = "easier" if self.state.level == 3 else "harder"
        return [
            self.button("hint", "hint", "/hint"),
            self.button("give_up", "pass", "/pass"),
            self.button(level, "level"),
            self.button("end", "end", "/end"),
        ]

    def _act_on(self, heard: Heard) -> bool:
        """Requests in plain words. In a group they may be talk among friends, so need buttons."""
        asked = requests.asked_for(heard)
        if self.among_talk:
            return not self.set_aside and bool(asked or heard.chance("stuck", "give-up") >= _SURE)
        if labelled := [button for button in self.buttons() if bare(button.label) == self.typed]:
            self.actions().get(labelled[0].text.partition(" ")[0], self._next_level)()
            return True
        if asked == "stop":
            self.end()
        elif heard.chance("stuck") >= _SURE:
            self.hint()
        elif asked == self.name and (named := self.argument_in(self.ctx.event.text)):
            self.begin(named)
        elif heard.chance("give-up") >= _SURE or asked in ("another", self.name):
            self.give_up()
        elif asked in GAMES and heard.chance(asked) >= _SURE_TO_SWITCH:
            requests.open_game(self.ctx, asked)
        elif asked in ("joke", "programme") or (
            asked == "topic" and not self.may_be_attempt(heard)
        ):
            self._leave_to_crosstalk()
        else:
            return False
        return True

    def _leave_to_crosstalk(self) -> None:
        ctx = self.ctx
        ctx.deactivate()
        ctx.hand_over(ctx.commands.plays[0], "say", ctx.event.text)


def word_game(game: type[WordGame], title: Text, help: Text, **more: Any) -> Play:
    def command(name: str, method: str, when_on: bool = False, **options: Any) -> Command:
        return Command(name, partial(_run, game, method, when_on), **options)

    def quoted(ctx: EventContext) -> bool:
        return (playing := game(ctx)).on and playing.is_material()

    def among_friends(ctx: EventContext) -> bool:
        return ctx.event.board and not game(ctx).set_aside

    guess = Input(required=True, quoted=quoted)
    line = replace(guess, ignored=among_friends)
    argument = Input(_LONGEST_ARGUMENT, public=True)
    return Play(
        name=game.name,
        title=title,
        messages=MESSAGES,
        game=True,
        asked_as=game.name,
        argument_in=game.argument_in,
        forget=_forget,
        commands=[
            command(game.name, "open", help=help, input=argument, needs_rank=True, **more),
            command("say", "hear", input=line, by_players=True),
            command("answer", "hear", input=guess, by_players=True, audience="text"),
            command("hint", "hint", when_on=True),
            command("pass", "give_up", when_on=True, help=Text("这题认输", "Give up on this one")),
            command("end", "end", when_on=True),
        ],
        buttons=[
            command(f"{game.name}_button", "press", input=KEY, by_players=True, audience="tap")
        ],
        signals=[Command("left", lambda ctx: None)],
    )


def _run(game: type[WordGame], method: str, when_on: bool, ctx: EventContext) -> None:
    playing = game(ctx)
    if when_on and not playing.on:
        _no_game()
    action: Callable[[], None] = getattr(playing, method)
    action()
    playing.send()


def _no_game() -> None:
    raise Refusal("no_game")


def _forget(stored: Any, user: str) -> Any:
    state = Sitting.model_validate(stored)
    state.points.pop(user, None)
    return state.model_dump(mode="json")
