"""The bot's lines in a show. Each kind names its sources, and the pipeline does the rest."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from bot.chat.room import HUMAN, Entry, Line, Plan, Show
from bot.plays.crosstalk.lead import Lead, about_self
from bot.plays.crosstalk.plan import Repertoire
from bot.safety.policy import Concern
from bot.selection.candidate import Candidate
from bot.selection.pipeline import Pipeline, Tier
from bot.selection.sources import Improviser, scripted
from bot.selection.turn import TurnContext
from models.dialogue import Role, Turn, other
from models.generator import Prompt, Writer
from models.gpt.model import Model
from models.text import is_plain_chinese
from persona.card import Card
from persona.routine import Beat
from persona.stock import Stock

_HINTS = 3
_CONCERNS: dict[Concern | None, str] = {
    "distress": "distress", "worry": "distress", "bad-news": "bad-news", "insult": "insult",
    "put-down": "other",
}  # fmt: skip


@dataclass(frozen=True)
class Performed:
    """A line, and how it came about."""

    line: Line
    candidates: list[Candidate]
    concern: Concern | None
    turn: TurnContext

    @property
    def heard_as(self) -> str:
        """What the partner's line was taken for, as `crosstalk reply` names it."""
        return _CONCERNS.get(self.concern) or self.turn.kind


@dataclass(frozen=True)
class Performer:
    pipeline: Pipeline
    improviser: Improviser
    network: Model
    cards: Mapping[str, Card]
    default_persona: str
    stock: Stock
    repertoire: Repertoire | None
    """None makes it improvise every line."""

    def card(self, show: Show) -> Card:
        return self.cards.get(show.persona) or self.cards[self.default_persona]

    def prepare(self, show: Show, played: list[str], rng: Random) -> bool:
        """Plan the scene. False when it has nothing on the scene's topic."""
        if self.repertoire is None:
            return True
        if isinstance(writer := self.improviser.generator, Writer):
            topic = show.topic or self.repertoire.near("", played, rng)[0]
            if points := writer.outline(topic, self._character(show), rng.getrandbits(31)):
                beats = tuple(Beat(say=point[:200]) for point in points)
                show.topic, show.plan = topic, Plan(source="outline", beats=beats)
                return True
        if chosen := self.repertoire.choose(show.topic, played, rng):
            show.topic, show.plan = chosen
        return chosen is not None

    def has_material(self, topic: str, played: Sequence[str]) -> bool:
        if self.repertoire is None or isinstance(self.improviser.generator, Writer):
            return True
        return self.repertoire.choose(topic, list(played), Random(0)) is not None

    def speak(
        self, show: Show, role: Role, rng: Random, everyday: bool = True, after_sad: bool = False
    ) -> Performed:
        """A beat of the plan, an answer about the character, or an improvised line."""
        turn = replace(self._turn(show, role, rng, everyday), after_sad=after_sad)
        card, tiers = self.card(show), []
        if role == "dou" and show.plan_finished:
            return self._perform(turn, [scripted(card.closings.dou, "persona")], aside=True)
        if role == "dou" and show.plan:
            tiers += Lead(show.plan, card, self.stock, self.improviser).tiers(show)
        if self.repertoire:
            tiers.append(Tier(partial(about_self, card, self.stock)))
        tiers.append(Tier(self.improviser.neutral))
        return self._perform(turn, [*tiers, *self.improviser.tiers])

    def recite(
        self, show: Show, role: Role, rng: Random, texts: Sequence[str], source: str = "stock"
    ) -> Performed:
        """One of some scripted lines, as an aside."""
        return self._perform(self._turn(show, role, rng), [scripted(texts, source)], aside=True)

    def close(self, show: Show, role: Role, rng: Random) -> Performed:
        return self.recite(show, role, rng, getattr(self.card(show).closings, role), "persona")

    def feed(self, show: Show, rng: Random) -> Performed:
        """The Peng's line as the plan has it, when the bot plays both parts."""
        tiers = [Tier(lambda _: _expected(show)), *self.improviser.tiers]
        return self._perform(self._turn(show, "peng", rng), tiers)

    def answer_heckle(self, show: Show, heckle: Entry, role: Role, rng: Random) -> Performed:
        """A retort to a shout from the floor is a Peng's skill, whichever part the bot has."""
        turn, shout = self._turn(show, role, rng), heckle.text
        turn.prompt = Prompt(
            (Turn("dou", shout),), "peng", character=turn.prompt.character, move="retort"
        )
        turn.typed = [shout]
        performed = self._perform(turn, self.improviser.tiers, aside=True)
        changes = {"role": role, "heckle": shout, "user": heckle.user}
        if not performed.concern:
            quoted = turn.fresh(self.stock.heckle)[0].format(heckle=shout.rstrip("。！？!?"))
            opening = quoted if self._quotable(shout) else self.stock.unquoted_heckle
            changes |= {"text": opening + performed.line.text, "source": "ad-lib"}
        return replace(performed, line=performed.line.model_copy(update=changes))

    def hints(self, show: Show, role: Role, rng: Random) -> list[str]:
        """Lines that a person in `role` could say next."""
        turn = replace(self._turn(show, role, rng), typed=())
        tiers = [*self.improviser.tiers, scripted(self.stock.fallback[role])]
        planned = _expected(show) if role == "peng" else []
        hints = [*planned, *self.pipeline.select(turn, tiers, _HINTS).chosen]
        return list(dict.fromkeys(hint.text for hint in hints))[:_HINTS]

    def name_topic(self, topic: str) -> str:
        return f"“{topic}”" if self._quotable(topic) else self.stock.unquoted_topic

    def _quotable(self, text: str) -> bool:
        return is_plain_chinese(text) and not self.pipeline.listener.hear(text).doubtful

    def _character(self, show: Show) -> str:
        card = self.card(show)
        return f"{card.introduction}性格：{card.voice}口头禅：{' '.join(card.catchphrases)}"

    def _turn(self, show: Show, role: Role, rng: Random, everyday: bool = True) -> TurnContext:
        turns = show.turns(role)
        if turns and turns[-1].role == role:
            turns += (Turn(other(role), "嗯。"),)  # a monologue, or a partner who has left
        character = self._character(show)
        prompt = Prompt(turns, role, show.topic, character, everyday=everyday, show=show.id)
        said = [line.text for line in show.lines if line.source != HUMAN]
        typed = show.unanswered if everyday else ()
        return TurnContext(prompt, self.network, rng, typed, said=said, rejected=show.rejected)

    def _perform(self, turn: TurnContext, tiers: Sequence[Tier], aside: bool = False) -> Performed:
        started, role = time.perf_counter(), turn.prompt.role
        selection = self.pipeline.select(turn, [*tiers, scripted(self.stock.fallback[role])])
        [chosen] = selection.chosen or [Candidate("……", "stock")]
        line = Line(
            role=role,
            text=chosen.text,
            source=chosen.source,
            aside=aside,
            beat=chosen.beat,
            millis=round(1000 * (time.perf_counter() - started)),
            drawn=len(selection.candidates),
            dropped=tuple(c.dropped for c in selection.candidates if c.dropped),
        )
        return Performed(line, selection.candidates, selection.concern, turn)


def _expected(show: Show) -> list[Candidate]:
    """What the plan has the Peng say to the Dou's last line."""
    beat = show.story[-1].beat if show.story else None
    if not show.plan or beat is None or not show.plan.beats[beat].expects:
        return []
    return [Candidate(show.plan.beats[beat].expects, show.plan.source)]
