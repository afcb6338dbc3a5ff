"""The edit: what each speaker has said of themselves, and lines that go back on it."""

import re
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import yaml

from models.dialogue import Role, Turn, other
from models.text import simplified

_WORDS = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CSafeLoader)
_KIN: dict[str, str] = _WORDS["kin"]
_JOBS, _PLACES = ("|".join(_WORDS[kind].split()) for kind in ("jobs", "places"))
_NUMBER = r"[\d零一二两三四五六七八九十百千万]+|[俩仨]"
_ADVERBS = "(?:[的可就也都还才刚正]|本人|现在|其实|一直|已经|今年|一共|总共|从来|一辈子)*"
_SUBJECT = re.compile(
    "(?P<who>[我你您]|本人)(?:(?:们家?|的|家)?(?:[这那][只条位个]?)?(?:亲|独生)?(?:"
    + "|".join(f"(?P<{name}>{forms})" for name, forms in _KIN.items())
    + ")|(?!们))"
)
_ATTRIBUTES = [
    (key, re.compile(_ADVERBS + pattern.format(number=_NUMBER, job=_JOBS, place=_PLACES)))
    for key, patterns in _WORDS["attributes"].items()
    for pattern in patterns
]
_DENIALS = [(re.compile(_ADVERBS + said), absent) for said, absent in _WORDS["denials"].items()]
_SUPPOSED = re.compile("要是|如果|假如|以为|以前|当年|那年|小时候|梦见|将来|以后|“")
_DIGITS = {char: i for i, char in enumerate("零一二三四五六七八九")} | {"两": 2, "俩": 2, "仨": 3}
_UNITS = {"十": 10, "百": 100, "千": 1000, "万": 10000}
_HAS, _HAS_NOT = "+", "-"

Key = tuple[Role, str, str]
Facts = dict[Key, str]


class _Claim(NamedTuple):
    key: Key
    value: str
    span: tuple[int, int] | None = None


def _meaning(value: str) -> str | int:
    """Numbers compare by amount: 三十五 is 35, and 一百八 is 180."""
    if value.isdecimal():
        return int(value)
    if not all(char in _DIGITS or char in _UNITS for char in value):
        return str(_WORDS["synonyms"].get(value, value))
    total, digit, unit = 0, 0, 10
    for char in value:
        if char in _UNITS:
            unit = _UNITS[char]
            total, digit = (total + digit) * unit if unit > 1000 else total + (digit or 1) * unit, 0
        else:
            digit, unit = _DIGITS[char], 10 if char == "零" else unit
    return total + digit * unit // 10


@lru_cache(maxsize=8192)
def _claims(turn: Turn) -> tuple[_Claim, ...]:
    text, claims = simplified(turn.text), []
    for clause in re.finditer(r"[^，。！？；,!?]+[？]?", text):
        for subject in _SUBJECT.finditer(text, *clause.span()):
            who = turn.role if subject["who"] in "我本人" else other(turn.role)
            kin = "" if subject.lastgroup == "who" else subject.lastgroup or ""
            if _SUPPOSED.search(clause[0]):
                continue
            if kin:
                claims.append(_Claim((who, kin, "有"), _HAS))
            if clause[0].endswith(("吗", "？")):
                continue
            for name, pattern in _ATTRIBUTES:
                if found := pattern.match(text, subject.end()):
                    key = (who, kin, name + found.groupdict().get("thing", ""))
                    claims.append(_Claim(key, found["value"], found.span("value")))
            for pattern, absent in _DENIALS:
                if not kin and pattern.match(text, subject.end()):
                    claims += [_Claim((who, name, "有"), _HAS_NOT) for name in absent]
    return tuple(claims)


def gather(turns: Iterable[Turn]) -> Facts:
    """What each says of themselves, the latest word standing. Nobody sets the other's facts."""
    return {c.key: c.value for turn in turns for c in _claims(turn) if c.key[0] == turn.role}


def edit(turn: Turn, facts: Facts) -> str | None:
    """The line, mended if need be to agree with `facts`; None if it cannot be."""
    text = turn.text
    for claim in sorted(_claims(turn), key=lambda claim: claim.span or (0, 0), reverse=True):
        known = facts.get(claim.key, claim.value)
        if _meaning(known) != _meaning(claim.value):
            if claim.span is None:
                return None
            text = text[: claim.span[0]] + known + text[claim.span[1] :]
    return text
