"""Perplexity for each character, turn ends included, on the first 192 tokens of each script."""

import math
from collections.abc import Sequence

from models.dialogue import ROLE_NAMES, Role, Turn
from models.gpt.engine import Job
from models.gpt.layout import Span
from models.gpt.model import Model
from models.gpt.vocabulary import MASKS, SEGMENT
from models.text import canonical

TOKENS = 192


def perplexity(model: Model, scripts: Sequence[Sequence[Turn]]) -> float:
    log_probs: list[float] = []
    for turns in scripts:
        for role in ROLE_NAMES:
            job, ids = scoring_job(model, turns, role)
            log_probs += (
                model.engine.run(job).log_probs[range(len(ids)), ids].tolist() if ids else []
            )
    return math.exp(-sum(log_probs) / len(log_probs))


def scoring_job(model: Model, turns: Sequence[Turn], role: Role) -> tuple[Job, list[int]]:
    """A job that predicts one role's tokens from what came before each, and those tokens."""
    vocabulary, room = model.vocabulary, TOKENS
    spans = [Span(vocabulary.header("", False, turns[0].role), model.has_heads)]
    for turn in turns:
        tokens = vocabulary.turn(Turn(turn.role, canonical(turn.text)))[:room]
        spans.append(Span(tokens, model.has_heads and turn.role != role))
        room -= len(tokens)
    job, ids = Job(spans), []
    for turn, cells in zip(turns, job.turns[1:], strict=True):
        if turn.role == role:
            ids += [job.layout.cells[cell].id for cell in cells]
            if model.has_heads:
                job.predicted += job.layout.masks(cells, MASKS[None], SEGMENT[role])
            else:
                job.predicted += [cell - 1 for cell in cells]
    return job, ids
