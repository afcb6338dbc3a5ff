"""The draft: candidates from the generator and from the nearest everyday lines, ranked."""

import logging
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from random import Random

from bot.config import Sampling
from bot.performer.ranking import Ranked, rank
from bot.performer.search import Index
from models.dialogue import Dialogue
from models.generator import Candidate, Draw, Generator, Prompt
from models.text import simplified

_FEWEST = 4
_RECALLED = 6

log = logging.getLogger(__name__)


class Drafter:
    def __init__(
        self, generator: Generator, sampling: Sampling, everyday: Sequence[Dialogue] = ()
    ) -> None:
        self.generator = generator
        self._sampling = sampling
        self._everyday = everyday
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
            recalled = self._recall(prompt, _RECALLED * count // wanted)
            return rank(self.generator.draw(prompt, draw, [*offered, *recalled]), prompt)
        except Exception as error:
            log.error("The generator failed (%s).", type(error).__name__)
            return []
        finally:
            self._busy.pop()

    def _recall(self, prompt: Prompt, count: int) -> list[Candidate]:
        """What the Peng said to the everyday lines that are most like the partner's."""
        if prompt.role != "peng" or not prompt.turns or not self._everyday or not count:
            return []
        index, replies = self._replies
        hits = index.nearest(simplified(prompt.turns[-1].text), count)
        return [Candidate(replies[i], "everyday", {"nearness": near}) for i, near in hits]

    @cached_property
    def _replies(self) -> tuple[Index, list[str]]:
        pairs = [
            (heard.text, said.text)
            for dialogue in self._everyday
            if dialogue.guest != "peng"
            for heard, said in pairwise(dialogue.turns)
            if said.role == "peng"
        ]
        return Index([heard for heard, _ in pairs]), [said for _, said in pairs]
