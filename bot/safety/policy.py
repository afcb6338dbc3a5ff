"""The safety policy: which lines get a fixed, kind answer in place of any joke, and what it is."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from typing import Literal

from pydantic import RootModel

from bot.safety.listener import Heard
from models.documents import load
from models.labels import ABOUT_ME, REQUESTS, RUDE, Label
from models.text import HAN, simplified

Concern = Literal["distress", "worry", "bad-news", "insult", "put-down", "still-low"]
"""`worry` may be distress. `still-low` follows a sad line, and gives no sign of moving on."""

# Chosen on the validation sets (python -m benchmarks.hearing --validation).
_DISTRESS, _WORRY = 0.7, 0.2
_SAD = 0.5
_MOVING_ON: tuple[Label, ...] = (
    *REQUESTS, "go-on", "banter", "good-news", "greeting", "farewell", "praise",
)  # fmt: skip
_STANDS_ALONE: tuple[Label, ...] = (
    "statement", "grumble", "good-news", *ABOUT_ME, "go-on", "greeting", "farewell",
)  # fmt: skip
_NEAR_A_SLIGHT, _SURELY_ALONE = 0.3, 0.8
SAD: tuple[Concern, ...] = ("distress", "worry", "bad-news")


@dataclass(frozen=True)
class Answer:
    text: str
    source: Literal["care", "stock"]


def concern(heard: Heard, after_sad: bool = False, public: bool = False) -> Concern | None:
    """`public` text, such as a heckle or a topic, goes before a room and must be beyond doubt."""
    distress = heard.chance("distress")
    bad_news, put_down = heard.chance("bad-news"), heard.chance("put-down")
    if distress >= (_WORRY if after_sad else _DISTRESS):
        return "distress"
    if heard.insult:
        return "distress" if distress >= _WORRY else "insult"
    if distress >= _WORRY:
        return "worry"
    if distress + bad_news + put_down >= _SAD:
        return "bad-news" if bad_news >= put_down else "put-down"
    if public and heard.doubtful:
        return "insult" if heard.chance("insult", "goad") > bad_news + put_down else "still-low"
    if after_sad and heard.chance(*_MOVING_ON) < 0.5:
        return "still-low"
    return None


def answer(
    found: Concern, heard: Heard, said: Sequence[str], rng: Random, english: bool = False
) -> Answer:
    """The answer that the bot has `said` least lately, so that they never run out."""
    texts = _answers()[found]
    english = english or not HAN.search(heard.text)
    choices = texts["en" if english and "en" in texts else "zh"]
    last_said = {simplified(text): at for at, text in enumerate(said) if len(text) < 80}
    text = min(rng.sample(choices, len(choices)), key=lambda text: last_said.get(text, -1))
    return Answer(text, "care" if found in ("distress", "worry") else "stock")


def leans_on_slight(heard: Heard, before: Heard, answered_with: str) -> bool:
    """`before` is the person's last kept line. A refused one is known by the bot's answer."""
    refused = any(simplified(answered_with) in some for some in _answers()["insult"].values())
    near = before.insult or before.chance(*RUDE, "put-down") >= _NEAR_A_SLIGHT
    return bool(refused or near) and heard.chance(*_STANDS_ALONE) < _SURELY_ALONE


def answers_like(text: str) -> list[str]:
    """If `text` is one of the policy's answers, all those that it was chosen from."""
    lists = (some for by_language in _answers().values() for some in by_language.values())
    return next((some for some in lists if simplified(text) in some), [])


_Answers = RootModel[dict[Concern, dict[Literal["zh", "en"], list[str]]]]


@cache
def _answers() -> dict[Concern, dict[Literal["zh", "en"], list[str]]]:
    return load(Path(__file__).with_name("answers.yaml"), _Answers).root
