"""How alike two lines are in meaning, by Sentence-BERT: the target of HINT's similarity loss."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

import torch
from tqdm import tqdm
from transformers import AutoModel, AutoTokenizer

NAME = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_BATCH = 128

Pair = tuple[str, str]


@torch.inference_mode()
def similarities(pairs: Collection[Pair], cache: Path, bf16: bool) -> dict[Pair, float]:
    known: dict[Pair, float] = torch.load(cache) if cache.exists() else {}
    texts = sorted({text for pair in pairs if pair not in known for text in pair}, key=len)
    if not texts:
        return known
    tokenizer: Any = AutoTokenizer.from_pretrained(NAME)
    model = AutoModel.from_pretrained(NAME, dtype=torch.bfloat16 if bf16 else torch.float32)
    vectors: dict[str, torch.Tensor] = {}
    for start in tqdm(range(0, len(texts), _BATCH), "similarity", mininterval=2):
        some = texts[start : start + _BATCH]
        inputs = tokenizer(some, padding=True, truncation=True, return_tensors="pt")
        pooled = (model(**inputs).last_hidden_state * inputs.attention_mask[..., None]).sum(1)
        vectors |= dict(zip(some, torch.nn.functional.normalize(pooled.float()), strict=True))
    known |= {(a, b): float(vectors[a] @ vectors[b]) for a, b in pairs if (a, b) not in known}
    torch.save(known, cache)
    return known
