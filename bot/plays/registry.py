"""Every kind of play, in the order of the menu. The first is the default."""

from bot.plays.crosstalk.play import CROSSTALK
from bot.plays.protocol import Play
from bot.plays.rehearsal.play import REHEARSAL

PLAYS: list[Play] = [
    CROSSTALK,
    REHEARSAL,
]
