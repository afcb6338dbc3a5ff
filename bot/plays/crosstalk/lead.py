"""The Dou with a plan: answers what the Peng really said, and then says the next beat."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from bot.chat.show import STAND_IN, Plan, Show
from bot.plays.crosstalk import answers, memory
from bot.plays.crosstalk.merit import LANDED, merit
from bot.safety.repetition import likeness
from bot.selection.candidate import Candidate
from bot.selection.filter import finished
from bot.selection.phrases import Phrases
from bot.selection.pipeline import Tier
from bot.selection.sources import Improviser
from bot.selection.turn import TurnContext
from persona.card import Card
from persona.routine import Beat
from persona.stock import Stock

_BEATS_TRIED = 3
_CATCHPHRASE_SHARE = 0.25
_AS_EXPECTED = 0.4  # likeness to the written Peng's line
_GUESSED = 1.0  # nearness to a fork's guesses, in meaning and in wording together
_A_GUESS = 0.4
_SURELY_UNHAPPY = 0.9  # a Peng's retort is often much like a complaint
_LINES_BETWEEN_PRAISE = 4


def about_self(card: Card, stock: Stock, turn: TurnContext) -> list[Candidate]:
    """The card's answer, if a person asked about the character."""
    asked = [text for label, text in stock.about.items() if turn.heard.chance(label) > 0.6]
    facts = {"name": card.name, **dict(card.facts)}
    return [Candidate(text.format(**facts), "persona") for text in asked if turn.typed]


@dataclass(frozen=True)
class Lead:
    plan: Plan
    card: Card
    stock: Stock
    improviser: Improviser

    def tiers(self, show: Show) -> list[Tier]:
        """A beat that is filtered is skipped."""
        beats = range(show.next_beat, len(self.plan.beats))[:_BEATS_TRIED]
        if self.plan.source != "outline":
            return [Tier(partial(self._written, at)) for at in beats]
        tiers = self.improviser.tiers
        return [Tier(partial(self._outlined, at, t), t.scored) for at in beats for t in tiers]

    def _outlined(self, at: int, tier: Tier, turn: TurnContext) -> list[Candidate]:
        directed = replace(turn, prompt=replace(turn.prompt, direction=self.plan.beats[at].say))
        return [replace(candidate, beat=at) for candidate in tier.source(directed)]

    def _written(self, at: int, turn: TurnContext) -> list[Candidate]:
        """Beat `at` after each of the things that could come before it, and then after nothing."""
        beat = self.plan.beats[at]
        wordings = [*filter(None, (beat.say, beat.again))]
        replies = [t.text for t in turn.prompt.turns if t.role == "peng"]
        if beat.fork and _guessed(turn, beat, replies):
            wordings.insert(0, beat.fork.say)
        unheard = [w for w in wordings if not any(w in line for line in turn.rejected)]
        before = self._before(turn, at) if unheard else self._own(*self.stock.no_other_wording)
        return [
            replace(lead_in, text=lead_in.text + say, beat=at)
            for say in unheard or wordings
            for lead_in in [*before, *self._own("")]
        ]

    @property
    def _source(self) -> str:
        """A large model's plan is said as written only in that model's place."""
        return STAND_IN if self.plan.source == "model" else self.plan.source

    def _own(self, *texts: str) -> list[Candidate]:
        return [Candidate(text, self._source) for text in texts]

    def _before(self, turn: TurnContext, at: int) -> list[Candidate]:
        """Ways to take the Peng's line, best first."""
        if at == 0:
            return self._own(*filter(None, [self.plan.preface]), *turn.fresh(self.card.openings))
        stock, heard, last = self.stock, turn.heard, self.plan.beats[at - 1]
        resume = turn.fresh(stock.resume)[0]
        expected = likeness(heard.text, last.expects) >= _AS_EXPECTED
        if heard.leans_on_slight:
            return []
        if heard.doubtful and not expected:
            return self._own(turn.fresh(stock.neutral)[0] + resume)
        if at == len(self.plan.beats) - 1 or not turn.typed:
            return []  # nothing steps on a punch line
        if about := about_self(self.card, stock, turn):
            return self._own(about[0].text + resume)
        if told := memory.told(turn.network, heard):
            noted = turn.fresh(stock.remember[told.label])[0].format(told.subject)
            return [Candidate(noted + resume, "ad-lib", strict=True)]
        if expected:
            return self._praise(turn, last)
        if any(_guessed(turn, beat, [heard.text]) for beat in self.plan.beats[at:]):
            return self._own(*turn.fresh(stock.guess))
        return self._reaction(turn, at)

    def _reaction(self, turn: TurnContext, at: int) -> list[Candidate]:
        stock, last = self.stock, self.plan.beats[at - 1]
        match turn.heard.label:
            case "go-on":
                phrase = turn.fresh(self.card.catchphrases)[0]
                due = turn.rng.random() < _CATCHPHRASE_SHARE and not turn.said_before(phrase)
                return self._own(phrase) if due else []
            case "doubt":
                return self._own(last.doubt) if last.doubt else self._own(*turn.fresh(stock.doubt))
            case "agreement" | "praise":
                return self._own(last.agreement)
            case "silence":
                return self._own(last.silence)
            case "complaint" | "confusion" as label if turn.heard.chance(label) >= _SURELY_UNHAPPY:
                return self._own(*turn.fresh(getattr(stock, label)))
            case _:
                return [*self._answers(turn, at)]

    def _answers(self, turn: TurnContext, at: int) -> Iterator[Candidate]:
        for option in answers.ranked(turn, self.plan, at, self.stock):
            if option.source == "next":  # the beat itself is the answer
                yield from self._praise(turn, self.plan.beats[at - 1])
                return
            source = "everyday" if option.source == "everyday" else self._source
            yield replace(option, text=finished(option.text), source=source)

    def _praise(self, turn: TurnContext, last: Beat) -> list[Candidate]:
        """For a Peng who has landed a line, unless they have just had some."""
        recent = turn.said[-_LINES_BETWEEN_PRAISE:]
        if turn.asked or any(line.startswith(self.stock.landed) for line in recent):
            return []
        landed = merit(turn.network, last.say, turn.heard, last.expects) >= LANDED
        return self._own(turn.fresh(self.stock.landed)[0]) if landed else []


def _guessed(turn: TurnContext, beat: Beat, lines: list[str]) -> bool:
    if beat.fork is None:
        return False
    guesses = Phrases(turn.network, [beat.fork.guesses])
    near = (line for line in lines if guesses.meaning(line) + guesses.wording(line) >= _GUESSED)
    readings = (stretch for line in near for stretch in turn.network.labels(line))
    return any(chances.get("guess", 0) >= _A_GUESS for chances in readings)
