"""The games' written material. persona/games/README.md gives each format."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import RootModel

from models.documents import Document, load
from persona import GAMES
from persona.card import Lines, Text


class SetUp(NamedTuple):
    kind: str
    """`punch` if the players finish it as the Dou, and `retort` if they answer as the Peng."""
    text: str
    answer: str


class Riddle(NamedTuple):
    level: int
    text: str
    wanted: str
    answers: list[str]
    hint: str
    reveal: str


class Couplet(NamedTuple):
    level: int
    words: list[str]
    """Of the upper line."""
    lower: str


class Patter(Document):
    title: Text
    form: Literal["贯口", "绕口令"]
    level: int
    topics: Lines
    opening: Text
    lines: Lines
    tag: Text


class Family(NamedTuple):
    """Characters that answer one another in a couplet."""

    part_of_speech: str
    name: str
    characters: str


@cache
def set_ups() -> dict[str, SetUp]:
    paths = sorted((GAMES / "party").glob("*.txt"))
    return {row[0]: SetUp(path.stem, *row) for path in paths for row in _rows(path)}


@cache
def riddles() -> dict[str, Riddle]:
    rows = (row for path in sorted((GAMES / "riddles").glob("*.txt")) for row in _rows(path))
    return {
        text: Riddle(int(level), text, wanted, answers.split("/"), hint, reveal)
        for level, text, wanted, answers, hint, reveal in rows
    }


@cache
def couplets() -> dict[str, Couplet]:
    return {
        upper.replace(" ", ""): Couplet(int(level), upper.split(), lower.replace(" ", ""))
        for level, upper, lower in _rows(GAMES / "couplets" / "lines.txt")
    }


@cache
def couplet_pairs() -> list[tuple[str, str]]:
    """Never set as a game. They show which characters answer which."""
    return [(upper, lower) for upper, lower in _rows(GAMES / "couplets" / "pairs.txt")]


@cache
def families() -> list[Family]:
    return [Family(*row) for row in _rows(GAMES / "couplets" / "characters.txt")]


@cache
def entering_tones() -> frozenset[str]:
    """Characters that are now said in a level tone, and that the old rhyme books count oblique."""
    return frozenset((GAMES / "couplets" / "entering.txt").read_text("utf-8").strip())


@cache
def idioms() -> dict[str, int]:
    """Well-known ones, with their levels. The bot never plays one of level 0."""
    rows = _rows(GAMES / "idioms.txt")
    return {idiom: int(level) for level, some in rows for idiom in some.split()}


@cache
def patter() -> dict[str, Patter]:
    return {p.title: p for p in load(GAMES / "patter.yaml", RootModel[list[Patter]]).root}


@cache
def host_lines() -> dict[str, Lines]:
    return load(GAMES / "host.yaml", RootModel[dict[str, Lines]]).root


def _rows(path: Path) -> Iterator[list[str]]:
    return (row.split(" | ") for row in path.read_text("utf-8").splitlines() if row)
