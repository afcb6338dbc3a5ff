"""How the bundled model is made: scripts, then everyday exchanges, then judged samples."""

import logging
import math
from bisect import bisect
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import accumulate
from pathlib import Path
from random import Random
from typing import Any

import torch

from models.corpus.assemble import Split
from models.gpt.vocabulary import EVERYDAY
from models.training import similarity
from models.training.examples import Augment, Examples
from models.training.export import export
from models.training.judged import Judged, judged_trees
from models.training.network import Network, base_vocabulary
from models.training.rows import Tree, pack
from models.training.trainer import ROWS, Trainer, batches, losses, share, steps_in

PEAK_RATE = 1.5e-3
EVERYDAY_PASSES = 2
SCRIPTS_REPLAYED = 0.3  # of them, in each pass over the everyday set
_EVERYDAY = Augment(topic=0.25, negatives=0.3)
_SCRIPTS = Augment(topic=0.3, negatives=0.08)
_SEEN_ENOUGH = 5

log = logging.getLogger(__name__)


class Recipe:
    def __init__(self, scripts: Split, everyday: Split, out: Path, scale: float = 1.0) -> None:
        self._scripts, self._everyday, self._out, self._scale = scripts, everyday, out, scale
        self._checkpoints = out / "checkpoints"
        self._checkpoints.mkdir(parents=True, exist_ok=True)
        torch.manual_seed(0)
        self.vocabulary = base_vocabulary()
        self.network = Network(self.vocabulary)
        self.network.accelerate()
        self.trainer = Trainer(self.network)
        self._stage = Examples(self.vocabulary, scripts.train)
        self._chat = Examples(self.vocabulary, everyday.train)

    def run(self, judged: list[Judged]) -> None:
        self.learn_scripts()
        self.learn_everyday()
        self.learn_verdicts(judged)
        self.export(self._out, judged=len(judged))

    def learn_scripts(self) -> None:
        trees = self._stage.epoch(Random("scripts"), Augment(topic=0.5))
        self._fit("scripts", trees, lambda done: PEAK_RATE * (1 - done / 2))

    def learn_everyday(self) -> None:
        pairs: dict[similarity.Pair, float] = {}
        self._everyday_trees(lambda *pair: pairs.setdefault(pair, 0))  # a dry run, to list them
        wanted = list(pairs)[: math.ceil(len(pairs) * min(self._scale, 1))]
        alike = similarity.similarities(
            wanted, self._checkpoints / "similarity.pt", self.network.bf16
        )
        trees = self._everyday_trees(lambda *pair: alike.get(pair))
        self._fit("everyday", trees, lambda done: PEAK_RATE * 0.8 * min(1, (1 - done) / 0.8))

    def learn_verdicts(self, judged: list[Judged]) -> None:
        rng = Random("judged")
        trees = list(judged_trees(self.vocabulary, judged, rng))
        trees += self._stage.epoch(rng, _SCRIPTS)[: len(trees) // 14]
        rng.shuffle(trees)
        self._fit("judged", trees, lambda done: PEAK_RATE / 3 * (1 - done), verdict_weight=4)

    def _everyday_trees(self, alike: Callable[[str, str], float | None]) -> list[Tree]:
        rng, trees = Random("everyday"), []
        scripts = self._stage.epoch(rng, _SCRIPTS)
        replayed = math.ceil(len(scripts) * SCRIPTS_REPLAYED)
        for number in range(EVERYDAY_PASSES):
            mixed = self._chat.epoch(rng, replace(_EVERYDAY, similarity=alike))
            mixed += scripts[number * replayed : (number + 1) * replayed]
            trees += rng.sample(mixed, len(mixed))
        return trees

    def _fit(
        self,
        name: str,
        trees: list[Tree],
        rate: Callable[[float], float],
        verdict_weight: float = 1,
    ) -> None:
        rows = share(pack(trees), self._scale)
        watch = self._log_doublings(rows if name == "everyday" else [])
        self.trainer.fit(rows, rate, self._checkpoints / f"{name}.pt", verdict_weight, watch)

    def _log_doublings(self, rows: list[list[Tree]]) -> Callable[[int], None]:
        """Logs the gain each time that the number of everyday exchanges seen doubles."""
        seen = list(accumulate(sum(t.cells[0][0] == EVERYDAY for t in row) for row in rows))[::ROWS]
        marks = [500 << n for n in range(10) if 500 << n < len(self._everyday.train)]
        steps = {bisect(seen, mark): mark for mark in [*marks, len(self._everyday.train)]}

        def watch(step: int) -> None:
            if rows and step in steps:
                log.info(
                    "Peng perplexity after %d exchanges: %s", steps[step], self.peng_perplexity()
                )

        return watch

    def peng_perplexity(self) -> float | None:
        held_out = [replace(d, guest="dou") for d in self._everyday.validation if d.guest != "peng"]
        return self.perplexity(Examples(self.vocabulary, held_out).epoch(Random(0)))

    def perplexity(self, trees: Sequence[Tree]) -> float | None:
        rows = share(pack(trees), min(self._scale, 1))
        batch = batches(rows, self.network.bias.device)
        scored = [losses(self.network, batch(step))[0].detach() for step in range(steps_in(rows))]
        return round(float(torch.cat(scored).mean().exp()), 2) if scored else None

    def export(self, folder: Path, **counts: int) -> None:
        run: dict[str, Any] = {"scale": self._scale, **counts}
        for name, split in (("scripts", self._scripts), ("everyday", self._everyday)):
            held_out = Examples(self.vocabulary, split.validation).epoch(Random(0))
            run[name] = {
                "dialogues": len(split.train),
                "characters": sum(len(turn.text) for d in split.train for turn in d.turns),
                "validation_perplexity": self.perplexity(held_out),
            }
        log.info("Trained: %s", run)
        dialogues = [*self._scripts.train, *self._everyday.train]
        seen = Counter(char for d in dialogues for turn in d.turns for char in turn.text)
        practised = sorted(char for char, count in seen.items() if count >= _SEEN_ENOUGH)
        sample = [
            *pack(self._stage.epoch(Random(0))[:40])[:ROWS],
            *pack(self._chat.epoch(Random(0))[:80])[:ROWS],
        ]
        export(self.network, self.vocabulary, practised, sample, run, folder)
