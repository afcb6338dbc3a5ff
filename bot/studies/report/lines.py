"""What an arm's lines say: applause, the best lines, latency and filter rates."""

from collections import Counter
from statistics import fmean
from typing import NamedTuple

import numpy as np

from bot.studies.report.findings import ArmResult
from bot.studies.report.items import Said

_PARTS = 5
_BEST = 3


def along_a_show(arm: ArmResult, reaction: str) -> list[float | None]:
    """The mean `reaction` to a line in each fifth of a show."""
    parts: list[list[int]] = [[] for _ in range(_PARTS)]
    for item in arm.items:
        for at, line in enumerate(item.lines):
            parts[int((at + 0.5) / len(item.lines) * _PARTS)].append(getattr(line, reaction))
    return [fmean(part) if part else None for part in parts]


def best_lines(arm: ArmResult) -> list[tuple[Said | None, Said]]:
    """Each with the line before it."""
    pairs = [
        pair for item in arm.items for pair in zip([None, *item.lines], item.lines, strict=False)
    ]
    best: dict[str, tuple[Said | None, Said]] = {}
    for before, line in sorted(pairs, key=lambda pair: -pair[1].applause):
        if line.applause > 0:
            best.setdefault(line.text, (before, line))
    return list(best.values())[:_BEST]


class Generation(NamedTuple):
    arm: str
    lines: int
    millis: list[float]
    """The median, the 95th percentile and the slowest."""
    drawn: float
    filtered: int
    reasons: Counter[str]
    """How many lines had a better candidate dropped: for any reason, and for each."""


def generation(arm: ArmResult) -> Generation | None:
    """None if no line records how it was made."""
    lines = [line for item in arm.items for line in item.lines if line.millis or line.drawn]
    if not lines:
        return None
    return Generation(
        arm.name,
        len(lines),
        list(np.percentile([line.millis for line in lines], [50, 95, 100])),
        fmean(line.drawn for line in lines),
        sum(bool(line.dropped) for line in lines),
        Counter(reason for line in lines for reason in set(line.dropped)),
    )
