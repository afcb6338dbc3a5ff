"""贯口 and 绕口令: the bot performs a piece, and then it is said in turns from memory."""

from collections.abc import Callable
from dataclasses import replace

from bot.chat.context import Refusal
from bot.chat.messages import Text
from bot.chat.replies import Button, Notice, Reply
from bot.plays.games.deck import deal
from bot.plays.games.word_game import WordGame, word_game
from bot.plays.rehearsal import prompts
from bot.plays.rehearsal.matching import Match, compare
from bot.plays.rehearsal.pace import pace
from bot.safety.listener import Heard
from models.text import simplified
from persona.game_material import Patter, patter

_FOR_NO_SLIP = 3
_QUICK = (4, 5, 6)  # syllables a second, each worth a point


def _asked_for(text: str) -> tuple[str, list[str]]:
    """The longest title, topic or form that `text` names, and the pieces that go by it."""
    named = {title: (title, piece.form, *piece.topics) for title, piece in patter().items()}
    found = (name for names in named.values() for name in names if name in simplified(text))
    name = max(found, key=lambda name: (name not in ("贯口", "绕口令"), len(name)), default="")
    return name, [name] if name in named else [t for t, names in named.items() if name in names]


class Patters(WordGame):
    """The place is 0 while the piece is being learned. The players have its even lines."""

    name = "patter"

    @staticmethod
    def argument_in(request: str) -> str:
        return _asked_for(request)[0]

    @property
    def on(self) -> bool:
        return super().on and self.state.item in patter()

    @property
    def piece(self) -> Patter:
        return patter()[self.state.item]

    def begin(self, argument: str) -> None:
        name, titles = _asked_for(argument)
        if argument and not titles:
            raise Refusal("patter_unknown", titles="、".join(patter()))
        level = self.state.level
        titles = titles or [title for title, piece in patter().items() if piece.level == level]
        dealt = (deal(self.ctx, f"patter.{name or level}", titles) for _ in range(2))
        title = next((title for title in dealt if title != self.state.item), titles[0])
        if name and name not in (title, patter()[title].form):
            self.tell("patter_like", name=name)
        self.set(title)

    def pose(self) -> None:
        piece, place = self.piece, self.state.place
        self.gap()
        if place:
            self.say(piece.lines[place - 1])
            self.tell("patter_turn", number=place + 1, count=len(piece.lines))
            return
        self.tell("patter_title", title=piece.title, form=piece.form, stars="★" * piece.level)
        self.say(piece.opening)
        self.card.notices += [Notice(text=line) for line in piece.lines]
        self.say_aloud("，".join(piece.lines))
        self.say(piece.tag)
        self.tell("patter_learn")

    def is_material(self) -> bool:
        return (match := self._match()).accepted and not match.added

    def is_sure_attempt(self) -> bool:
        return self._match().accepted or self._whole().related

    def may_be_attempt(self, heard: Heard) -> bool:
        """While it is being learned, whatever its one player says means that they are ready."""
        return self._match().related or not (self.state.place or self.among_talk)

    def attempt(self) -> None:
        match, place = self._match(), self.state.place
        if not match.accepted and self._whole().related:
            return self._score_whole()
        if self.ctx.event.seconds and match.accepted:
            self.tell("pace", **pace(self.ctx.event, match)._asdict())
        if not place:
            self._hide()
            self.state.helped = match.accepted  # it was still in view
        if match.accepted:
            self.score(self.piece.level + 1)
            self._go_on()
        elif place:
            self.state.helped = True
            blanked = prompts.with_blanks(self.piece.lines[place], match.missing)
            self.miss(
                "patter_slip" if match.related and match.missing else "patter_other", text=blanked
            )
        else:
            self.pose()
        return None

    def hint(self) -> None:
        if not self.state.place:
            return self._ready()
        degrees = prompts.by_degrees(self.piece.lines[self.state.place])[:-1]
        self.state.hints, self.state.helped = self.state.hints + 1, True
        self.pose()
        return self.tell("hint_given", text=degrees[min(self.state.hints, len(degrees)) - 1])

    def give_up(self) -> None:
        if not self.state.place:
            return self.begin("")
        self.state.helped = True
        self.tell("patter_line", text=self.piece.lines[self.state.place])
        return self._go_on()

    def actions(self) -> dict[str, Callable[[], None]]:
        return super().actions() | {"ready": self._ready}

    def _ready(self) -> None:
        if not self.state.place:
            self._hide()
        self.pose()

    def buttons(self) -> list[Button]:
        hint, give_up, *rest = super().buttons()
        learning = [self.button("ready", "ready"), self.button("another", "pass", "/pass")]
        return [*([hint, give_up] if self.state.place else learning), *rest]

    def _match(self) -> Match:
        line = self.piece.lines[self.state.place or 1]
        match = compare(self.ctx.event.text, line, "normal")
        return replace(match, accepted=match.accepted and match.end == len(line))

    def _whole(self) -> Match:
        """Aloud, the whole piece may be said in one breath."""
        said = self.ctx.event.text if self.ctx.event.seconds else ""
        text = "，".join(self.piece.lines)
        match = compare(said, text, "normal")
        return match if match.end == len(text) else replace(match, share=0, accepted=False)

    def _score_whole(self) -> None:
        match, text = self._whole(), "，".join(self.piece.lines)
        said = pace(self.ctx.event, match)
        self.tell("pace", **said._asdict())
        if match.missing:
            self.tell("patter_line", text=prompts.with_brackets(text, match.missing))
        if not match.accepted:
            return self.remark("miss")
        lines, quick = len(self.piece.lines) // 2, sum(said.speed >= s for s in _QUICK)
        self.score(round(said.accuracy * lines * (self.piece.level + 1)) + quick)
        self.remark("patter.helped" if match.missing else "patter.clean")
        return self.begin("")

    def _hide(self) -> None:
        covered = Reply.plain(self.ctx.phrase("patter_hidden", title=self.state.item))
        self.ctx.outcome.replies.append(covered.model_copy(update={"edit_key": self.state.card}))
        self.state.place = 1

    def _go_on(self) -> None:
        state = self.state
        state.place, state.hints = state.place + 2, 0
        if state.place < len(self.piece.lines):
            return self.pose()
        self.remark("patter.helped" if state.helped else "patter.clean")
        if not state.helped:
            self.score(_FOR_NO_SLIP)
        return self.begin("")


PATTER = word_game(
    Patters,
    Text("贯口绕口令", "Patter"),
    Text("背贯口、绕口令", "Learn patter and tongue twisters"),
)
