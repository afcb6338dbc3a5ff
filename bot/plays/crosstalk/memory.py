"""Picks out a name, a pet or a job that a person tells of."""

import re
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
    # A line may tell two things (我叫小王，我养了只猫), so the clause that tells this one is read.
    clauses = re.findall(r"\w+", heard.text)
    telling = (c for c in clauses if network.labels(c)[0].get(heard.label, 0) >= _SURE)
    subject = next(filter(None, map(network.subject, telling)), "") or network.subject(heard.text)
    quotable = len(subject) <= _LONGEST and subject.isalpha() and is_plain_chinese(subject)
    return Told(heard.label, subject) if quotable else None
