"""How well and how fast a line was said aloud."""

from typing import NamedTuple

from bot.chat.events import Event
from bot.plays.rehearsal.matching import Match, syllables


class Pace(NamedTuple):
    accuracy: float
    speed: float
    """Syllables a second."""


def pace(event: Event, match: Match) -> Pace:
    return Pace(match.share, len(syllables(event.text)) / event.seconds)
