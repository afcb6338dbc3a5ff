"""The bot's lines in a show. Each kind names its sources, and the pipeline does the rest."""

import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from random import Random

from bot.chat.show import HUMAN, LONGEST_TOPIC, STAND_IN, Entry, Line, Plan, Show
from bot.plays.crosstalk import written
from bot.plays.crosstalk.author import Author
from bot.plays.crosstalk.large_lead import LargeLead
from bot.plays.crosstalk.lead import Lead, about_self
from bot.plays.crosstalk.repertoire import Repertoire
from bot.safety.policy import Concern
from bot.selection.candidate import Candidate
from bot.selection.pipeline import Pipeline, Tier
from bot.selection.sources import DRAWS, Improviser, note_failure, scripted, standing_in
from bot.selection.turn import TurnContext
from models.dialogue import Role, Turn, other
from models.errors import ModelError
from models.generator import Brief, Form, Prompt
from models.gpt.model import Model
from models.text import is_plain_chinese
from persona.card import Card
from persona.routine import Routine, RoutineForm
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

    def persona(self, show: Show) -> str:
        return show.persona if show.persona in self.cards else self.default_persona

    def card(self, show: Show) -> Card:
        return self.cards[self.persona(show)]

    @property
    def author(self) -> Author | None:
        writer, repertoire = self.improviser.writer, self.repertoire
        return (
            Author(writer, self.improviser.sampling, repertoire) if writer and repertoire else None
        )

    @property
    def stand_in(self) -> "Performer | None":
        """The same performer with the bundled model, if this one has a large one."""
        return replace(self, improviser=small) if (small := self.improviser.fallback) else None

    def prepare(self, show: Show, played: Sequence[str], rng: Random, form: Form = "duet") -> bool:
        """Plan the scene. False when it has nothing on the scene's topic."""
        if self.repertoire is None:
            return True
        if self.author:
            # A partner who has spoken first may have asked for something.
            topic = show.topic or ("" if show.story else self.repertoire.near("", played, rng)[0])
            if routine := self._write(show, topic, form, rng):
                show.topic = topic or self._topic_of(routine)
                show.plan = Plan(source="model", beats=routine.beats)
                return True
        wanted: RoutineForm | None = "trio" if "third" in show.seats else None
        wanted = "solo" if form == "solo" else wanted
        name = self.repertoire.choose(show.topic, played, rng, self.persona(show), wanted)
        if name is not None:
            self.take_up(show, name, name in played, rng)
        return name is not None

    def take_up(self, show: Show, name: str, heard: bool, rng: Random) -> None:
        """Plan one of the repertoire's routines. One that has been heard gets its other wording."""
        assert self.repertoire is not None
        routine = self.repertoire.routines[name]
        owner = None if routine.suits(self.persona(show)) else self.cards.get(routine.tellers[0])
        show.topic = show.topic or routine.topics[0]
        if heard or written.begun(show, routine):
            show.plan = written.replay(name, routine, rng.choice(self.stock.replay))
        else:
            preface = rng.choice(self.stock.borrowed).format(owner.name) if owner else ""
            show.plan = written.plan(name, routine, preface)

    def has_material(self, topic: str) -> bool:
        return self.repertoire is None or bool(self.author or self.repertoire.on(topic))

    def speak(
        self, show: Show, role: Role, rng: Random, everyday: bool = True, after_sad: bool = False
    ) -> Performed:
        """A beat of the plan, an answer about the character, or an improvised line."""
        turn = replace(self.turn(show, role, rng, everyday), after_sad=after_sad)
        if role == "dou" and show.plan_finished:
            closings = self.card(show).closings.dou
            return self._perform(turn, [scripted(closings, "persona")], aside=True)
        tiers = self._large_tiers if self.improviser.writer else self._tiers
        return self._perform(turn, tiers(show, role))

    def recite(
        self, show: Show, role: Role, rng: Random, texts: Sequence[str], source: str = "stock"
    ) -> Performed:
        """One of some scripted lines, as an aside."""
        return self._perform(self.turn(show, role, rng), [scripted(texts, source)], aside=True)

    def close(self, show: Show, role: Role, rng: Random) -> Performed:
        return self.recite(show, role, rng, getattr(self.card(show).closings, role), "persona")

    def feed(self, show: Show, rng: Random) -> Performed:
        """The Peng's line as the plan has it, when the bot plays both parts."""
        tiers = [Tier(lambda _: written.expected(show)), *self.improviser.tiers]
        return self._perform(self.turn(show, "peng", rng), tiers)

    def answer_heckle(self, show: Show, heckle: Entry, role: Role, rng: Random) -> Performed:
        """A retort to a shout from the floor is a Peng's skill, whichever part the bot has."""
        turn, shout = self.turn(show, role, rng), heckle.text
        card = self.card(show)
        turn.prompt = Prompt(
            (Turn("dou", shout),),
            "peng",
            character=card.portrait("peng"),
            move="retort",
            name=card.name,
            interrupted=show.story[-1].text if show.story else "",
        )
        turn.typed = [shout]
        performed = self._perform(turn, self.improviser.tiers, aside=True)
        changes = {"role": role, "heckle": shout, "user": heckle.user}
        if not performed.concern:
            quoted = turn.fresh(self.stock.heckle)[0].format(heckle=shout.rstrip("。！？!?"))
            opening = quoted if self._quotable(shout) else self.stock.unquoted_heckle
            source = STAND_IN if performed.line.source == STAND_IN else "ad-lib"
            changes |= {"text": opening + performed.line.text, "source": source}
        return replace(performed, line=performed.line.model_copy(update=changes))

    def hints(self, show: Show, role: Role, rng: Random, first: Sequence[str]) -> list[str]:
        """Lines that a person in `role` could say next, beginning with `first`."""
        hints = list(first)
        if len(hints) < _HINTS:
            turn = replace(self.turn(show, role, rng), typed=(), card=None)
            tiers = [*self.improviser.tiers, scripted(self.stock.fallback[role])]
            hints += [hint.text for hint in self.pipeline.select(turn, tiers, _HINTS).chosen]
        return list(dict.fromkeys(hints))[:_HINTS]

    def name_topic(self, topic: str) -> str:
        return f"“{topic}”" if self._quotable(topic) else self.stock.unquoted_topic

    def _quotable(self, text: str) -> bool:
        return is_plain_chinese(text) and not self.pipeline.listener.hear(text).doubtful

    def _tiers(self, show: Show, role: Role) -> Iterator[Tier]:
        card = self.card(show)
        if role == "dou" and show.plan:
            yield from Lead(show.plan, card, self.stock, self.improviser).tiers(show)
        if self.repertoire:
            yield Tier(partial(written.as_in_routine, self.repertoire))
            yield Tier(partial(about_self, card, self.stock))
        yield Tier(self.improviser.neutral)
        yield from self.improviser.tiers

    def _large_tiers(self, show: Show, role: Role) -> Iterator[Tier]:
        """Nothing comes before a large model. An outline that it leaves gets a holding line."""
        plan = show.plan if role == "dou" else None
        if plan:
            yield from LargeLead(show, self.improviser, partial(self._replan, show)).tiers(plan)
        else:
            yield from [Tier(self.improviser.generated)] * DRAWS
        if self.stand_in and not (plan and plan.source == "outline"):
            yield from standing_in(self.stand_in._tiers(show, role))

    def _write(self, show: Show, topic: str, form: Form, rng: Random) -> Routine | None:
        brief = Brief(topic, form, self.card(show).portrait("dou"), show.turns("dou"))
        try:
            return self.author.write(brief, rng) if self.author else None
        except ModelError as error:
            note_failure(error)
            return None

    def _replan(self, show: Show, turn: TurnContext) -> bool:
        """The beats that have been said stay, since lines refer to them by place."""
        if not (show.plan and show.story and (routine := self._write(show, "", "rest", turn.rng))):
            return False
        show.plan = Plan(source="model", beats=show.plan.beats[: show.next_beat] + routine.beats)
        if show.topic not in routine.topics:
            show.topic, show.topic_by = self._topic_of(routine), show.story[-1].user
        return True

    def _topic_of(self, routine: Routine) -> str:
        topic = routine.topics[0]
        return topic if len(topic) <= LONGEST_TOPIC and self._quotable(topic) else ""

    def turn(self, show: Show, role: Role, rng: Random, everyday: bool = True) -> TurnContext:
        turns = show.turns(role)
        if turns and turns[-1].role == role:
            turns += (Turn(other(role), "嗯。"),)  # a monologue, or a partner who has left
        card = self.card(show)
        prompt = Prompt(
            turns,
            role,
            show.topic,
            card.portrait(role),
            everyday=everyday,
            show=show.id,
            name=card.name,
        )
        since = show.scene if show.plan and show.plan.replay else 0
        said = [line.text for line in show.lines[since:] if line.source != HUMAN]
        typed = show.unanswered if everyday else ()
        return TurnContext(
            prompt, self.network, rng, typed, said=said, rejected=show.rejected, card=card
        )

    def _perform(self, turn: TurnContext, tiers: Iterable[Tier], aside: bool = False) -> Performed:
        started, role = time.perf_counter(), turn.prompt.role
        last = replace(scripted(self.stock.fallback[role]), stands_in=bool(self.stand_in))
        selection = self.pipeline.select(turn, chain(tiers, [last]))
        [chosen] = selection.chosen or [Candidate("……", "stock")]
        line = Line(
            role=role,
            text=chosen.text,
            source=STAND_IN if selection.stood_in else chosen.source,
            aside=aside,
            beat=chosen.beat,
            millis=round(1000 * (time.perf_counter() - started)),
            drawn=len(selection.candidates),
            dropped=tuple(c.dropped for c in selection.candidates if c.dropped),
        )
        return Performed(line, selection.candidates, selection.concern, turn)
