"""Runs the stages of training, and takes each up again where it was stopped."""

import hashlib
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import torch
from tqdm import tqdm

from models.gpt.training.losses import losses
from models.gpt.training.muon import Muon
from models.gpt.training.network import Network
from models.gpt.training.rows import Example, batches, collate

_WARM_UP = 20
_SAVE_SECONDS = 60
_LOSS_SCALE = 1 / 1600


class Trainer:
    def __init__(self, network: Network, checkpoints: Path) -> None:
        self.network, self._checkpoints = network, checkpoints
        checkpoints.mkdir(parents=True, exist_ok=True)
        trained = network.trained()
        lora = [p for name, p in trained.items() if "lora_" in name]
        rest = [p for name, p in trained.items() if "lora_" not in name]
        self._optimisers: list[torch.optim.Optimizer] = [
            Muon(lora),
            torch.optim.AdamW(rest, betas=(0.9, 0.99), weight_decay=0, fused=True),
        ]
        # A checkpoint is named after all that led to it. So a stage whose data changed starts
        # again, and the stages before it do not.
        self._history = hashlib.sha256()

    def fit(
        self,
        stage: str,
        rows: Sequence[Sequence[Example]],
        rate: Callable[[float], float],
        before_step: Callable[[int], None] = lambda step: None,
    ) -> None:
        """One pass over `rows`. `rate` is the learning rate by the share of the pass done."""
        steps = batches(rows)
        self._history.update(repr([rate(done / 10) for done in range(10)]).encode())
        for example in (example for row in rows for example in row):
            self._history.update(repr(example).encode())
        checkpoint = self._checkpoints / f"{stage}-{self._history.hexdigest()[:12]}.pt"
        start = self.restore(checkpoint) if checkpoint.exists() else 0
        saved, smooth = time.monotonic(), dict[str, float]()
        bar = tqdm(range(start, len(steps)), stage, len(steps), initial=start, mininterval=2)
        for step in bar:
            before_step(step)
            by_task = losses(self.network, collate(steps[step], self.network.device))
            torch.autograd.backward(torch.cat(list(by_task.values())).sum() * _LOSS_SCALE)
            self._update(rate(step / len(steps)) * min((step + 1) / _WARM_UP, 1))
            for task, loss in by_task.items():
                if len(loss):
                    mean = loss.mean().item()
                    smooth[task] = 0.97 * smooth.get(task, mean) + 0.03 * mean
            bar.set_postfix(smooth, refresh=False)
            if step + 1 == len(steps) or time.monotonic() - saved > _SAVE_SECONDS:
                self._save(checkpoint, step + 1)
                saved = time.monotonic()

    def restore(self, checkpoint: Path) -> int:
        state = torch.load(checkpoint, map_location=self.network.device)
        self.network.load_state_dict(state["weights"], strict=False)
        for optimiser, saved in zip(self._optimisers, state["optimisers"], strict=True):
            optimiser.load_state_dict(saved)
        return int(state["step"])

    def _update(self, rate: float) -> None:
        torch.nn.utils.clip_grad_norm_(self.network.trained().values(), 1.0)
        for optimiser in self._optimisers:
            optimiser.param_groups[0]["lr"] = rate
            optimiser.step()
            optimiser.zero_grad()

    def _save(self, checkpoint: Path, step: int) -> None:
        optimisers = [optimiser.state_dict() for optimiser in self._optimisers]
        partial = checkpoint.with_suffix(".partial")
        torch.save(
            {"weights": self.network.trained(), "optimisers": optimisers, "step": step}, partial
        )
        partial.replace(checkpoint)
