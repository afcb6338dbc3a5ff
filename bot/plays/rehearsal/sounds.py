"""How text is pronounced. pypinyin is imported on first use, since it loads large dictionaries."""

import re
from functools import lru_cache

from bot.safety.lexicon import fold
from models.text import HAN, simplified

_DIGITS = "零一二三四五六七八九"
_UNITS = ("", "十", "百", "千", "万")
_ALSO_TYPED = {"两": "er", "嗯": "en", "诶": "ai", "欸": "ai"}


@lru_cache(maxsize=8192)
def readings(character: str) -> frozenset[str]:
    """The character and every way of saying it, without tones. Homophones have one in common."""
    from pypinyin import Style, pinyin

    plain = fold(character)
    sounds = pinyin(plain, style=Style.NORMAL, heteronym=True)[0] if HAN.match(plain) else []
    return frozenset([plain, _ALSO_TYPED.get(plain, plain), *sounds])


def pinyin(text: str) -> str:
    """With tone marks. Empty for a text with no characters to read."""
    from pypinyin import Style, lazy_pinyin

    syllables = " ".join(lazy_pinyin(simplified(text), style=Style.TONE))
    return re.sub(r" ?([^\w\s]+) ?", r"\1", syllables) if HAN.search(text) else ""


def read_number(digits: str, year: bool = False) -> str:
    """As it is said: 120 is 一百二十. A year or a long number is said digit by digit."""
    names = [_DIGITS[int(digit)] for digit in digits]
    if (year and len(names) == 4) or names[0] == "零" or len(names) > len(_UNITS):
        return "".join(names)
    units = reversed(_UNITS[: len(names)])
    said = "".join(n if n == "零" else n + unit for n, unit in zip(names, units, strict=True))
    return re.sub("^一(?=十)|零+$|(?<=零)零+", "", said)
