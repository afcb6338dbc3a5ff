"""The rules by which one line of a couplet answers another."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple

from models.words import tagged
from persona.game_material import Family, entering_tones, families

Fault = Literal["length", "same", "doubling", "tone", "words", "sense"]
# jieba's tags, by their first letter.
_TAGS = {
    "n": "名", "t": "名", "s": "名", "v": "动", "a": "形", "z": "形", "b": "形",
    "m": "数", "q": "量", "f": "方", "r": "代", "d": "副",
}  # fmt: skip
_AKIN = ({"形", "动"}, {"名", "量"}, {"名", "方"}, {"名", "代"}, {"副", "虚"}, {"副", "形"})


class Pair(NamedTuple):
    upper: str
    lower: str
    fit: Literal["close", "fair", "loose", "off"]
    """In one family; the same part of speech; parts that may answer in a loose couplet; neither."""
    upper_kind: str
    lower_kind: str


@dataclass(frozen=True)
class Verdict:
    pairs: list[Pair]
    fault: Fault | None
    """The first reason why it fails."""

    @property
    def neat(self) -> bool:
        return not self.fault and all(pair.fit in ("close", "fair") for pair in self.pairs)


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
        "doubling": _doubling(upper) != _doubling(lower),
        "tone": not ends_answer(upper, lower),
        "words": any(pair.fit == "off" for pair in pairs),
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


def _doubling(line: str) -> list[int]:
    return [line.index(character) for character in line]


def _kinds(word: str) -> list[str]:
    """Its parts of speech, the likeliest first: by the dictionary, or else by its characters."""
    listed = _TAGS.get(tagged().get(word, " ")[0], "")
    own = [family.part_of_speech for family in families_of(word[-1])]
    if len(word) > 1:
        return [listed] if listed else own
    return sorted(dict.fromkeys(own), key=lambda kind: kind != listed) or [*listed]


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
    akin = not (ours and theirs) or any({a, b} in _AKIN for a in ours for b in theirs)
    return Pair(upper, lower, "loose" if akin else "off", "".join(ours[:1]), "".join(theirs[:1]))
