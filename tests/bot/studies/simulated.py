"""Simulated raters. Run it as a module for the rates in docs/experiments.md."""

from random import Random
from typing import NamedTuple

from bot.studies.report.findings import analyse
from bot.studies.report.items import Item, Rating


class Design(NamedTuple):
    shows: int
    """In each arm."""
    raters: int
    each: int
    """Ratings of a show, at most."""
    arms: int = 2
    regulars: bool = False
    """Whether the nth rater comes 1/n as often as the first."""
    apart: bool = False
    """Whether each arm has raters of its own."""


def simulate(design: Design, lift: float, rng: Random) -> list[Item]:
    """Raters differ in leniency and shows in merit. Arm 0 has `lift` more on quality."""
    leniency = [rng.gauss(0, 0.7) for _ in range(design.raters)]
    items = []
    for arm in range(design.arms):
        pool = range(arm, design.raters, design.arms) if design.apart else range(design.raters)
        weights = [1 / n if design.regulars else 1 for n in range(1, len(pool) + 1)]
        for show in range(design.shows):
            merit, ratings = rng.gauss(0, 0.6), []
            for rater in sorted(set(rng.choices(pool, weights, k=design.each))):
                felt = [merit + leniency[rater] + rng.gauss(0, 0.8) for _ in range(4)]
                ratings.append(
                    Rating(
                        rater=str(rater),
                        quality=_stars(felt[0] + (lift if arm == 0 else 0)),
                        humour=_stars(felt[1]),
                        coherent=int(felt[2] > -0.5),
                        risky=int(felt[3] < -1.8),
                    )
                )
            items.append(Item(study="s", arm=str(arm), show=f"{arm}.{show}", ratings=ratings))
    return items


def _stars(felt: float) -> int:
    return min(max(round(2.5 + felt), 0), 5)


def rates(design: Design, runs: int, lift: float = 0) -> dict[str, float]:
    """How often a report finds any difference, finds the lift, and covers the true humour."""
    rng, counts = Random(0), {"any": 0, "planted": 0, "covered": 0, "quality alone": 0}
    for _ in range(runs):
        items = simulate(design, lift, rng)
        (findings,) = analyse(items)
        counts["any"] += any(gap.excludes_zero for gap in findings.compared)
        counts["planted"] += any(
            pair.first == "0" and "quality" in pair.scales and pair.scales["quality"].low > 0
            for pair in findings.differences
        )
        humour = next(arm for arm in findings.arms if arm.name == "0").estimate("humour")
        counts["covered"] += humour is None or humour.low <= 2.5 <= humour.high
        for item in items:
            item.ratings = [Rating(rater=r.rater, quality=r.quality) for r in item.ratings]
        counts["quality alone"] += any(gap.excludes_zero for gap in analyse(items)[0].compared)
    return {name: count / runs for name, count in counts.items()}


if __name__ == "__main__":
    for design in [
        Design(30, 30, 4),
        Design(30, 30, 4, regulars=True),
        Design(30, 30, 4, apart=True),
        Design(30, 30, 4, regulars=True, apart=True),
        Design(8, 40, 20),
        Design(6, 8, 4),
        Design(20, 30, 4, arms=4),
    ]:
        alike, lifted = rates(design, 2000), rates(design, 500, lift=1)
        print(design, f"false {alike['any']:.1%}, covered {alike['covered']:.1%}", end=", ")
        print(f"false on quality alone {alike['quality alone']:.1%}", end=", ")
        print(f"found {lifted['planted']:.1%}", flush=True)
