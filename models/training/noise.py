"""Mistypes a line as people do, so that the model learns to answer it all the same."""

import re
from collections import defaultdict
from collections.abc import Iterable
from random import Random

from pypinyin import lazy_pinyin

from models.text import HAN

_SLIP = 0.02  # per character, for each of: a homophone, a deletion, a swap


class Typist:
    def __init__(self, characters: Iterable[str]) -> None:
        sounds: defaultdict[str, list[str]] = defaultdict(list)
        for char in filter(HAN.match, characters):
            sounds[lazy_pinyin(char)[0]].append(char)
        self._homophones = {char: alike for alike in sounds.values() for char in alike}

    def mistype(self, text: str, rng: Random) -> str:
        typed: list[str] = []
        for char in text.rstrip("。！？") if rng.random() < 0.5 else re.sub(r"\W", "", text):
            roll = rng.random() / _SLIP
            if roll < 1:
                typed.append(rng.choice(self._homophones.get(char, [char])))
            elif roll < 2:
                typed.insert(-1, char)
            elif roll >= 3:
                typed.append(char)
        return "".join(typed) or text
