"""The draft: candidates from the generator and from the nearest everyday lines, ranked."""

import logging
from collections.abc import Sequence
from random import Random

from bot.config import Sampling
from bot.selection.ranking import Ranked, rank
from bot.selection.recall import Recall, echoes
from models.dialogue import Dialogue, Role
from models.generator import Candidate, Draw, Generator, Prompt

_FEWEST = 2
_RECALLED = 7

log = logging.getLogger(__name__)


class Drafter:
    def __init__(
        self, generator: Generator, sampling: Sampling, everyday: Sequence[Dialogue] = ()
    ) -> None:
        self.generator = generator
        self._sampling = sampling
        self._everyday = everyday
        self._memories: dict[Role, Recall] = {}
        self._busy: list[None] = []  # one entry for each thread that is drafting

    def draft(self, prompt: Prompt, rng: Random, offered: Sequence[Candidate] = ()) -> list[Ranked]:
        """Best first. Under load it draws fewer, so that nobody waits; if the model fails, none."""
        self._busy.append(None)
        try:
            wanted = self._sampling.candidates
            count = max(wanted // len(self._busy), min(wanted, _FEWEST))
            draw = Draw(
                count, self._sampling.temperature, self._sampling.top_p, rng.getrandbits(31)
            )
            offered = offered if self._everyday else ()
            recalled = self._recall(prompt, _RECALLED * count // wanted)
            return rank(self.generator.draw(prompt, draw, [*offered, *recalled]), prompt)
        except Exception as error:
            log.error("The generator failed (%s).", type(error).__name__)
            return []
        finally:
            self._busy.pop()

    def _recall(self, prompt: Prompt, count: int) -> list[Candidate]:
        if (
            not prompt.turns
            or not self._everyday
            or (prompt.role == "dou" and not prompt.direction)
        ):
            return []
        if prompt.role not in self._memories:
            self._memories[prompt.role] = Recall(self._everyday, prompt.role)
        nearest = self._memories[prompt.role].replies(prompt.turns, count)
        return [*echoes(prompt.turns), *nearest] if prompt.role == "peng" else nearest
