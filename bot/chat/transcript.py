"""A show's lines as plain text."""

from collections.abc import Iterable

from bot.chat.show import HUMAN, Line

MARKS = {"dou": "逗", "peng": "捧", "third": "腻"}


def is_scripted(line: Line) -> bool:
    return line.source not in (HUMAN, "model")


def as_text(lines: Iterable[Line], blind: bool = False) -> str:
    """Scripted lines are marked with ※, unless that would give away a study's arm."""
    return "\n".join(
        f"{MARKS[line.role]}：{line.said}{' ※' if is_scripted(line) and not blind else ''}"
        for line in lines
    )
