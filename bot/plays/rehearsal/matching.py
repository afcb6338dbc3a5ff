"""Compares what a person said with their line, by sound."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.plays.rehearsal.sounds import readings
from bot.plays.rehearsal.state import Strictness
from models.numbers import read_number

_NEEDED: dict[Strictness, float] = {"loose": 0.6, "normal": 0.8, "strict": 1.0}
_RELATED = 0.5
_PARTICLES = frozenset("啊呀哇哪呐吧呢嘛啦哦噢哟呦喽儿兒")
_SHORTEST_PIECE, _SHORTEST_REST = 4, 6
_WORD = re.compile(r"(\d+)(?=(年)?)|[^\W_]")


class Syllable(NamedTuple):
    character: str
    start: int
    end: int


@dataclass(frozen=True)
class Match:
    share: float
    """From 0, for nothing in common, to 1."""
    accepted: bool
    missing: list[Syllable]
    """The line's that were not said."""
    added: int
    """How many were said that are not the line's."""
    end: int
    """How much of the line this covers. A long one may come in pieces."""

    @property
    def related(self) -> bool:
        """It is an attempt at this line, if not a good one."""
        return self.share >= _RELATED


def syllables(text: str) -> list[Syllable]:
    """Without punctuation, and with numbers as they are said."""
    return [
        Syllable(character, *found.span())
        for found in _WORD.finditer(text)
        for character in (read_number(found[1], bool(found[2])) if found[1] else found[0])
    ]


def compare(said: str, line: str, strictness: Strictness, done: int = 0) -> Match:
    """`done` characters of the line were said before. The rest may follow, or all of it again."""
    heard, wanted = syllables(said), syllables(line)
    starts = [wanted, [syllable for syllable in wanted if syllable.start >= done]]
    matches = (_compare(heard, rest, len(line), strictness) for rest in starts[: 1 + bool(done)])
    return max(matches, key=lambda match: (match.accepted, match.share))


def _compare(
    heard: Sequence[Syllable], wanted: Sequence[Syllable], end: int, strictness: Strictness
) -> Match:
    whole = _score(heard, wanted, end, strictness)
    # A piece ends where the speaker stopped: about as far into the line as it is long.
    lengths = (len(heard) + off for off in (0, 1, -1, 2, -2))
    pieces = (
        _score(heard, wanted[:length], wanted[length].start, strictness)
        for length in lengths
        if _SHORTEST_PIECE <= length <= len(wanted) - _SHORTEST_REST
    )
    piece = max(pieces, key=lambda match: match.share, default=whole)
    return piece if piece.accepted and piece.share > whole.share else whole


def _score(
    heard: Sequence[Syllable], wanted: Sequence[Syllable], end: int, strictness: Strictness
) -> Match:
    pairs = _align(heard, wanted)
    said, found = pairs.keys(), set(pairs.values())
    free = frozenset() if strictness == "strict" else _PARTICLES
    missing = [s for at, s in enumerate(wanted) if at not in found and s.character not in free]
    added = sum(at not in said and s.character not in free for at, s in enumerate(heard))
    errors = len(missing) + added
    share = 2 * len(pairs) / (2 * len(pairs) + errors) if errors else float(bool(heard))
    return Match(share, share >= _NEEDED[strictness], missing, added, end)


def _align(heard: Sequence[Syllable], wanted: Sequence[Syllable]) -> dict[int, int]:
    """The longest common subsequence of syllables that sound alike, as pairs of places.

    Each row of the usual table is one integer, with a 0 bit wherever the length steps up
    (Hyyrö's bit-parallel method), so that even a long patter is compared at once.
    """
    places: defaultdict[str, int] = defaultdict(int)
    for at, syllable in enumerate(wanted):
        for sound in readings(syllable.character):
            places[sound] |= 1 << at
    rows = [ones := (1 << len(wanted)) - 1]
    for syllable in heard:
        alike = 0
        for sound in readings(syllable.character):
            alike |= places[sound] & rows[-1]
        rows.append(((rows[-1] + alike) | (rows[-1] - alike)) & ones)

    pairs, row, column = {}, len(heard), len(wanted) - 1
    while row and column >= 0:
        if rows[row] >> column & 1:
            column -= 1
        elif rows[row := row - 1] >> column & 1:
            pairs[row] = column
            column -= 1
    return pairs
