"""The page's sections on ratings."""

import math
from xml.etree.ElementTree import Element

from bot.studies.assignment import SCALES
from bot.studies.report.findings import ArmResult, Estimate, Findings
from bot.studies.report.markup import Node, note, table, tag
from bot.studies.report.plots import axis, colour, interval
from bot.studies.report.summary import counted

_CLEAR, _UNCLEAR = "#b3261e", "#8a8378"
_UNFOLDED = 10


def scores(findings: Findings) -> list[Element]:
    ticks = {s: [*range(top + 1)] if top > 1 else [0, 0.5, 1] for s, top in SCALES.items()}
    rows = [
        [_about(arm), *(_score(arm, scale, ticks[scale], colour(at)) for scale in SCALES)]
        for at, arm in enumerate(findings.arms)
    ]
    return [
        tag("h3", "Scores"),
        note(
            "Means with 95% intervals that allow for people rating many shows, and for shows "
            "having many raters. Coherent and risky are the shares who said yes."
        ),
        table(["Arm", *(tag("div", s.title(), axis(ticks[s])) for s in SCALES)], rows, "plots"),
    ]


def _about(arm: ArmResult) -> Element:
    counts = f"{counted(len(arm.items), 'show')}, {counted(arm.raters, 'rater')}"
    return tag("div", arm.name, tag("small", counts))


def _score(arm: ArmResult, scale: str, ticks: list[float], ink: str) -> Node:
    sample, estimate = arm.samples[scale], arm.estimate(scale)
    if not sample.count:
        return tag("small", "not rated")
    total = tag("small", f"total {sample.total} from {counted(sample.count, 'rating')}")
    if estimate is None:
        return tag("div", f"{sample.mean:.2f}, too few to tell", total)
    figures = tag("b", f"{estimate.value:.2f}"), f" ({estimate.low:.2f} to {estimate.high:.2f})"
    return tag("div", interval(estimate, ticks, ink), *figures, total)


def differences(findings: Findings) -> list[Element]:
    if not findings.differences:
        return []
    heading = tag("h3", "Differences between arms")
    if not findings.compared:
        return [heading, note("Too few ratings to tell.")]
    ticks = {scale: _around_zero(findings, scale) for scale in SCALES}
    rows = [
        [f"{pair.first} − {pair.second}", *(_gap(pair.scales.get(s), ticks[s]) for s in SCALES)]
        for pair in findings.differences
    ]
    plots = table(["Arms", *(tag("div", s.title(), axis(ticks[s])) for s in SCALES)], rows, "plots")
    if len(rows) > _UNFOLDED:
        plots = tag("details", tag("summary", f"All {len(rows)} pairs of arms"), plots)
    method = note(
        f"The intervals are widened for {counted(len(findings.compared), 'comparison')}, so that "
        "all hold together at 95%. A difference is clear when its interval leaves out 0."
    )
    return [heading, method, plots]


def _around_zero(findings: Findings, scale: str) -> list[float]:
    gaps = [pair.scales[scale] for pair in findings.differences if scale in pair.scales]
    widest = max((max(-gap.low, gap.high) for gap in gaps), default=1)
    reach = min(math.ceil(widest * 2) / 2, SCALES[scale])
    return [-reach, 0, reach]


def _gap(gap: Estimate | None, ticks: list[float]) -> Node:
    if gap is None:
        return tag("small", "too few to tell")
    figures = f"{gap.value:+.2f} ({gap.low:+.2f} to {gap.high:+.2f})"
    if gap.excludes_zero:
        return tag("div", interval(gap, ticks, _CLEAR), tag("b", figures))
    return tag("div", interval(gap, ticks, _UNCLEAR), figures)
