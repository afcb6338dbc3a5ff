"""Dialogue to token ids and back.

A token is a character. A sequence is `<style> topic <end> turn <end> turn <end> …`. Roles cost no
tokens: each token carries its speaker in BERT's segment embedding, and an <end> carries the
speaker who comes next.
"""

import re
import string
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from models.dialogue import Role, Turn, other
from models.text import HAN, canonical

WINDOW = 256
LONGEST_TOPIC = 10
CLASSIFIED = 126  # characters that a classifier reads at once
END, UNKNOWN, SCRIPT, EVERYDAY = range(4)
SEGMENT: dict[Role, int] = {"dou": 0, "peng": 1}

# Tokens whose embeddings are learned, since BERT lacks them, each with the token it starts from.
_SPECIALS = ["[SEP]", "[UNK]", "[CLS]", "[CLS]"]
_PAIRS = """
“「 ”」 ‘『 ’』 …⋯ —─ 嗐嗨 嚯呵 哞叫 噫咦 碜丑 熘溜 轱轮 旯角 犟倔
抻拉 馊臭 唢喇 诌编 嘬吸 怄气 捯倒 跶达 硌磕 煳糊 锃亮 秫米 蛐虫
"""
_ADDED = {pair[0]: pair[1] for pair in _PAIRS.split()}
_ADDED |= {letter: letter.lower() for letter in string.ascii_uppercase}
LEARNED = len(_SPECIALS) + len(_ADDED)
_PAUSE = re.compile(rf"(?<={HAN.pattern})\s+(?={HAN.pattern})")


class Token(NamedTuple):
    id: int
    segment: int


class Vocabulary:
    def __init__(self, characters: str, base_ids: Sequence[int]) -> None:
        self.characters = characters
        self.base_ids = list(base_ids)
        """For every token, specials included, its row in the base model's embeddings."""
        self.ids = {char: i for i, char in enumerate(characters, len(_SPECIALS))}

    @classmethod
    def from_base(cls, base_tokens: Sequence[str]) -> "Vocabulary":
        """The base model's characters that everyday simplified Chinese uses (GB 2312)."""
        rows = {token: i for i, token in enumerate(base_tokens)}
        common = [
            token
            for token in base_tokens
            if len(token) == 1
            and token not in _ADDED
            and canonical(token) == token
            and token.encode("gb2312", "ignore")
            and (HAN.match(token) or token.isascii() or token in "，。！？、：；（）《》～")
        ]
        starts = [*_SPECIALS, *_ADDED.values(), *common]
        return cls("".join([*_ADDED, *common]), [rows[token] for token in starts])

    def __len__(self) -> int:
        return len(self.base_ids)

    def readable(self, text: str) -> str:
        """A typed line as the model can read it: simplified, and without emoji and the like."""
        return "".join(c for c in _PAUSE.sub("，", canonical(text)) if c in self.ids)

    def header(self, topic: str, everyday: bool, first: Role) -> list[Token]:
        ids = [
            EVERYDAY if everyday else SCRIPT,
            *self._encode(self.readable(topic)[:LONGEST_TOPIC]),
        ]
        return [*(Token(i, 0) for i in ids), Token(END, SEGMENT[first])]

    def turn(self, turn: Turn, then: Role | None = None) -> list[Token]:
        said = [Token(i, SEGMENT[turn.role]) for i in self._encode(turn.text)]
        return [*said, Token(END, SEGMENT[then or other(turn.role)])]

    def alone(self, text: str) -> list[Token]:
        """One text for a classifier, whose verdict is at the first token."""
        return [Token(i, 0) for i in (SCRIPT, *self._encode(text), END)]

    def decode(self, ids: Iterable[int]) -> str:
        return "".join(self.characters[i - len(_SPECIALS)] for i in ids if i >= len(_SPECIALS))

    def _encode(self, text: str) -> list[int]:
        return [self.ids.get(char, UNKNOWN) for char in text]
