"""Our engine beside the stock ones on the same work: eight 16-token candidates a turn, 20 turns.

The peers run a GPT-2 of the same shape. Its weights are random, which does not change its speed.
"""

import os
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import mean
from typing import Any

import numpy as np
import torch
from transformers import GPT2Config, GPT2LMHeadModel

from models.corpus.everyday import read_everyday
from models.generator import Prompt, SamplingParams
from models.gpt.engine import Job
from models.gpt.layout import Span
from models.gpt.model import Model
from models.gpt.record import SHIPPED
from models.gpt.sampling import Writing
from models.gpt.vocabulary import END, MASKS, WINDOW, Token
from models.gpt.window import context
from persona import EVERYDAY

CANDIDATES, TOKENS, TURNS = 8, 16, 20
Engine = Callable[[list[Span]], None]


def ours(model: Model) -> Engine:
    endless = np.zeros(model.vocabulary.outputs, np.float32)
    endless[END] = -1e4  # so that no candidate finishes early
    writing = Writing(SamplingParams(CANDIDATES, 0.8, 0.9, 0), TOKENS - 1, 1, MASKS[None], endless)

    def turn(spans: list[Span]) -> None:
        job = Job(spans, "show", writing=writing)
        job.predicted = [*job.layout.branch(Span([Token(MASKS[None], 1)], False))]
        model.engine.run(job)

    return turn


def _ids(spans: list[Span]) -> list[int]:
    return [token.id for span in spans for token in span.tokens]


def stock_transformers(model: Any) -> Engine:
    def turn(spans: list[Span]) -> None:
        ids = torch.tensor([_ids(spans)])
        lengths = {"min_new_tokens": TOKENS, "max_new_tokens": TOKENS}
        model.generate(ids, do_sample=True, top_k=40, num_return_sequences=CANDIDATES, **lengths)

    return turn


def stock_ctranslate2(model: Any, folder: Path) -> Engine:
    import ctranslate2
    from ctranslate2.converters.transformers import GPT2Loader

    spec = GPT2Loader().get_model_spec(model)
    spec.register_vocabulary([str(i) for i in range(model.config.vocab_size)])
    spec.config.bos_token = spec.config.eos_token = spec.config.unk_token = str(END)
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(folder))
    generator = ctranslate2.Generator(
        str(folder), compute_type="int8", intra_threads=os.cpu_count()
    )

    def turn(spans: list[Span]) -> None:
        [result] = generator.generate_batch(
            [[*map(str, _ids(spans))]],
            num_hypotheses=CANDIDATES,
            sampling_topk=40,
            max_length=TOKENS,
            suppress_sequences=[[str(END)]],
            include_prompt_in_result=False,
        )
        if [len(ids) for ids in result.sequences_ids] != [TOKENS] * CANDIDATES:
            raise RuntimeError("CTranslate2 did other work than ours")

    return turn


def measure() -> dict[str, float]:
    """Mean milliseconds a turn."""
    gpt = Model(SHIPPED, cache_megabytes=200)
    long_shows = [d for d in read_everyday(EVERYDAY) if len(d.turns) >= TURNS]
    turns = (*long_shows[0].turns[:TURNS], *long_shows[1].turns[:TURNS])
    prompts = [Prompt(turns[: 2 * n + 1], "peng", everyday=False) for n in range(TURNS)]
    contexts = [context(gpt.vocabulary, prompt) for prompt in prompts]
    shape = {"vocab_size": gpt.vocabulary.outputs, "n_positions": WINDOW}
    config: Any = GPT2Config.from_dict({**shape, "bos_token_id": END, "eos_token_id": END})
    gpt2 = GPT2LMHeadModel(config).eval()
    figures = {"mean context, tokens": float(mean(len(_ids(spans)) for spans in contexts))}
    with tempfile.TemporaryDirectory() as folder:
        engines = {
            "ours": ours(gpt),
            "transformers": stock_transformers(gpt2),
            "CTranslate2 int8": stock_ctranslate2(gpt2, Path(folder)),
        }
        for name, turn in engines.items():
            turn(contexts[0])
            started = time.perf_counter()
            for spans in contexts:
                turn(spans)
            figures[f"{name}, ms a turn"] = (time.perf_counter() - started) / TURNS * 1000
    return figures
