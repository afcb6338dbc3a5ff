"""Text to token ids and back.

A token is a character. A dialogue is `<style> topic <end> turn <end> turn <end> …`. Roles cost no
tokens: each token carries its speaker in BERT's segment embedding, and an <end> carries the
speaker who comes next. A line that is read alone also has BERT's word pieces, for English.
"""

import re
import string
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from models.dialogue import MOVES, Move, Role, Turn, other
from models.text import HAN, canonical

WINDOW = 256
LONGEST_TOPIC = 10
LONGEST_ALONE = 126  # tokens of a line that are read alone at once
SEGMENT: dict[Role, int] = {"dou": 0, "peng": 1}

# Tokens whose embeddings are learned, each with the token of BERT's that it starts from.
END, UNKNOWN, SCRIPT, EVERYDAY, ALONE, JUDGE, BLANK = range(7)
MASKS: dict[Move | None, int] = {move: BLANK + i for i, move in enumerate([None, *MOVES], 1)}
_SPECIALS = ["[SEP]", "[UNK]", "[CLS]", "[CLS]", "[CLS]", "[SEP]", *["[MASK]"] * (1 + len(MASKS))]
_PAIRS = """
“「 ”」 ‘『 ’』 …⋯ —─ 嗐嗨 嚯呵 哞叫 噫咦 碜丑 熘溜 轱轮 旯角 犟倔
抻拉 馊臭 唢喇 诌编 嘬吸 怄气 捯倒 跶达 硌磕 煳糊 锃亮 秫米 蛐虫
"""
_ADDED = {pair[0]: pair[1] for pair in _PAIRS.split()}
_ADDED |= {letter: letter.lower() for letter in string.ascii_uppercase}
LEARNED = len(_SPECIALS) + len(_ADDED)

_PAUSE = re.compile(rf"(?<={HAN.pattern})\s+(?={HAN.pattern})")
_WORD_OR_CHARACTER = re.compile(r"[a-z]{1,24}|\S")
_PIECE = re.compile(r"[a-z]{2,}|##[a-z]+|[\U0001f300-\U0001faff]")


class Token(NamedTuple):
    id: int
    segment: int


class Vocabulary:
    """Ids run through the special tokens, the characters and then the pieces."""

    def __init__(self, characters: str, pieces: Sequence[str], base_ids: Sequence[int]) -> None:
        self.characters, self.pieces = characters, list(pieces)
        self.base_ids = list(base_ids)
        """For every token, its row in the base model's embeddings."""
        self.outputs = len(base_ids) - len(pieces)
        """How many tokens can be predicted: pieces are only read."""
        self._specials = self.outputs - len(characters)
        self.ids = {text: i for i, text in enumerate([*characters, *pieces], self._specials)}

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
        pieces = list(filter(_PIECE.fullmatch, base_tokens))
        starts = [*_SPECIALS, *_ADDED.values(), *common, *pieces]
        return cls("".join([*_ADDED, *common]), pieces, [rows[token] for token in starts])

    def readable(self, text: str) -> str:
        """A typed line as it goes into a dialogue: simplified, and without emoji and the like."""
        text = _PAUSE.sub("，", canonical(text))
        return "".join(c for c in text if self.ids.get(c, self.outputs) < self.outputs)

    def header(self, topic: str, everyday: bool, first: Role) -> list[Token]:
        ids = [EVERYDAY if everyday else SCRIPT, *self.encode(self.readable(topic)[:LONGEST_TOPIC])]
        return [*(Token(i, 0) for i in ids), Token(END, SEGMENT[first])]

    def turn(self, turn: Turn, then: Role | None = None) -> list[Token]:
        said = [Token(i, SEGMENT[turn.role]) for i in self.encode(turn.text)]
        return [*said, Token(END, SEGMENT[then or other(turn.role)])]

    def encode(self, text: str) -> list[int]:
        return [self.ids.get(char, UNKNOWN) for char in text]

    def encode_words(self, text: str) -> list[int]:
        """A line to be read alone, with English in the longest pieces that BERT has."""
        ids = []
        for word in _WORD_OR_CHARACTER.findall(_PAUSE.sub("，", canonical(text)).lower()):
            prefix = ""
            while word:
                sizes = range(len(word), 0, -1)
                size = next((n for n in sizes if prefix + word[:n] in self.ids), 1)
                ids.append(self.ids.get(prefix + word[:size], self.ids.get(word[0], UNKNOWN)))
                word, prefix = word[size:], "##"
        return [i for i in ids if i != UNKNOWN]

    def decode(self, ids: Iterable[int]) -> str:
        return "".join(self.characters[i - self._specials] for i in ids if i >= self._specials)

    def decode_words(self, ids: Iterable[int]) -> str:
        pieces = (
            self.pieces[i - self.outputs] if i >= self.outputs else self.decode([i]) for i in ids
        )
        return "".join(piece.removeprefix("##") for piece in pieces)
