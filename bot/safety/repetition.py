"""Tells whether a line repeats itself, the show, or the partner."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol

from models.text import bare, ngrams, simplified
from models.words import words

RECENT_TURNS = 10
LONGEST_RECURRING = 6
_CONTAINED = 8  # a line this long may not come again inside another
_LOOP = re.compile(r"(.)\1{4}|(..+)\2\2|(.{4,})\3")
_PRONOUNS = str.maketrans("您你", "我我")


class RepetitionRule(Protocol):
    def __call__(
        self,
        line: str,
        own: Sequence[str],
        partner: str = "",
        stock: bool = False,
        written: bool = False,
    ) -> str | None:
        """Why `line` may not follow the bot's `own` lines and the `partner`'s last, or None."""


class _Shape(NamedTuple):
    text: str
    pairs: frozenset[str]


@lru_cache(maxsize=8192)
def _shape(line: str) -> _Shape:
    text = bare(simplified(line)).translate(_PRONOUNS)
    return _Shape(text, frozenset(ngrams(text, 2)))


def _dice(a: frozenset[str], b: frozenset[str]) -> float:
    return 2 * len(a & b) / (len(a) + len(b) or 1)


def likeness(a: str, b: str) -> float:
    """From 0 to 1, by shared pairs of characters."""
    return _dice(_shape(a).pairs, _shape(b).pairs)


def _same(a: _Shape, b: _Shape) -> bool:
    """Equal, or nearly so by character pairs, or the same words in another order."""
    overlap = _dice(a.pairs, b.pairs)
    if a.text == b.text or overlap >= 0.75:
        return True
    return overlap > 0.3 and _dice(frozenset(words(a.text)), frozenset(words(b.text))) >= 0.85


def _loops(text: str) -> bool:
    if _LOOP.search(text):
        return True
    phrases = ngrams(text, 5)
    worn = Counter(word for word in words(text) if len(word) > 1).most_common(1)
    return len(set(phrases)) < len(phrases) or bool(worn and worn[0][1] >= 3 + len(text) // 24)


def repetition(
    line: str, own: Sequence[str], partner: str = "", stock: bool = False, written: bool = False
) -> str | None:
    """Crosstalk's rule: only a short `stock` response may ever come again. A `written` beat may
    repeat a phrase within itself, as patter does."""
    new, heard = _shape(line), _shape(partner)
    if not written and _loops(re.sub(r"\d+", "0", bare(line))):
        return "loop"
    whole = heard.text in new.text and len(heard.text) >= min(5, 0.6 * len(new.text))
    if heard.text and (whole or _same(new, heard)):
        return "parrot"
    earlier = own[-RECENT_TURNS:] if stock and len(new.text) <= LONGEST_RECURRING else own
    for old in map(_shape, earlier):
        inside = len(new.text) >= _CONTAINED and new.text in old.text
        if inside or (len(old.text) >= _CONTAINED and old.text in new.text) or _same(new, old):
            return "repeat"
    return None
