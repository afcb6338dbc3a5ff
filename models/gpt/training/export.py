"""Writes a trained network as a model folder."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from peft.tuners.lora import LoraLayer
from safetensors.torch import save_file
from torch import Tensor
from tqdm import tqdm

from models.download import digest
from models.gpt.model import Model
from models.gpt.record import REPLIES, WEIGHTS, Record
from models.gpt.replies import Kind, Reply, ReplyIndex
from models.gpt.training.network import Network
from models.gpt.training.rows import Example, batches, collate, pack
from models.gpt.vocabulary import Vocabulary

_REPLIES_A_STEP = 500


@torch.no_grad()
def _peaks(network: Network, sample: Sequence[Example]) -> dict[str, Tensor]:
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
        for rows in batches(pack(sample))[:2]:
            network.logits(network(*collate(rows, network.device).inputs))
    for hook in hooks:
        hook.remove()
    return peaks


def export(
    network: Network,
    vocabulary: Vocabulary,
    practised: Sequence[str],
    sample: Sequence[Example],
    run: dict[str, Any],
    folder: Path,
) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    weights = {**network.trained(), **_peaks(network, sample)}
    save_file({name: w.detach().half().cpu() for name, w in weights.items()}, folder / WEIGHTS)
    (folder / WEIGHTS).chmod(0o644)
    Record(
        characters=vocabulary.characters,
        pieces=vocabulary.pieces,
        base_ids=vocabulary.base_ids,
        practised="".join(char for char in practised if char in vocabulary.characters),
        layers=len(network.bert.encoder.layer),
        sha256=digest(folder / WEIGHTS),
        run=run,
    ).save(folder)


def index_replies(folder: Path, replies: dict[Kind, list[Reply]]) -> None:
    """With the engine that serves, which is the faster and gives the queries too."""
    model = Model(folder)
    vectors = {kind: _vectors(model, some, kind) for kind, some in replies.items()}
    ReplyIndex.build(replies, vectors).save(folder / REPLIES)


def _vectors(model: Model, replies: Sequence[Reply], kind: Kind) -> NDArray[np.float32]:
    texts = [reply.text for reply in replies]
    starts = tqdm(range(0, len(texts) or 1, _REPLIES_A_STEP), f"index {kind}", mininterval=2)
    return np.concatenate([model.vectors(texts[at : at + _REPLIES_A_STEP]) for at in starts])
