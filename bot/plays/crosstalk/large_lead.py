"""A large model as Dou: it answers the Peng and delivers the next beat, in one line."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from bot.chat.show import Plan, Show
from bot.plays.crosstalk.author import exchanges
from bot.selection.candidate import Candidate
from bot.selection.pipeline import Tier
from bot.selection.sources import DRAWS, Improviser
from bot.selection.turn import TurnContext
from models.generator import REWRITE


@dataclass(frozen=True)
class LargeLead:
    show: Show
    improviser: Improviser
    replan: Callable[[TurnContext], bool]
    """Has the rest of the show's plan written again, and says whether it was."""

    def tiers(self, plan: Plan) -> Iterator[Tier]:
        if plan.source == "model" and not (self.show.story or self.show.rejected):
            yield Tier(lambda _: self._as_written())
        for draw in range(DRAWS):
            yield Tier(partial(self._performed, may_replan=draw == 0))

    def _as_written(self) -> list[Candidate]:
        at, plan = self.show.next_beat, self.show.plan
        return [Candidate(plan.beats[at].say, "model", beat=at)] if plan else []

    def _performed(self, turn: TurnContext, may_replan: bool) -> list[Candidate]:
        at, plan = self.show.next_beat, self.show.plan
        assert plan is not None
        prompt = replace(turn.prompt, script=exchanges(plan.beats), beat=at)
        lines = self.improviser.generated(turn, prompt)
        if any(line.text == REWRITE for line in lines):
            return self._as_written() if may_replan and self.replan(turn) else []
        source = "model" if plan.by_model else "ad-lib"
        return [replace(line, source=source, beat=at) for line in lines]
