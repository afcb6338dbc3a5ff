"""Renders the report as one HTML page that needs no other file."""

import math
from collections.abc import Sequence

from jinja2 import Environment, PackageLoader, StrictUndefined

from bot.studies.assignment import SCALES
from bot.studies.report.findings import Findings
from bot.studies.report.lines import along_a_show, best_lines, generation
from bot.studies.report.summary import counted, extent, verdict


def page(studies: Sequence[Findings]) -> str:
    templates = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    functions = along_a_show, best_lines, generation, counted, extent, verdict
    templates.filters |= {f.__name__: f for f in (*functions, applause_top, difference_ticks)}
    return templates.get_template("page.html").render(studies=studies, scales=SCALES)


def applause_top(findings: Findings) -> float:
    """A round number for the top of the applause plots, or 0 if there was none."""
    curves = (along_a_show(arm, kind) for arm in findings.arms for kind in ("cheers", "boos"))
    if not (most := max(value or 0 for curve in curves for value in curve)):
        return 0
    step = 10.0 ** math.floor(math.log10(most))
    return math.ceil(most / step) * step


def difference_ticks(findings: Findings, scale: str) -> list[float]:
    gaps = [pair.scales[scale] for pair in findings.differences if scale in pair.scales]
    widest = max((max(-gap.low, gap.high) for gap in gaps), default=1)
    reach = min(math.ceil(widest * 2) / 2, SCALES[scale])
    return [-reach, 0, reach]
