"""Answers to interruptions that suit any story. A row of asides.txt is `askings | answers`."""

from functools import cache
from typing import NamedTuple

from persona import HOME


class Aside(NamedTuple):
    askings: list[str]
    answers: list[str]


@cache
def general_asides() -> list[Aside]:
    rows = (HOME / "asides.txt").read_text("utf-8").splitlines()
    return [Aside(*(part.split(" ; ") for part in row.split(" | "))) for row in rows if row]
