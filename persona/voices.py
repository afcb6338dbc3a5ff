"""Who speaks in which voice, and with what timing."""

from collections.abc import Sequence
from typing import NamedTuple

from models.speech.parts import Utterance
from models.text import HAN, simplified
from persona.card import Card

_PARTNERS = ("zf_xiaoxiao", "zm_yunxi", "zm_yunxia", "zm_yunyang")
_PAUSES = {"dou": 0.2, "peng": 0.0, "third": 0.1}
_BEFORE_THE_PUNCH = 0.7
_CLAUSE_ENDS = "，。！？：；"
_SHORTEST_PUNCH = 6  # characters


class Spoken(NamedTuple):
    role: str
    text: str
    is_punch: bool = False


def voice_of(card: Card, role: str) -> str:
    """The persona is the Dou. Its Peng is of the other sex, so that the two are told apart."""
    others = sorted(_PARTNERS, key=lambda voice: voice[:2] == card.speaker[:2])
    cast = [card.speaker, *(voice for voice in others if voice != card.speaker)]
    return cast[list(_PAUSES).index(role)]


def performed(card: Card, lines: Sequence[Spoken]) -> list[Utterance]:
    """The Peng comes straight in, and the Dou holds back the last words of the punch line."""
    parts = []
    for role, text, is_punch in (line for line in lines if HAN.search(line.text)):
        text, voice = simplified(text), voice_of(card, role)
        cut = max(text.rfind(mark, 0, -_SHORTEST_PUNCH) for mark in _CLAUSE_ENDS) + 1
        lead, punch = (text[:cut], text[cut:]) if is_punch else (text, "")
        parts += [Utterance(text=lead, voice=voice, pause=_PAUSES[role])] if lead else []
        parts += [Utterance(text=punch, voice=voice, pause=_BEFORE_THE_PUNCH)] if punch else []
    return parts
