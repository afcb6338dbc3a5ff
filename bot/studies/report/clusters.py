"""Standard errors for ratings that are clustered two ways: by rater and by show."""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

FEWEST = 5
"""With fewer raters or shows than this, the error of a mean cannot itself be estimated."""


class Score(NamedTuple):
    rater: str
    show: str
    value: int


class Sample:
    """One arm's scores on one scale."""

    def __init__(self, scores: Sequence[Score]) -> None:
        self.count = len(scores)
        self.total = sum(score.value for score in scores)
        self.mean = self.total / self.count if scores else math.nan
        self.raters = Counter(score.rater for score in scores)
        self.shows = Counter(score.show for score in scores)
        self.enough = min(len(self.raters), len(self.shows)) >= FEWEST
        self._scores = scores

    def pulls(self, clusters: slice) -> dict[Hashable, float]:
        """How far each cluster pulls the mean, with the bias of its own weight removed (CR2)."""
        residuals: defaultdict[Hashable, list[float]] = defaultdict(list)
        for score in self._scores:
            residuals[score[clusters]].append(score.value - self.mean)
        return {
            cluster: sum(own) / math.sqrt(self.count * (self.count - len(own)))
            for cluster, own in residuals.items()
        }


_BY_RATER, _BY_SHOW, _BY_BOTH = slice(0, 1), slice(1, 2), slice(0, 2)


def standard_error(sample: Sample, minus: Sample | None = None) -> float:
    """Of a mean, or of a difference, in which the leniency of a rater of both arms cancels."""

    def variance(clusters: slice) -> float:
        ours, theirs = sample.pulls(clusters), minus.pulls(clusters) if minus else {}
        return sum((ours.get(key, 0) - theirs.get(key, 0)) ** 2 for key in ours | theirs)

    raters, shows, both = map(variance, (_BY_RATER, _BY_SHOW, _BY_BOTH))
    # Unanimity in n ratings still leaves room for 3 in n to differ, which is two such errors.
    unanimous = math.hypot(*(1.5 / each.count for each in (sample, minus) if each))
    # The two-way sum is noisy with few clusters, and can even be negative.
    return max(math.sqrt(max(raters + shows - both, raters, shows)), unanimous)


def freedom(*samples: Sample) -> int:
    """One less than the raters or the shows, whichever are fewer."""
    raters = sum((sample.raters for sample in samples), Counter[str]())
    shows = sum((sample.shows for sample in samples), Counter[str]())
    return max(round(min(_effective(raters), _effective(shows))) - 1, 1)


def _effective(sizes: Counter[str]) -> float:
    """Kish's count of clusters: a few regulars who give most of the ratings count as few."""
    return sizes.total() ** 2 / sum(size**2 for size in sizes.values())
