"""Chinese text: scripts, punctuation and n-grams."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import SequenceMatcher
from threading import Condition

from cachetools import cached
from opencc import OpenCC

HAN = re.compile(r"[\u3400-\u9fff]")
FUNCTION_WORDS = frozenset(
    "我你您的了是不这那就也都还在有个一么吗呢吧啊呀得着说没去来上下好可儿给把让要"
)
_PLAIN = re.compile(rf"(?:{HAN.pattern}|[\d，。！？ ])+")
_NOT_WORD = re.compile(r"[\W_]+")
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")
_ACTIVE = re.compile(r"[@/#]|\.(?=[^\W\d])")
_IN_BOTH = re.compile("[台了里面干后才只系群床吃周游伙布托志表着乾]")
_WIDE = str.maketrans(",?!:;()―~", "，？！：；（）—～")


@cached({}, condition=Condition())
def _converter(name: str) -> OpenCC:
    return OpenCC(name)


def simplified(text: str) -> str:
    return str(_converter("t2s").convert(text.replace("\0", "")))


def traditional(text: str, typed: Iterable[str] = ()) -> str:
    """Where `text` quotes two or more characters of what was `typed`, they stay as they were."""
    text = text.replace("\0", "")
    converted = list(_converter("s2tw").convert(text))
    for own in typed:
        plain = simplified(own)
        if len(plain) == len(own) and len(converted) == len(text):
            for source in (plain, own):
                quotes = SequenceMatcher(None, text, source, autojunk=False).get_matching_blocks()
                for at, start, size in (quote for quote in quotes if quote.size > 1):
                    converted[at : at + size] = own[start : start + size]
    return "".join(converted)


def printable(text: str) -> str:
    """Without control characters, but for line ends."""
    return _CONTROL.sub("", text.replace("\t", " "))


def inert(text: str) -> str:
    """On one line, and with nothing that a chat app would make a link, a mention or a command."""
    return _ACTIVE.sub(lambda mark: chr(ord(mark[0]) + 0xFEE0), " ".join(text.split()))


def writes_traditional(text: str) -> bool | None:
    """Which script a line is in, or None when it would read the same in both."""
    text = _IN_BOTH.sub("", printable(text))
    old = sum(a != b for a, b in zip(text, simplified(text), strict=False))
    new = sum(a != b for a, b in zip(text, traditional(text), strict=False))
    return None if old == new else old > new


def canonical(text: str) -> str:
    """Simplified characters, narrow letters and digits, and wide punctuation."""
    parts = (unicodedata.normalize("NFKC", part) for part in text.split("…"))
    return simplified("…".join(parts)).translate(_WIDE)


def bare(text: str) -> str:
    """Only the characters, letters and digits."""
    return _NOT_WORD.sub("", text).lower()


def is_plain_chinese(text: str) -> bool:
    """No letters, links or symbols."""
    return bool(_PLAIN.fullmatch(text))


def ngrams(text: str, n: int) -> list[str]:
    return [text[i : i + n] for i in range(len(text) - n + 1)]


def couplet(upper: str, lower: str) -> str:
    return f"{upper}，{lower}。"
