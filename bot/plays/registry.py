"""Every kind of play, in the order of the menu. The first is the default."""

from bot.plays.crosstalk.play import CROSSTALK
from bot.plays.protocol import Play

PLAYS: list[Play] = [
    CROSSTALK,
]
