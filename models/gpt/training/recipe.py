"""How the bundled network is made: dialogue, then marked exchanges, then judged candidates.

Every stage mixes its tasks, so that none is forgotten.
"""

import logging
import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import accumulate, chain
from pathlib import Path
from random import Random
from typing import Any

import torch

from models.corpus.assemble import Split
from models.dialogue import Dialogue
from models.gpt import base
from models.gpt.replies import replies_in
from models.gpt.training import heard
from models.gpt.training.alike import alike_examples, read_alike
from models.gpt.training.couplets import couplet_examples
from models.gpt.training.examples import Examples, Shares
from models.gpt.training.export import export, index_replies
from models.gpt.training.judged import Judged, judged_examples
from models.gpt.training.material import Material
from models.gpt.training.network import Network, base_vocabulary
from models.gpt.training.rows import Example, batches, pack
from models.gpt.training.trainer import Trainer
from models.gpt.training.validation import validate
from models.labels import HARMLESS

_PEAK_RATE = 1.2e-3
_SCRIPTS = Shares(topic=0.4, verdict=0.05)
_EXCHANGES = Shares(topic=0.15, joined=0.5, retrieval=0.9, verdict=0.3, blanks=0.05)
_SEEN_ENOUGH = 5
_RUN_TOGETHER = 1200
_FIRST_DOUBLING = 1000  # exchanges
# A short run cuts the labelled lines less than the dialogue, since safety rests on them, and cuts
# the reply index least.
_LABELS_SPARED, _INDEX_SPARED = 2.5, 5
CLASSIFIER_LAYERS = 8

Group = list[Example]
"""Examples that stay together when a stage is shuffled."""

log = logging.getLogger(__name__)


class Recipe:
    def __init__(
        self,
        scripts: Split,
        everyday: Split,
        comments: Sequence[heard.Labelled],
        material: Material,
        out: Path,
        scale: float = 1.0,
        layers: int = base.LAYERS,
    ) -> None:
        self._scripts, self._everyday, self._comments = scripts, everyday, comments
        self._material, self._out, self._scale = material, out, scale
        self._label_scale = max(scale, min(scale * _LABELS_SPARED, 1))
        self._index_share = min(scale * _INDEX_SPARED, 1)
        torch.manual_seed(0)
        self.vocabulary = base_vocabulary()
        self.network = Network(self.vocabulary, layers)
        self.network.accelerate()
        self.trainer = Trainer(self.network, out / "checkpoints")
        self._marked = [d for d in everyday.train if any(turn.move for turn in d.turns)]
        self._unmarked = [d for d in everyday.train if not any(turn.move for turn in d.turns)]

    def train_generator(self, judged: Sequence[Judged]) -> None:
        self.learn_dialogue()
        self.learn_moves()
        self.learn_verdicts(judged)
        self.export_generator(judged=len(judged))

    def train_classifier(self) -> None:
        rng = Random("classifier")
        groups = [*self._written(2, rng), *self._unwritten(9000, 5000, rng)]
        self._fit("classifier", groups, rng, lambda done: _PEAK_RATE / 2 * (1 - done))
        sample = [example for [example] in groups[:200]]
        export(self.network, self.vocabulary, "", sample, {"scale": self._scale}, self._out)

    def learn_dialogue(self) -> None:
        """Scripts, the exchanges that have no moves marked, and offensive comments."""
        rng = Random("dialogue")
        groups = [
            *self._passes(self._scripts.train, _SCRIPTS, 0.25, rng),
            *self._passes(self._unmarked, _EXCHANGES, 0.35, rng),
            *self._lines(self._comments, 3000, rng),
        ]
        self._fit("dialogue", groups, rng, lambda done: _PEAK_RATE * (1 - done / 12))

    def learn_moves(self) -> None:
        rng = Random("moves")
        groups = [
            *self._passes(self._marked, _EXCHANGES, 1, rng),
            *self._passes(self._unmarked, _EXCHANGES, 0.05, rng),
            *self._passes(self._scripts.train, _SCRIPTS, 0.08, rng),
            *self._written(1.5, rng),
            *self._alike(2, rng),
            *self._unwritten(8000, 6000, rng),
            *self._routines(2000, 6000, rng),
            *self._couplets(3, rng),
        ]
        self._fit("moves", groups, rng, lambda done: _PEAK_RATE * (0.85 - 0.6 * done))

    def learn_verdicts(self, judged: Sequence[Judged]) -> None:
        rng = Random("verdicts")
        some = _sample(judged, math.ceil(len(judged) * self._label_scale), rng)
        groups = [
            *([example] for example in judged_examples(self.vocabulary, some, rng)),
            *self._passes(self._marked, _EXCHANGES, 0.1, rng),
            *self._passes(self._scripts.train, _SCRIPTS, 0.02, rng),
            *self._written(1, rng),
            *self._alike(1, rng),
            *self._unwritten(3000, 4500, rng),
            *self._routines(1500, 4000, rng),
            *self._couplets(2, rng),
        ]
        self._fit("verdicts", groups, rng, lambda done: _PEAK_RATE * 0.3 * (1 - done))

    def export_generator(self, **counts: int) -> None:
        run: dict[str, Any] = {"scale": self._scale, **counts}
        for name, split in (("scripts", self._scripts), ("everyday", self._everyday)):
            run[name] = {
                "dialogues": len(split.train),
                "characters": sum(len(turn.text) for d in split.train for turn in d.turns),
                "validation": self._validate(split.validation),
            }
        log.info("Trained: %s", run)
        dialogues = [*self._scripts.train, *self._everyday.train]
        seen = Counter(char for d in dialogues for turn in d.turns for char in turn.text)
        practised = sorted(char for char, count in seen.items() if count >= _SEEN_ENOUGH)
        rng = Random(0)
        some = Examples(self.vocabulary, [*self._scripts.train[:3], *self._everyday.train[-40:]])
        sample = [*chain.from_iterable(some.epoch(rng, _EXCHANGES))][:24]
        sample += heard.heard_examples(self.vocabulary, _sample(heard.read_written(), 30, rng), rng)
        export(self.network, self.vocabulary, practised, sample, run, self._out)
        exchanges = self._everyday.train[: math.ceil(len(self._everyday.train) * self._index_share)]
        index_replies(self._out, replies_in(exchanges))

    def _validate(self, dialogues: Sequence[Dialogue]) -> dict[str, float]:
        some = dialogues[: math.ceil(min(len(dialogues), 400) * self._scale)]
        groups = Examples(self.vocabulary, some).epoch(Random(0), Shares(retrieval=1))
        return validate(self.network, [*chain.from_iterable(groups)][:400])

    def _passes(
        self, dialogues: Sequence[Dialogue], shares: Shares, passes: float, rng: Random
    ) -> list[Group]:
        examples = Examples(self.vocabulary, dialogues)
        groups: list[Group] = []
        for number in range(math.ceil(passes * self._scale)):
            epoch = examples.epoch(rng, shares, number)
            groups += epoch[: math.ceil(len(epoch) * (passes * self._scale - number))]
        return groups

    def _written(self, passes: float, rng: Random) -> list[Group]:
        written = heard.read_written()
        written += heard.run_together(written, _RUN_TOGETHER, rng)
        return self._lines(written, round(len(written) * passes), rng)

    def _alike(self, passes: int, rng: Random) -> list[Group]:
        written, own = read_alike(), self._material.alike
        rows = [
            *written[: math.ceil(len(written) * self._index_share)] * 2,
            *own[: math.ceil(len(own) * self._scale)],
        ]
        return [g for _ in range(passes) for g in alike_examples(self.vocabulary, rows, rng)]

    def _couplets(self, passes: int, rng: Random) -> list[Group]:
        pairs = self._material.couplets
        drawn = _sample(pairs, math.ceil(len(pairs) * passes * self._scale), rng)
        return [[example] for example in couplet_examples(self.vocabulary, drawn, rng)]

    def _routines(self, stories: int, remarks: int, rng: Random) -> list[Group]:
        return [
            *self._lines([(line, HARMLESS) for line in self._material.stories], stories, rng),
            *self._lines([(line, HARMLESS) for line in self._material.remarks], remarks, rng),
        ]

    def _unwritten(self, comments: int, harmless: int, rng: Random) -> list[Group]:
        """COLD alone teaches that any mention of a region or a sex is rude, and has no banter."""
        return [
            *self._lines(self._comments, comments, rng),
            *self._lines(heard.stage_retorts(self._scripts.train), harmless // 3, rng),
            *self._lines(heard.everyday_lines(self._marked), 2 * harmless // 3, rng),
        ]

    def _lines(self, lines: Sequence[heard.Labelled], wanted: int, rng: Random) -> list[Group]:
        drawn = _sample(lines, math.ceil(wanted * self._label_scale), rng)
        return [[example] for example in heard.heard_examples(self.vocabulary, drawn, rng)]

    def _fit(
        self, stage: str, groups: list[Group], rng: Random, rate: Callable[[float], float]
    ) -> None:
        rng.shuffle(groups)
        rows = pack(chain.from_iterable(groups))
        steps = batches(rows) if stage == "moves" else []
        seen = [*accumulate(sum(e.exchanges for row in step for e in row) for step in steps)]
        doublings = {
            bisect_left(seen, _FIRST_DOUBLING << n): _FIRST_DOUBLING << n for n in range(9)
        }
        held_out = [d for d in self._everyday.validation if any(turn.move for turn in d.turns)]

        def log_doubling(step: int) -> None:
            if steps and step in doublings:
                log.info("After %d exchanges: %s", doublings[step], self._validate(held_out))

        self.trainer.fit(stage, rows, rate, log_doubling)


def _sample(items: Sequence[Any], wanted: int, rng: Random) -> list[Any]:
    """No item comes twice until all have come once."""
    whole, rest = divmod(wanted, len(items)) if items else (0, 0)
    return [*list(items) * whole, *rng.sample(items, rest)]
