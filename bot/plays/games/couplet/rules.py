"""The rules by which one line of a couplet answers another."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple

from models.words import tagged
from persona.game_material import Family, couplet_pairs, entering_tones, families

Fault = Literal["length", "same", "doubling", "tone", "words", "sense"]
# Chosen with `python -m benchmarks.games --validation`: for each character, and for their mean.
_COSTS, _MOST_COST = {"loose": 0.8, "off": 1}, 0.21
# jieba's tags. Most have one letter; vn is both a verb and a noun.
_TAGS = {
    "n": "名", "t": "名", "s": "名", "v": "动", "a": "形", "z": "形", "b": "形",
    "m": "数", "q": "量", "f": "方", "r": "代", "d": "副",
}  # fmt: skip
_AKIN = ({"形", "动"}, {"名", "量"}, {"名", "方"}, {"名", "代"}, {"副", "虚"}, {"副", "形"})


class Pair(NamedTuple):
    upper: str
    lower: str
    fit: Literal["close", "fair", "usual", "loose", "off"]
    """In one family; one part of speech; paired in written couplets; akin parts of speech; none."""
    upper_kind: str
    lower_kind: str


@dataclass(frozen=True)
class Verdict:
    pairs: list[Pair]
    fault: Fault | None
    """The first reason why it fails."""

    @property
    def neat(self) -> bool:
        return not self.fault and all(pair.fit not in _COSTS for pair in self.pairs)


def judge(words: Sequence[str], lower: str) -> Verdict:
    """By form alone. `words` are the upper line's."""
    upper = "".join(words)
    if len(lower) != len(upper):
        return Verdict([], "length")
    pairs, rest = [], lower
    for word in words:
        pairs.append(_pair(word, rest[: len(word)]))
        rest = rest[len(word) :]
    faults: dict[Fault, bool] = {
        "same": any(a == b for a, b in zip(upper, lower, strict=True)),
        "doubling": any(lower[upper.index(a)] != b for a, b in zip(upper, lower, strict=True)),
        "tone": not ends_answer(upper, lower),
        "words": sum(len(p.upper) * _COSTS.get(p.fit, 0) for p in pairs) > _MOST_COST * len(upper),
    }
    return Verdict(pairs, next((fault for fault, found in faults.items() if found), None))


def ends_answer(upper: str, lower: str) -> bool:
    """仄起平收. A line that ends level is itself a lower line, and wants one that ends oblique."""
    if is_level(upper) and upper[-1] not in entering_tones():
        return not is_level(lower) or lower[-1] in entering_tones()
    return is_level(lower)


def is_level(line: str) -> bool:
    """Whether it ends so in today's Mandarin. A neutral tone counts as level."""
    from pypinyin import Style, lazy_pinyin

    return lazy_pinyin(line, style=Style.TONE3)[-1][-1] not in "34"


def kind_name(kind: str) -> str:
    return {"方": "方位词", "形": "形容词", "": "词"}.get(kind, kind + "词" * (len(kind) == 1))


def families_of(character: str) -> list[Family]:
    return _families().get(character, [])


@cache
def _families() -> dict[str, list[Family]]:
    found = defaultdict(list)
    for family in families():
        for character in family.characters:
            found[character].append(family)
    return dict(found)


@cache
def partners() -> dict[str, Counter[str]]:
    """For each character, how often each other stands across from it in the written couplets."""
    found: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for a, b in (pair for lines in couplet_pairs() for pair in zip(*lines, strict=True)):
        found[a][b] += 1
        found[b][a] += 1
    return dict(found)


def _kinds(word: str) -> list[str]:
    """Its parts of speech, the likeliest first: by the dictionary, and by its last character."""
    tag = tagged().get(word, "")
    listed = [
        _TAGS[letter] for letter in (tag if tag in ("vn", "an") else tag[:1]) if letter in _TAGS
    ]
    own = [family.part_of_speech for family in families_of(word[-1])]
    return [*dict.fromkeys([*listed, *(own[:1] if listed and len(word) > 1 else own)])]


def _pair(upper: str, lower: str) -> Pair:
    each = [(families_of(a), families_of(b)) for a, b in zip(upper, lower, strict=True)]
    ours, theirs = _kinds(upper), _kinds(lower)
    if all(shared := [[family for family in a if family in b] for a, b in each]):
        return Pair(upper, lower, "close", shared[-1][0].name, shared[-1][0].name)
    alike = [
        [f.part_of_speech for f in a if any(f.part_of_speech == g.part_of_speech for g in b)]
        for a, b in each
    ]
    if kinds := [kind for kind in ours if kind in theirs] or (alike[-1] if all(alike) else []):
        return Pair(upper, lower, "fair", kinds[0], kinds[0])
    if all(b in partners().get(a, ()) for a, b in zip(upper, lower, strict=True)):
        return Pair(upper, lower, "usual", "".join(ours[:1]), "".join(theirs[:1]))
    akin = not (ours and theirs) or any({a, b} in _AKIN for a in ours for b in theirs)
    return Pair(upper, lower, "loose" if akin else "off", "".join(ours[:1]), "".join(theirs[:1]))
