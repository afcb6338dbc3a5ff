"""How text is pronounced. pypinyin is imported on first use, since it loads large dictionaries."""

import re
from functools import lru_cache

from bot.safety.lexicon import fold
from models.text import HAN, simplified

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
