"""Which phrases are idioms, and which may follow which."""

from collections import defaultdict
from functools import cache, lru_cache

from models.words import tagged
from persona.game_material import idioms


def is_idiom(phrase: str) -> bool:
    return len(phrase) == 4 and (phrase in idioms() or phrase in _in_both_dictionaries())


@cache
def _in_both_dictionaries() -> frozenset[str]:
    """Each alone takes many ordinary phrases for idioms."""
    from pypinyin.phrases_dict import phrases_dict

    return frozenset(w for w, tag in tagged().items() if tag == "i" and w in phrases_dict)


@lru_cache(maxsize=8192)
def sounds(idiom: str) -> tuple[str, ...]:
    """Without tones."""
    from pypinyin import lazy_pinyin

    return tuple(lazy_pinyin(idiom))


def follows(idiom: str, before: str, strict: bool) -> bool:
    return idiom[0] == before[-1] or (not strict and sounds(idiom)[0] == sounds(before)[-1])


def following(before: str, strict: bool) -> list[str]:
    """The well-known idioms that the bot may play after this one."""
    starts = _by_start()
    return [*dict.fromkeys([*starts[before[-1]], *(() if strict else starts[sounds(before)[-1]])])]


@cache
def _by_start() -> defaultdict[str, list[str]]:
    starts = defaultdict(list)
    for idiom in (idiom for idiom, level in idioms().items() if level):
        for start in (idiom[0], sounds(idiom)[0]):
            starts[start].append(idiom)
    return starts
