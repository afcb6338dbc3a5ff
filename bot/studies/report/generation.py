"""The page's sections on how the bot made its lines."""

from collections import Counter
from xml.etree.ElementTree import Element

import numpy as np

from bot.studies.report.findings import Findings
from bot.studies.report.items import Said
from bot.studies.report.markup import note, table, tag


def _performed(findings: Findings) -> dict[str, list[Said]]:
    lines = {
        arm.name: [line for item in arm.items for line in item.lines if line.millis or line.drawn]
        for arm in findings.arms
    }
    return {arm: own for arm, own in lines.items() if own}


def latency(findings: Findings) -> list[Element]:
    rows = []
    for arm, lines in _performed(findings).items():
        times = np.percentile([line.millis for line in lines], [50, 95, 100])
        rows.append([arm, f"{len(lines):,}", *(f"{time:,.0f} ms" for time in times)])
    if not rows:
        return [tag("h3", "Latency"), note("No timings were recorded.")]
    return [
        tag("h3", "Latency"),
        note("The time that the bot took to make a line, without queueing or delivery."),
        table(["Arm", "Lines", "Median", "95th percentile", "Slowest"], rows),
    ]


def filters(findings: Findings) -> list[Element]:
    arms = _performed(findings)
    if not arms:
        return [tag("h3", "Filters"), note("No candidates were recorded.")]
    reasons = sorted({why for lines in arms.values() for line in lines for why in line.dropped})
    rows = []
    for arm, lines in arms.items():
        hit = Counter(why for line in lines for why in set(line.dropped))
        counts = [sum(bool(line.dropped) for line in lines), *(hit[why] for why in reasons)]
        drawn = sum(line.drawn for line in lines) / len(lines)
        rows.append([arm, f"{drawn:.1f}", *(f"{count / len(lines):.1%}" for count in counts)])
    return [
        tag("h3", "Filters"),
        note("The share of the bot's lines for which a higher-ranked candidate was dropped."),
        table(["Arm", "Candidates per line", "Any reason", *map(str.capitalize, reasons)], rows),
    ]
