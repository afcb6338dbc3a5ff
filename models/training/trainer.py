"""Runs one stage of training, and takes it up again where it was stopped."""

import math
import time
from collections.abc import Callable, Sequence
from itertools import cycle, islice
from pathlib import Path

import torch
import torch.nn.functional as F
from torch import Tensor
from tqdm import tqdm

from models.gpt.adapter import VERDICTS
from models.training.network import Network
from models.training.rows import Batch, Tree, collate

ROWS = 8
_WARM_UP = 20
_SAVE_SECONDS = 60
_SIMILARITY = VERDICTS.index("similarity")


def batches(rows: Sequence[Sequence[Tree]], device: torch.device) -> Callable[[int], Batch]:
    return lambda step: collate(rows[step * ROWS : (step + 1) * ROWS], ROWS, device)


def steps_in(rows: Sequence[object]) -> int:
    return -(-len(rows) // ROWS)


def share(rows: list[list[Tree]], scale: float) -> list[list[Tree]]:
    """The first part of the rows, or for a scale above 1, all of them and then again."""
    return list(islice(cycle(rows), math.ceil(len(rows) * scale)))


def losses(network: Network, batch: Batch) -> tuple[Tensor, Tensor]:
    """The loss of each predicted token, and of each verdict."""
    hidden = network(*batch.inputs)
    at, tokens = batch.targets.unbind(-1)
    language = F.cross_entropy(network.logits(hidden[at]), tokens, reduction="none")
    at, which, truth = batch.verdicts.unbind(-1)
    said = network.verdict(hidden[at.long()]).gather(1, which.long()[:, None])[:, 0]
    similarity = ((said - truth).abs() - 0.1).clamp_min(0)
    yes_or_no = F.binary_cross_entropy_with_logits(said, truth, reduction="none")
    return language, torch.where(which == _SIMILARITY, similarity, yes_or_no)


class Trainer:
    def __init__(self, network: Network) -> None:
        self.network = network
        trained = network.trained()
        lora = [p for name, p in trained.items() if "lora_" in name]
        rest = [p for name, p in trained.items() if "lora_" not in name]
        self._optimisers: list[torch.optim.Optimizer] = [
            torch.optim.Muon(lora, weight_decay=0.1, momentum=0.9, adjust_lr_fn="match_rms_adamw"),
            torch.optim.AdamW(rest, betas=(0.9, 0.99), weight_decay=0, fused=True),
        ]

    def fit(
        self,
        rows: Sequence[Sequence[Tree]],
        rate: Callable[[float], float],
        checkpoint: Path,
        verdict_weight: float = 1.0,
        before_step: Callable[[int], None] = lambda step: None,
    ) -> None:
        """One pass over `rows`. `rate` is the learning rate by the share of the pass done."""
        steps, batch = steps_in(rows), batches(rows, self.network.bias.device)
        start = self.restore(checkpoint) if checkpoint.exists() else 0
        saved, smooth = time.monotonic(), 0.0
        bar = tqdm(range(start, steps), checkpoint.stem, steps, initial=start, mininterval=2)
        for step in bar:
            before_step(step)
            language, verdicts = losses(self.network, batch(step))
            loss = (language.sum() + verdict_weight * verdicts.sum()) / (ROWS * 200)
            torch.autograd.backward(loss)
            self._update(rate(step / steps) * min((step + 1) / _WARM_UP, 1))
            smooth += (language.mean().nan_to_num().item() - smooth) / min(step - start + 1, 50)
            bar.set_postfix(loss=f"{smooth:.3f}", refresh=False)
            if step + 1 == steps or time.monotonic() - saved > _SAVE_SECONDS:
                self._save(checkpoint, step + 1)
                saved = time.monotonic()

    def restore(self, checkpoint: Path) -> int:
        state = torch.load(checkpoint, map_location=self.network.bias.device)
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
