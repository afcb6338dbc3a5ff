"""Writes a Whisper model from the hub in CTranslate2's format, in int8.

CTranslate2's own converter needs torch, which serving does without.
"""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from models.speech.files import Fetch

_HEAD_WIDTH = 64


def convert(fetch: Fetch, folder: Path) -> None:
    stored = load_file(fetch("model.safetensors")).items()
    weights = {name.removeprefix("model."): w.astype(np.float32, copy=False) for name, w in stored}

    def linear(spec: Any, *names: str) -> None:
        spec.weight = np.concatenate([weights[f"{name}.weight"] for name in names])
        zeros = np.zeros(len(spec.weight) // len(names), np.float32)
        spec.bias = np.concatenate([weights.get(f"{name}.bias", zeros) for name in names])

    def norm(spec: Any, name: str) -> None:
        spec.gamma, spec.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

    def attention(spec: Any, name: str, *fused: str) -> None:
        norm(spec.layer_norm, f"{name}_layer_norm")
        for target, parts in zip(spec.linear, (*fused, "out"), strict=True):
            linear(target, *(f"{name}.{part}_proj" for part in parts.split()))

    heads = weights["encoder.layer_norm.bias"].size // _HEAD_WIDTH
    layers = [sum(n.startswith(side) and n.endswith("fc1.bias") for n in weights) for side in "ed"]
    model = WhisperSpec(layers[0], heads, layers[1], heads)
    for side, spec in (("encoder", model.encoder), ("decoder", model.decoder)):
        spec.position_encodings.encodings = weights[f"{side}.embed_positions.weight"]
        norm(spec.layer_norm, f"{side}.layer_norm")
        for number, layer in enumerate(spec.layer):
            name = f"{side}.layers.{number}"
            attention(layer.self_attention, f"{name}.self_attn", "q k v")
            if side == "decoder":
                attention(layer.attention, f"{name}.encoder_attn", "q", "k v")
            norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
            linear(layer.ffn.linear_0, f"{name}.fc1")
            linear(layer.ffn.linear_1, f"{name}.fc2")
    linear(model.encoder.conv1, "encoder.conv1")
    linear(model.encoder.conv2, "encoder.conv2")
    table = weights["decoder.embed_tokens.weight"]
    model.decoder.embeddings.weight, model.decoder.projection.weight = table, table.copy()

    tokenizer = Tokenizer.from_file(str(fetch("tokenizer.json")))
    tokens = [tokenizer.id_to_token(i) for i in range(len(table))]  # one of them is empty
    model.register_vocabulary([f"<|{i}|>" if t is None else t for i, t in enumerate(tokens)])
    settings = json.loads(fetch("generation_config.json").read_bytes())
    model.config.suppress_ids = settings["suppress_tokens"]
    model.config.suppress_ids_begin = settings["begin_suppress_tokens"]
    model.config.lang_ids = sorted(settings["lang_to_id"].values())
    model.config.alignment_heads = settings["alignment_heads"]
    model.validate()
    model.optimize(quantization="int8")
    model.save(str(folder))
    shutil.copyfile(fetch("tokenizer.json"), folder / "tokenizer.json")
