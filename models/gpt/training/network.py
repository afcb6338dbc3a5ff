"""The bundled network as it is trained.

- BERT's twelve layers, with rank-64 LoRA on every linear layer. Norms, biases and the two segment
  embeddings, which mark the roles, are trained too.
- Embeddings are cut to our vocabulary, tied to the output and frozen, but for the few tokens that
  BERT lacks.
- It writes left to right by filling a mask at the next position, which is the task that BERT was
  trained on. One linear head gives everything else (heads.py).
"""

import shutil
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, inject_adapter_in_model
from peft.tuners.lora import LoraLayer
from safetensors.torch import load_file
from torch import Tensor, nn
from transformers import BertForMaskedLM

from models.gpt import base, heads
from models.gpt.record import WEIGHTS, Record
from models.gpt.training.int8 import Int8Linear
from models.gpt.vocabulary import LEARNED, Vocabulary

RANK = 64


def base_vocabulary() -> Vocabulary:
    return Vocabulary.from_base(base.fetch("vocab.txt").read_text("utf-8").split("\n"))


class Network(nn.Module):
    def __init__(self, vocabulary: Vocabulary, layers: int = base.LAYERS) -> None:
        super().__init__()
        base.fetch("config.json")
        loaded: Any = BertForMaskedLM.from_pretrained(
            base.weights().parent,
            num_hidden_layers=layers,
            attn_implementation="eager",
            hidden_dropout_prob=0.0,
            attention_probs_dropout_prob=0.0,
        )
        lora = LoraConfig(
            r=RANK, lora_alpha=RANK, target_modules=["query", "key", "value", "dense"]
        )
        inject_adapter_in_model(lora, loaded)
        self.bert = loaded.bert
        self.transform = loaded.cls.predictions.transform
        for name, parameter in self.named_parameters():
            if "LayerNorm" in name or "token_type" in name or name.endswith("bias"):
                parameter.requires_grad = True
        table = self.bert.embeddings.word_embeddings.weight.detach()[vocabulary.base_ids]
        self.learned = nn.Parameter(table[:LEARNED].clone())
        self.frozen = nn.Buffer(table[LEARNED:].clone())
        outputs = vocabulary.base_ids[: vocabulary.outputs]
        self.bias = nn.Parameter(loaded.cls.predictions.bias.detach()[outputs])
        self.head = nn.Linear(base.WIDTH, heads.WIDTH)
        nn.init.zeros_(self.head.weight[: heads.VECTOR.start])
        self.bf16 = False

    def accelerate(self) -> None:
        """Use whatever the hardware does fast: a GPU, bf16, int8 and compiled layers."""
        if torch.cuda.is_available():
            self.to("cuda")
            self.bf16 = torch.cuda.is_bf16_supported()
            return
        capabilities = torch.cpu.get_capabilities()
        self.bf16 = bool(capabilities.get("avx512_bf16"))
        if capabilities.get("avx2") and shutil.which("g++"):
            adapted: list[Any] = [m for m in self.bert.modules() if isinstance(m, LoraLayer)]
            for layer in adapted:
                layer.cast_input_dtype_enabled = False
                layer.base_layer = Int8Linear(layer.base_layer, self._dtype)
            for block in self.bert.encoder.layer:
                block.compile(dynamic=False)

    def forward(self, ids: Tensor, segments: Tensor, positions: Tensor, visible: Tensor) -> Tensor:
        """Hidden states, [rows × tokens, width]. `visible` is [rows, tokens, tokens]."""
        with self._autocast():
            hidden: Tensor = self.bert(
                inputs_embeds=torch.cat([self.learned, self.frozen])[ids],
                token_type_ids=segments,
                position_ids=positions,
                attention_mask=(~visible[:, None] * -1e4).to(self._dtype),
            ).last_hidden_state
        return hidden.flatten(0, 1).float()

    def logits(self, hidden: Tensor) -> Tensor:
        with self._autocast():
            state = self.transform(hidden)
            frozen = self.frozen[: len(self.bias) - LEARNED]
            scores = torch.cat([state @ self.learned.t(), state @ frozen.t()], -1)
        return scores.float() + self.bias

    def trained(self) -> dict[str, Tensor]:
        return {name: p for name, p in self.named_parameters() if p.requires_grad}

    @property
    def device(self) -> torch.device:
        return self.bias.device

    @property
    def _dtype(self) -> torch.dtype:
        return torch.bfloat16 if self.bf16 else torch.float32

    def _autocast(self) -> torch.autocast:
        return torch.autocast(self.device.type, torch.bfloat16, enabled=self.bf16)


def load_network(folder: Path) -> Network:
    """A trained generator in full precision."""
    record = Record.load(folder)
    network = Network(record.vocabulary, record.layers)
    network.load_state_dict(load_file(folder / WEIGHTS), strict=False)
    return network
