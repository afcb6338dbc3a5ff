"""Fine-tunes any transformers model with LoRA, on as many GPUs as `accelerate launch` gives it."""

import math
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any

import torch
from accelerate import PartialState
from peft import LoraConfig, get_peft_model
from transformers import DataCollatorForSeq2Seq, Trainer, TrainingArguments
from transformers.trainer_utils import get_last_checkpoint

from models.dialogue import Dialogue
from models.generator import Prompt
from models.hub.generator import HubModel

_IGNORED = -100
_TURNS = 12


class _Lines(torch.utils.data.Dataset[dict[str, list[int]]]):
    """One example for each performer's line, put to the model just as it is when serving."""

    def __init__(self, model: HubModel, dialogues: Sequence[Dialogue], scale: float) -> None:
        self._model = model
        lines = [(d, i) for d in dialogues for i, t in enumerate(d.turns) if t.role != d.guest]
        Random(0).shuffle(lines)
        self._lines = lines[: math.ceil(len(lines) * scale)]

    def __len__(self) -> int:
        return len(self._lines)

    def __getitem__(self, index: int) -> dict[str, list[int]]:
        model, (dialogue, at) = self._model, self._lines[index]
        turn, topic = dialogue.turns[at], dialogue.topic if index % 2 else ""
        prompt = Prompt(dialogue.turns[max(at - _TURNS, 0) : at], turn.role, topic)
        asked = model.prompt_ids(prompt)
        said = [*model.encode(turn.text)[: model.line_tokens(prompt)], model.end]
        if model.seq2seq:
            return {"input_ids": asked, "labels": said}
        return {"input_ids": asked + said, "labels": [_IGNORED] * len(asked) + said}


def finetune(name: str, dialogues: Sequence[Dialogue], out: Path, scale: float = 1.0) -> None:
    """Leaves in `out` a whole model, which the `generator` setting can name."""
    model = HubModel(name, torch.float32)
    tokenizer = model.tokenizer
    tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token
    task = "SEQ_2_SEQ_LM" if model.seq2seq else "CAUSAL_LM"
    lora = LoraConfig(task_type=task, r=32, lora_alpha=32, target_modules="all-linear")
    network: Any = get_peft_model(model.network, lora)
    checkpoints = out / "checkpoints"
    gpu = torch.cuda.is_available()
    settings = TrainingArguments(
        str(checkpoints),
        num_train_epochs=max(scale, 1),
        learning_rate=3e-4,
        per_device_train_batch_size=8,
        bf16=gpu and torch.cuda.is_bf16_supported(),
        dataloader_pin_memory=gpu,
        save_steps=100,
        save_total_limit=2,
        ddp_find_unused_parameters=False,
        report_to=[],
    )
    lines = _Lines(model, dialogues, min(scale, 1))
    trainer = Trainer(network, settings, DataCollatorForSeq2Seq(tokenizer), lines)
    checkpoints.mkdir(parents=True, exist_ok=True)
    trainer.train(resume_from_checkpoint=get_last_checkpoint(str(checkpoints)))
    if PartialState().is_main_process:
        network.merge_and_unload().save_pretrained(out)
        tokenizer.save_pretrained(out)
