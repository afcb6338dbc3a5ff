"""What a study's ratings say: each arm's scores, and the differences between arms."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from scipy.special import stdtrit

from bot.studies.assignment import SCALES
from bot.studies.report.clusters import Sample, Score, freedom, standard_error
from bot.studies.report.items import Item

ALPHA = 0.05


def critical(alpha: float, freedom: int) -> float:
    """The value of Student's t whose two-sided p is `alpha`."""
    return float(stdtrit(freedom, 1 - alpha / 2))


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def excludes_zero(self) -> bool:
        return self.low > 0 or self.high < 0


class ArmResult:
    def __init__(self, name: str, items: Sequence[Item]) -> None:
        self.name, self.items = name, items
        rated = [(item.cluster, rating) for item in items for rating in item.ratings]
        self.ratings = len(rated)
        self.raters = len({rating.rater for _, rating in rated})
        self.samples = {
            scale: Sample(
                [
                    Score(rating.rater, cluster, score)
                    for cluster, rating in rated
                    if (score := rating.score(scale)) is not None
                ]
            )
            for scale in SCALES
        }

    def estimate(self, scale: str) -> Estimate | None:
        """None when there are too few ratings to tell."""
        sample, top = self.samples[scale], SCALES[scale]
        if not sample.enough:
            return None
        t, error = critical(ALPHA, freedom(sample)), standard_error(sample)
        if top == 1:
            return _wilson(sample, t, error)
        mean = sample.mean
        return Estimate(mean, max(mean - t * error, 0), min(mean + t * error, top))


def _wilson(sample: Sample, t: float, error: float) -> Estimate:
    """A symmetric interval misses a rare share too often. Clustering shrinks the sample's size."""
    share, spread = sample.mean, sample.mean * (1 - sample.mean)
    size = min(spread / error**2, sample.count) if spread else sample.count
    pull = t**2 / size
    middle = (share + pull / 2) / (1 + pull)
    half = math.sqrt(pull * spread + pull**2 / 4) / (1 + pull)
    return Estimate(share, max(middle - half, 0), min(middle + half, 1))


@dataclass(frozen=True)
class Difference:
    first: str
    second: str
    scales: dict[str, Estimate]
    """First minus second, on the scales that have enough ratings in both."""


@dataclass(frozen=True)
class Findings:
    study: str
    arms: list[ArmResult]
    differences: list[Difference]

    @property
    def compared(self) -> list[Estimate]:
        return [estimate for pair in self.differences for estimate in pair.scales.values()]


def analyse(items: Sequence[Item]) -> list[Findings]:
    studies: defaultdict[str, dict[str, list[Item]]] = defaultdict(dict)
    for item in items:
        studies[item.study].setdefault(item.arm, []).append(item)
    findings = []
    for study, members in sorted(studies.items()):
        arms = sorted((ArmResult(*member) for member in members.items()), key=_rank)
        findings.append(Findings(study, arms, _differences(arms)))
    return findings


def _rank(arm: ArmResult) -> tuple[float, str]:
    quality = arm.samples["quality"]
    return -quality.mean if quality.count else math.inf, arm.name


def _differences(arms: Sequence[ArmResult]) -> list[Difference]:
    """The intervals hold together (Bonferroni), over every pair of arms and every scale."""
    pairs = {
        (a, b): [scale for scale in SCALES if a.samples[scale].enough and b.samples[scale].enough]
        for a, b in combinations(arms, 2)
    }
    alpha = ALPHA / max(sum(map(len, pairs.values())), 1)
    return [
        Difference(a.name, b.name, {scale: _gap(a, b, scale, alpha) for scale in scales})
        for (a, b), scales in pairs.items()
    ]


def _gap(a: ArmResult, b: ArmResult, scale: str, alpha: float) -> Estimate:
    first, second, top = a.samples[scale], b.samples[scale], SCALES[scale]
    gap = first.mean - second.mean
    half = critical(alpha, freedom(first, second)) * standard_error(first, second)
    return Estimate(gap, max(gap - half, -top), min(gap + half, top))
