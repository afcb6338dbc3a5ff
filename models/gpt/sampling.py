"""Picks next tokens."""

import numpy as np
from numpy.typing import NDArray

from models.generator import Draw

_TOP_K = 40


def sample(
    log_probs: NDArray[np.float32], draw: Draw, rng: np.random.Generator
) -> NDArray[np.intp]:
    """One token for each row, by nucleus sampling among the likeliest few."""
    rows = np.arange(len(log_probs))
    top = np.argpartition(log_probs, -_TOP_K)[:, -_TOP_K:]
    top = top[rows[:, None], np.argsort(-log_probs[rows[:, None], top])]
    scores = log_probs[rows[:, None], top]
    mass = np.exp((scores - scores[:, :1]) / draw.temperature).cumsum(1)
    nucleus = mass[rows, (mass < draw.top_p * mass[:, -1:]).sum(1)]
    picked: NDArray[np.intp] = top[rows, (mass < (rng.random(len(rows)) * nucleus)[:, None]).sum(1)]
    return picked
