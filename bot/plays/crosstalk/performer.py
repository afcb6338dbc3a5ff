"""Gives the bot's next line in a show. Every line leaves through the editor."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from bot.chat.room import HUMAN, Line, Plan, Show
from bot.plays.crosstalk.lead import lead
from bot.plays.crosstalk.plan import Repertoire
from bot.plays.crosstalk.reaction import is_bad_news, is_fishing
from bot.safety.guard import Guard
from bot.selection.attempt import Attempt
from bot.selection.draft import Drafter
from bot.selection.editor import Editor
from bot.selection.ranking import Ranked
from models.dialogue import Role, Turn, other
from models.generator import Prompt, Writer
from persona.card import Card
from persona.routine import Beat
from persona.stock import Stock

_BEATS_TRIED = 3
_HINTS = 3


@dataclass(frozen=True)
class Take:
    """A line, and the candidates that it was chosen from."""

    line: Line
    candidates: list[Ranked] = field(default_factory=list)


@dataclass(frozen=True)
class Performer:
    drafter: Drafter
    guard: Guard
    cards: Mapping[str, Card]
    default_persona: str
    stock: Stock
    repertoire: Repertoire | None
    """None makes it improvise every line."""

    def card(self, show: Show) -> Card:
        return self.cards.get(show.persona) or self.cards[self.default_persona]

    def prepare(self, show: Show, heard: list[str], rng: Random) -> bool:
        """Plan the scene. False when it has nothing on the scene's topic."""
        if self.repertoire is None:
            return True
        if isinstance(writer := self.drafter.generator, Writer):
            topic = show.topic or self.repertoire.near("", heard, rng)[0]
            if points := writer.outline(topic, self._character(show), rng.getrandbits(31)):
                beats = tuple(Beat(say=point[:200]) for point in points)
                show.topic, show.plan = topic, Plan(source="outline", beats=beats)
                return True
        if chosen := self.repertoire.choose(show.topic, heard, rng):
            show.topic, show.plan = chosen
        return chosen is not None

    def speak(self, show: Show, role: Role, rng: Random, everyday: bool = True) -> Take:
        delivered = None

        def compose(attempt: Attempt) -> Ranked | None:
            nonlocal delivered
            if role == "dou" and show.plan:
                # A beat that was sent back is put off by an ad-lib; one that fails is skipped.
                beats = range(show.next_beat, len(show.plan.beats))
                for delivered in beats[: 0 if show.rejected and show.next_beat else _BEATS_TRIED]:
                    if line := lead(attempt, show.plan, delivered):
                        return line
            about = attempt.about_self() if self.repertoire else []
            # The small model cannot be trusted to tell bad news from good, nor to keep off a joke.
            sad = self.repertoire and role == "peng" and is_bad_news(attempt.heard)
            sympathy = attempt.fresh(self.stock.sympathy) if sad else []
            if attempt.touchy and everyday and not (sad or about):
                return attempt.scripted(attempt.fresh(self.stock.demurral))
            prepared = attempt.scripted(about, "persona") or attempt.scripted(sympathy)
            return prepared or attempt.improvise()

        take = self._take(show, role, rng, compose, everyday)
        take.line.beat = delivered
        return take

    def recite(
        self, show: Show, role: Role, rng: Random, texts: Sequence[str], source: str = "stock"
    ) -> Take:
        """One of some scripted lines, as an aside."""
        take = self._take(show, role, rng, lambda a: a.scripted(a.fresh(texts), source))
        take.line.aside = True
        return take

    def feed(self, show: Show, rng: Random) -> Take:
        """The Peng's line as the plan has it, when the bot plays both parts."""
        plan = show.plan

        def compose(attempt: Attempt) -> Ranked | None:
            line = attempt.scripted([_expected(show)], plan.source) if plan else None
            return line or attempt.improvise()

        return self._take(show, "peng", rng, compose)

    def name_topic(self, topic: str) -> str:
        return f"“{topic}”" if self.guard.quotable(topic) else "这个题"

    def close(self, show: Show, role: Role, rng: Random) -> Take:
        return self.recite(show, role, rng, getattr(self.card(show).closings, role), "persona")

    def answer_heckle(self, show: Show, role: Role, rng: Random) -> Take:
        def compose(attempt: Attempt) -> Ranked | None:
            echo = attempt.fresh(self.stock.heckle)[0].format(heckle=show.heckle.rstrip("。！？!?"))
            echo = echo if self.guard.quotable(show.heckle) else "台下这位，"
            # A retort to a shout from the floor is a Peng's skill, whichever part the bot has.
            prompt = Prompt((Turn("dou", show.heckle),), "peng", character=self._character(show))
            retorts = [echo + line.text for line in self.drafter.draft(prompt, rng)]
            stock = attempt.fresh(self.stock.heckle_answer)
            return attempt.scripted(retorts, "ad-lib") or attempt.scripted(stock)

        take = self._take(show, role, rng, compose)
        take.line.aside = True
        return take

    def hints(self, show: Show, role: Role, rng: Random) -> list[str]:
        """Lines that a person in `role` could say next."""
        attempt = self._attempt(show, role, rng)
        texts = [_expected(show)] if role == "peng" else []
        hints: dict[str, None] = {}
        for text in filter(None, [*texts, *(line.text for line in attempt.draft())]):
            if len(hints) < _HINTS and (line := attempt.scripted([text], "model")):
                hints[line.text] = None
        return list(hints) or attempt.fresh(self.stock.fallback[role])[:_HINTS]

    def _character(self, show: Show) -> str:
        card = self.card(show)
        return f"{card.introduction}性格：{card.voice}口头禅：{' '.join(card.catchphrases)}"

    def _attempt(self, show: Show, role: Role, rng: Random, everyday: bool = True) -> Attempt:
        card = self.card(show)
        turns = show.turns(role)
        if turns and turns[-1].role == role:
            turns += (Turn(other(role), "嗯。"),)  # a monologue, or a partner who has left
        prompt = Prompt(turns, role, show.topic, self._character(show), "", everyday, show.id)
        editor = Editor(self.guard, show, role, card)
        return Attempt(prompt, card, self.stock, self.drafter, editor, rng, self._touchy(show))

    def _touchy(self, show: Show) -> bool:
        said = [line for line in show.lines[-3:] if line.source == HUMAN]
        if not said or said[-1] is not show.lines[-1]:
            return False
        if self.guard.touchy(said[-1].text):
            return True
        deflected = any(line.text in self.stock.deflection for line in show.lines[-2:])
        following = deflected or any(self.guard.touchy(line.text) for line in said[:-1])
        return following and is_fishing(said[-1].text)

    def _take(
        self,
        show: Show,
        role: Role,
        rng: Random,
        compose: Callable[[Attempt], Ranked | None],
        everyday: bool = True,
    ) -> Take:
        started = time.perf_counter()
        attempt = self._attempt(show, role, rng, everyday)
        fallbacks = self.stock.fallback[role]
        chosen = compose(attempt) or attempt.scripted(attempt.fresh(fallbacks))
        seen = attempt.editor.seen
        line = Line(
            role=role,
            text=chosen.text if chosen else "……",
            source=chosen.source if chosen else "stock",
            millis=round(1000 * (time.perf_counter() - started)),
            drawn=len(seen),
            dropped=tuple(candidate.dropped for candidate in seen if candidate.dropped),
        )
        return Take(line, seen)


def _expected(show: Show) -> str:
    """What the plan has the Peng say to the Dou's last line."""
    beat = show.story[-1].beat if show.story else None
    return show.plan.beats[beat].expects if show.plan and beat is not None else ""
