"""Picks out a name, a pet or a job that a person tells of."""

from typing import NamedTuple

from bot.safety.listener import Heard
from models.gpt.model import Model
from models.labels import ABOUT_ME, Label
from models.text import is_plain_chinese

_SURE = 0.6
_LONGEST = 6


class Told(NamedTuple):
    label: Label
    subject: str


def told(network: Model, heard: Heard) -> Told | None:
    if heard.doubtful or heard.label not in ABOUT_ME or heard.chance(heard.label) < _SURE:
        return None
    subject = network.subject(heard.text)
    quotable = len(subject) <= _LONGEST and subject.isalpha() and is_plain_chinese(subject)
    return Told(heard.label, subject) if quotable else None
