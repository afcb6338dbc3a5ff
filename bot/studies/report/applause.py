"""The page's sections on cheers and boos."""

import math
from statistics import fmean
from xml.etree.ElementTree import Element

from bot.chat.room import HUMAN
from bot.studies.report.findings import ArmResult, Findings
from bot.studies.report.items import Item, Said
from bot.studies.report.markup import note, tag
from bot.studies.report.plots import colour, curves
from bot.studies.report.summary import counted

_PARTS = 5
_BEST = 3


def along_a_show(arm: ArmResult, reaction: str) -> list[float | None]:
    """The mean `reaction` to a line in each fifth of a show."""
    parts: list[list[int]] = [[] for _ in range(_PARTS)]
    for item in arm.items:
        for at, line in enumerate(item.lines):
            parts[int((at + 0.5) / len(item.lines) * _PARTS)].append(getattr(line, reaction))
    return [fmean(part) if part else None for part in parts]


def applause(findings: Findings) -> list[Element]:
    heading = tag("h3", "Applause along a show")
    series = {r: [along_a_show(arm, r) for arm in findings.arms] for r in ("cheers", "boos")}
    most = max(value or 0 for arms in series.values() for values in arms for value in values)
    if not most:
        return [heading, note("No cheers or boos were recorded.")]
    step = 10 ** math.floor(math.log10(most))
    top = math.ceil(most / step) * step
    key = (
        tag("span", tag("span", "● ", style=f"color:{colour(at)}"), arm.name)
        for at, arm in enumerate(findings.arms)
    )
    plots = (curves(f"{name.title()} per line", arms, top) for name, arms in series.items())
    return [
        heading,
        note("The mean in each fifth of a show. Larger audiences count for more."),
        tag("p", *key, class_="key"),
        tag("div", *plots, class_="panels"),
    ]


def best_lines(findings: Findings) -> list[Element]:
    panels = []
    for arm in findings.arms:
        ranked = sorted(
            ((item, at) for item in arm.items for at in range(len(item.lines))),
            key=lambda place: -place[0].lines[place[1]].applause,
        )
        best: dict[str, Element] = {}
        for item, at in ranked:
            if len(best) == _BEST or item.lines[at].applause <= 0:
                break
            best.setdefault(item.lines[at].text, _quote(item, at))
        if best:
            panels.append(tag("div", tag("h4", arm.name), *best.values()))
    body = tag("div", *panels, class_="panels") if panels else note("No line came out ahead.")
    return [tag("h3", "Best lines"), body]


def _quote(item: Item, at: int) -> Element:
    line = item.lines[at]
    feed = [tag("p", item.lines[at - 1].labelled, class_="feed", lang="zh")] if at else []
    return tag("blockquote", *feed, tag("p", line.labelled, lang="zh"), tag("small", _credit(line)))


def _credit(line: Said) -> str:
    author = "a person" if line.source == HUMAN else f"the bot ({line.source})"
    return f"{counted(line.cheers, 'cheer')}, {counted(line.boos, 'boo')}; said by {author}"
