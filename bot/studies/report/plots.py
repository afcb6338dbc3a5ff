"""The page's plots, as inline SVG."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element

from bot.studies.report.findings import Estimate
from bot.studies.report.markup import tag

_COLOURS = ["#b3261e", "#1f6f9c", "#b97a00", "#2e7d52", "#7b4fa3", "#55504a", "#c2578f", "#008b8b"]
_STRIP, _MARGIN = 190, 14


def colour(arm: int) -> str:
    return _COLOURS[arm % len(_COLOURS)]


def _svg(width: int, height: int, label: str, *marks: Element) -> Element:
    box = f"0 0 {width} {height}"
    return tag("svg", *marks, viewBox=box, width=width, height=height, role="img", aria_label=label)


def _across(value: float, span: tuple[float, float]) -> float:
    share = min(max((value - span[0]) / (span[1] - span[0]), 0), 1)
    return _MARGIN + share * (_STRIP - 2 * _MARGIN)


def axis(ticks: Sequence[float]) -> Element:
    """Heads a column of intervals that are drawn on the same ticks."""
    span = ticks[0], ticks[-1]
    labels = (tag("text", f"{t:g}", x=_across(t, span), y=12, text_anchor="middle") for t in ticks)
    return _svg(_STRIP, 15, f"from {span[0]:g} to {span[1]:g}", *labels)


def interval(estimate: Estimate, ticks: Sequence[float], ink: str) -> Element:
    span = ticks[0], ticks[-1]
    value, low, high = (_across(each, span) for each in estimate)
    grid = [(_across(tick, span), "grid" if tick else "zero") for tick in ticks]
    return _svg(
        _STRIP,
        18,
        f"{estimate.value:.2f}, from {estimate.low:.2f} to {estimate.high:.2f}",
        *(tag("line", x1=x, x2=x, y1=0, y2=18, class_=kind) for x, kind in grid),
        tag("line", x1=low, x2=high, y1=9, y2=9, stroke=ink, stroke_width=2.5),
        tag("circle", cx=value, cy=9, r=4, fill=ink),
    )


def curves(title: str, series: Sequence[Sequence[float | None]], top: float) -> Element:
    """One curve for each arm, from a show's opening to its curtain."""
    left, right, ceiling, floor = 40, 450, 30, 180
    marks = [
        tag("text", title, x=left, y=14, class_="title"),
        tag("text", "opening", x=left, y=floor + 18),
        tag("text", "curtain", x=right, y=floor + 18, text_anchor="end"),
    ]
    for share in (0, 0.5, 1):
        y = floor - share * (floor - ceiling)
        marks.append(tag("line", x1=left, x2=right, y1=y, y2=y, class_="grid" if share else "zero"))
        marks.append(tag("text", f"{share * top:g}", x=left - 8, y=y + 4, text_anchor="end"))
    for arm, values in enumerate(series):
        step = (right - left) / len(values)
        points = [
            (left + (at + 0.5) * step, floor - value / top * (floor - ceiling))
            for at, value in enumerate(values)
            if value is not None
        ]
        path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
        marks.append(tag("polyline", points=path, fill="none", stroke=colour(arm), stroke_width=2))
        marks += [tag("circle", cx=x, cy=y, r=3.5, fill=colour(arm)) for x, y in points]
    return _svg(460, 205, title, *marks)
