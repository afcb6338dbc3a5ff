"""Student's t distribution, for whole degrees of freedom."""

import math
from functools import cache


def two_sided_p(t: float, freedom: int) -> float:
    """By the finite series in the angle atan(t / √freedom)."""
    angle = math.atan(abs(t) / math.sqrt(freedom))
    odd = freedom % 2
    term, series = math.cos(angle) ** odd, 0.0
    for power in range(odd, freedom - 1, 2):
        series += term
        term *= math.cos(angle) ** 2 * (power + 1) / (power + 2)
    inside = math.sin(angle) * series
    return max(1 - (2 / math.pi * (angle + inside) if odd else inside), 0.0)


@cache
def critical(alpha: float, freedom: int) -> float:
    """The t whose two-sided p is `alpha`."""
    low, high = 0.0, math.pi / 2
    for _ in range(50):
        angle = (low + high) / 2
        t = math.sqrt(freedom) * math.tan(angle)
        low, high = (angle, high) if two_sided_p(t, freedom) > alpha else (low, angle)
    return t
