"""Prints figures as the rows of a Markdown table."""

from collections.abc import Mapping


def show(figures: Mapping[str, object]) -> None:
    for name, value in figures.items():
        print(f"| {name} | {round(value, 2) if isinstance(value, float) else value} |", flush=True)
