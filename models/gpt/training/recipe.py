"""How the bundled network is made, in three stages."""

import logging
import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, chain, count
from pathlib import Path
from random import Random
from typing import Any

import torch

from models.corpus.assemble import Split
from models.dialogue import Dialogue
from models.gpt import base
from models.gpt.training import heard
from models.gpt.training.examples import Examples, Shares
from models.gpt.training.export import export
from models.gpt.training.judged import Judged, judged_examples
from models.gpt.training.network import Network, base_vocabulary
from models.gpt.training.rows import ROWS, Example, pack
from models.gpt.training.trainer import Trainer
from models.gpt.training.validation import validate

PEAK_RATE = 1.2e-3
_SCRIPTS = Shares(topic=0.4)
_EXCHANGES = Shares(topic=0.15, joined=0.5, retrieval=0.9, verdict=0.3, blanks=0.05)
_SEEN_ENOUGH = 5

Group = list[Example]
"""Examples that stay together when a stage is shuffled."""

log = logging.getLogger(__name__)


class Recipe:
    def __init__(
        self,
        scripts: Split,
        everyday: Split,
        comments: Sequence[heard.Labelled],
        out: Path,
        scale: float = 1.0,
        layers: int = base.LAYERS,
    ) -> None:
        self._scripts, self._everyday, self._comments = scripts, everyday, comments
        self._out, self._scale = out, scale
        torch.manual_seed(0)
        self.vocabulary = base_vocabulary()
        self.network = Network(self.vocabulary, layers)
        self.network.accelerate()
        self.trainer = Trainer(self.network, out / "checkpoints")
        self._marked = [d for d in everyday.train if any(turn.move for turn in d.turns)]
        self._unmarked = [d for d in everyday.train if not any(turn.move for turn in d.turns)]

    def learn_dialogue(self) -> None:
        """Scripts, the exchanges that have no moves marked, and offensive comments."""
        rng = Random("dialogue")
        groups = [
            *self._passes(self._scripts.train, _SCRIPTS, 0.3, rng),
            *self._passes(self._unmarked, _EXCHANGES, 0.85, rng),
            *self._lines(self._comments, 6000, rng),
        ]
        self._fit("dialogue", groups, rng, lambda done: PEAK_RATE * (1 - done / 4))

    def _passes(
        self, dialogues: Sequence[Dialogue], shares: Shares, passes: float, rng: Random
    ) -> list[Group]:
        examples = Examples(self.vocabulary, dialogues)
        groups: list[Group] = []
        for number in range(math.ceil(passes * self._scale)):
            epoch = examples.epoch(rng, shares, number)
            groups += epoch[: math.ceil(len(epoch) * (passes * self._scale - number))]
        return groups

    def _lines(self, lines: Sequence[heard.Labelled], wanted: int, rng: Random) -> list[Group]:
        drawn = _sample(lines, math.ceil(wanted * self._scale), rng)
        return [[example] for example in heard.heard_examples(self.vocabulary, drawn, rng)]

    def _fit(
        self, stage: str, groups: list[Group], rng: Random, rate: Callable[[float], float]
    ) -> None:
        rng.shuffle(groups)
        self.trainer.fit(stage, pack(chain.from_iterable(groups)), rate)


def _sample(items: Sequence[Any], wanted: int, rng: Random) -> list[Any]:
    """No item comes twice until all have come once."""
    whole, rest = divmod(wanted, len(items)) if items else (0, 0)
    return [*list(items) * whole, *rng.sample(items, rest)]
