"""The pages' words: their own, those shared with Telegram, and the personas' names."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

import yaml

from bot.plays.crosstalk.play import CROSSTALK
from bot.plays.protocol import Play
from bot.studies.assignment import SCALES
from models.text import traditional
from persona.card import Card

_SHARED = (
    "dou", "peng", "third", "take_dou", "take_peng", "take_random", "hint", "decline", "rate",
    "scripted", *SCALES,
)  # fmt: skip


@cache
def _own() -> dict[str, str]:
    return dict(yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes()))


def word(key: str) -> str:
    return _own()[key]


def vocabulary(cards: Mapping[str, Card], plays: Sequence[Play]) -> dict[str, dict[str, str]]:
    """By language tag."""
    words = {key: CROSSTALK.messages.phrase("zh", key) for key in _SHARED} | _own()
    words |= {f"play.{play.name}": play.title.zh for play in plays}
    for key, card in cards.items():
        words |= {f"name.{key}": card.name, f"voice.{key}": card.voice}
    return {"zh-Hans": words, "zh-Hant": {key: traditional(text) for key, text in words.items()}}
