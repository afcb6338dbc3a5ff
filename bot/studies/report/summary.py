"""The findings in words, for the page and for the terminal."""

from tabulate import tabulate

from bot.chat.show import HUMAN, STAND_IN
from bot.studies.assignment import SCALES
from bot.studies.report.clusters import FEWEST, Sample
from bot.studies.report.findings import Findings

_SPELT_OUT = 6


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def extent(findings: Findings) -> str:
    items = [item for arm in findings.arms for item in arm.items]
    raters = [rating.rater for item in items for rating in item.ratings]
    return (
        f"{counted(len(findings.arms), 'arm')}, {counted(len(items), 'show')}, "
        f"{counted(len(raters), 'rating')} by {counted(len(set(raters)), 'rater')}"
    )


def verdict(findings: Findings) -> list[str]:
    said = _comparison(findings)
    short = []
    for arm in findings.arms:
        if scales := [scale for scale, sample in arm.samples.items() if not sample.enough]:
            short.append(arm.name + (f" ({', '.join(scales)})" if scales != [*SCALES] else ""))
    if short:
        said.append(
            f"Too few ratings to tell for {', '.join(short)}: "
            f"an arm needs at least {FEWEST} raters and {FEWEST} rated shows."
        )
    return said + _stand_ins(findings)


def _stand_ins(findings: Findings) -> list[str]:
    said = []
    for arm in findings.arms:
        sources = [ln.source for item in arm.items for ln in item.lines if ln.source != HUMAN]
        if count := sources.count(STAND_IN):
            said.append(
                f"In {arm.name}, a stand-in said {count:,} of the bot's "
                f"{counted(len(sources), 'line')}, because the arm's own model gave none."
            )
    return said


def _comparison(findings: Findings) -> list[str]:
    if len(findings.arms) == 1:
        return ["There is one arm, so nothing to compare."]
    clear = [
        f"{pair.first} scores {'higher' if gap.value > 0 else 'lower'} than {pair.second} on "
        f"{scale}: {gap.value:+.2f} ({gap.low:+.2f} to {gap.high:+.2f})."
        for pair in findings.differences
        for scale, gap in pair.scales.items()
        if gap.excludes_zero
    ]
    if len(clear) > _SPELT_OUT:
        return [f"{len(clear)} of {len(findings.compared)} comparisons show a clear difference."]
    if findings.compared and not clear:
        return ["No clear difference: the arms are alike, or it takes more ratings to tell."]
    return clear


def summary(findings: Findings) -> str:
    head = ["arm", "shows", "ratings", *SCALES]
    rows = [
        [arm.name, len(arm.items), arm.ratings, *map(_total, arm.samples.values())]
        for arm in findings.arms
    ]
    align = ["left", *["right"] * (len(head) - 1)]
    table = tabulate(rows, head, "plain", colalign=align, disable_numparse=True)
    heading = f"{findings.study}: {extent(findings)}. Scores are total (mean)."
    return "\n".join([heading, table, *verdict(findings)])


def _total(sample: Sample) -> str:
    return f"{sample.total} ({sample.mean:.2f})" if sample.count else "-"
