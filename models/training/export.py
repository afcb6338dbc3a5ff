"""Writes a trained network as a model folder."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import torch
from peft.tuners.lora import LoraLayer
from safetensors.torch import save_file
from torch import Tensor

from models.gpt.adapter import WEIGHTS, Record
from models.gpt.base import digest
from models.gpt.vocabulary import Vocabulary
from models.training.network import Network
from models.training.rows import Tree, collate


@torch.no_grad()
def _peaks(network: Network, sample: Sequence[Sequence[Tree]]) -> dict[str, Tensor]:
    """The largest input that each channel of each linear layer sees, for quantising it."""
    peaks: dict[str, Tensor] = {}

    def note(
        name: str, _: object, inputs: tuple[Tensor, ...], output: Tensor | None = None
    ) -> None:
        x = inputs[0] if output is None else output
        peak = x.flatten(0, -2).abs().amax(0).float()
        peaks[name] = torch.maximum(peak, peaks.get(name, torch.full_like(peak, 1e-2)))

    modules: dict[str, Any] = dict(network.named_modules())
    hooks = [
        module.register_forward_pre_hook(partial(note, f"{name}.peaks"))
        for name, module in modules.items()
        if isinstance(module, LoraLayer) and isinstance(module, torch.nn.Module)
    ]
    hooks.append(network.transform.register_forward_hook(partial(note, "output.peaks")))
    with torch.compiler.set_stance("force_eager"):
        for row in sample:
            network.logits(network(*collate([row], 1, network.bias.device).inputs))
    for hook in hooks:
        hook.remove()
    return peaks


def export(
    network: Network,
    vocabulary: Vocabulary,
    practised: Sequence[str],
    sample: Sequence[Sequence[Tree]],
    run: dict[str, Any],
    folder: Path,
) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    weights = {**network.trained(), **_peaks(network, sample)}
    save_file({name: w.detach().half().cpu() for name, w in weights.items()}, folder / WEIGHTS)
    (folder / WEIGHTS).chmod(0o644)
    Record(
        characters=vocabulary.characters,
        base_ids=vocabulary.base_ids,
        practised="".join(char for char in practised if char in vocabulary.ids),
        layers=len(network.bert.encoder.layer),
        verdicts=list(network.verdicts),
        sha256=digest(folder / WEIGHTS),
        run=run,
    ).save(folder)
