"""How a Chinese text is read aloud: each word's syllables, in pinyin with the tones as spoken."""

import re
from functools import cache
from pathlib import Path
from string import ascii_lowercase

from pypinyin import Style, lazy_pinyin
from pypinyin.phrases_dict import phrases_dict

from models.numbers import spelled_out
from models.text import HAN, canonical
from models.words import tagged, words

_NUMERALS = "零一二三四五六七八九十"
_LETTER_NAMES = (
    "ei1 bi4 sei1 di4 yi4 ai2-fu5 ji4 ei2-chi5 ai4 zhei4 kei4 ai2-lou5 ai2-mu5 en1 ou1 pi4 "
    "kiu4 a4-r ai2-si5 ti4 you1 wei1 da2-bu5-liu5 ai2-ke5-si5 wai4 zei4"
)
_LETTERS = dict(zip(ascii_lowercase, _LETTER_NAMES.split(), strict=True))
_SUBJECTS = (*"我你您他她咱也还就都总可那这非不准又才", "我们", "你们", "他们", "咱们")
_COUNTS = frozenset("一二两三四五六七八九十百千万几半这那每多")

Word = list[str]
"""Its syllables, such as hao3, with `r` for 儿化; or one mark of punctuation."""


def read_aloud(text: str) -> list[Word]:
    """Letters are spelled out, and what cannot be said is left out."""
    cut = words(spelled_out(canonical(text.replace("℃", "度"))).lower())
    read: list[tuple[str, Word]] = []
    for at, word in enumerate(cut):
        before, after = "".join(cut[at - 1 : at]), "".join(cut[at + 1 : at + 2])
        if word == "儿" and read and HAN.match(before[-1]):
            read[-1] = read[-1][0] + word, [*read[-1][1], "r"]
        elif HAN.match(word):
            read.append((word, _syllables(word, before, after)))
        elif spelled := "-".join(_LETTERS[letter] for letter in word if letter in _LETTERS):
            read.append(("", spelled.split("-")))
        elif word in "，。！？、：；…—\n ":
            read.append((word, [word]))
    _change_tones(read)
    return [word for _, word in read]


@cache
def _readings() -> dict[str, Word]:
    rows = Path(__file__).with_name("readings.txt").read_text("utf-8").splitlines()
    return {row[0]: row[1:] for row in map(str.split, rows) if row and row[0] != "#"}


@cache
def _with_its_own_er() -> list[str]:
    return [word for word, syllables in _readings().items() if "er2" in syllables]


def _syllables(word: str, before: str, after: str) -> Word:
    if len(word) == 1 and (alone := _by_its_neighbours(word, before, after)):
        return [alone]
    if word in _readings():
        return list(_readings()[word])
    said = lazy_pinyin(word, style=Style.TONE3, neutral_tone_with_five=True)
    if len(said) != len(word):  # it has letters or digits in it
        return [syllable for syllable in said if re.fullmatch("[a-z]+[1-5]", syllable)]
    for start in range(len(word)):
        for end in range(start + 2, len(word) + 1):
            said[start:end] = _readings().get(word[start:end], said[start:end])
    for at in range(1, len(word)):
        if word[at] == "儿" and not any(known in word for known in _with_its_own_er()):
            said[at] = "r"
        elif word[at - 1 : at + 1] == "得了" and at > 1:
            said[at - 1 : at + 1] = "de5", "liao3"
        elif word[at] == "得" and word not in phrases_dict and said[at] == "de2":
            said[at] = "de5"
    return said


def _by_its_neighbours(word: str, before: str, after: str) -> str:
    """The commonest characters with two readings, when each is a word by itself."""
    was, then = (tagged().get(neighbour, " ")[0] for neighbour in (before, after))
    follows, goes_on = bool(HAN.match(before)), bool(HAN.match(after))
    counted = before[-1:] in _COUNTS
    match word:
        case "得" if not goes_on:
            return "de2" if not follows else "de5"
        case "得" if after in ("了", "着", "过", "嘞"):
            return "de2"
        case "得":
            return "de5" if was in "vaz" and before not in _SUBJECTS else "dei3"
        case "地":
            return "de5" if len(before) > 1 and was in "adzil" and then in "vpd" else "di4"
        case "还":
            return "hai2" if goes_on and after not in ("了", "钱", "的", *"我你您他她") else "huan2"
        case "长":
            return (
                "zhang3"
                if after[:1] in ("了", "得", "出", "成", "个", "肉", "着", "这", "那")
                else "chang2"
            )
        case "只":
            return "zhi1" if counted or then == "n" else "zhi3"
        case "行":
            return "hang2" if counted and before not in ("那", "这", "多") else "xing2"
        case "种":
            return "zhong3" if counted else "zhong4"
        case "数":
            return "shu4" if counted or before[-1:] in ("个", "的") or not goes_on else "shu3"
        case "干":
            return "gan1" if after == "着" or (was == "v" and not goes_on) else "gan4"
        case "着" if before in ("没", "不", "就") or not follows:
            return "zhao2"
        case "重" if then == "v" and before not in ("很", "太", "真", "多"):
            return "chong2"
        case "假" if before in ("了", "个", "天") and not goes_on:
            return "jia4"
        case "哪" if follows and not goes_on:
            return "na5"
    return ""


def _change_tones(read: list[tuple[str, Word]]) -> None:
    """一 and 不 by the tone after them; a third tone before another, first within words."""
    places = [
        (text[at : at + 1], word, at)
        for text, word in read
        for at, syllable in enumerate(word)
        if syllable != "r"
    ]
    steps = list(zip([("", [""], 0), *places], places, places[1:], strict=False))
    for (before, earlier, _), (character, word, at), (after, later, then) in steps:
        tone, doubled = (
            later[then][-1],
            before == after and at < 2 and (earlier is word or len(earlier) == 1),
        )
        if character == "不" and word[at] != "bu5":
            word[at] = "bu5" if doubled else "bu2" if tone == "4" else "bu4"
        elif character == "一" and tone.isdigit() and word[at][-1] != "5":
            last = at and at == len(word) - 1
            counts = before in ("第", "初", *_NUMERALS) or after in ("月", "号", *_NUMERALS) or last
            word[at] = "yi5" if doubled and before != "一" else "yi1" if counts else "yi4"
            word[at] = "yi2" if word[at] == "yi4" and tone in "45" else word[at]
    for within in (True, False):
        for _, (_, word, at), (_, later, then) in steps:
            if (word is later) == within and word[at][-1] == later[then][-1] == "3":
                word[at] = word[at][:-1] + "2"
