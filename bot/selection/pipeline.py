"""The way of every line: hear, safety policy, sources, score, filter."""

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from bot.safety import policy
from bot.safety.listener import Listener
from bot.selection import scorer
from bot.selection.candidate import Candidate
from bot.selection.filter import CandidateFilter
from bot.selection.turn import TurnContext

Source = Callable[[TurnContext], Iterable[Candidate]]


@dataclass(frozen=True)
class Tier:
    """Candidates that compete. A later tier is asked only if none of these passes."""

    source: Source
    scored: bool = False
    """If not, the candidates are tried in the order given."""
    stands_in: bool = False
    """It is asked only because a large model gave no line."""


@dataclass(frozen=True)
class Selection:
    chosen: list[Candidate]
    candidates: list[Candidate]
    concern: policy.Concern | None = None
    stood_in: bool = False


class Pipeline:
    def __init__(self, listener: Listener) -> None:
        self.listener = listener
        self.running = 0
        """How many turns are being answered."""
        self._lock = threading.Lock()

    def select(self, turn: TurnContext, tiers: Iterable[Tier], wanted: int = 1) -> Selection:
        with self._counted() as turn.load:
            turn.wanted = wanted
            *earlier, line = turn.typed or [turn.prompt.last_line]
            turn.heard = self.listener.hear(line, after="".join(earlier))

            if turn.typed and (concern := policy.concern(turn.heard, turn.after_sad)):
                answer = policy.answer(concern, turn.heard, [*turn.said, *turn.rejected], turn.rng)
                return Selection([Candidate(answer.text, answer.source)], [], concern)

            if turn.typed:
                before, said = self.listener.hear("".join(earlier)), "".join(turn.said[-1:])
                leans = policy.leans_on_slight(turn.heard, before, said)
                turn.heard = replace(turn.heard, leans_on_slight=leans)

            passing = CandidateFilter(self.listener, turn)
            seen: list[Candidate] = []
            for tier in tiers:
                candidates = list(tier.source(turn))
                if tier.scored:
                    candidates = scorer.rank(turn, candidates)
                    for candidate in candidates:
                        candidate.text = turn.voiced(candidate.text)
                seen += candidates
                if chosen := passing.first(candidates, wanted):
                    return Selection(chosen, seen, stood_in=tier.stands_in)
            return Selection([], seen)

    @contextmanager
    def _counted(self) -> Iterator[int]:
        with self._lock:
            self.running += 1
        try:
            yield self.running
        finally:
            with self._lock:
                self.running -= 1
