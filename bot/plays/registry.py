"""Every kind of play, in the order of the menu. The first is the default."""

from bot.plays.crosstalk.play import CROSSTALK
from bot.plays.games.chain import CHAIN
from bot.plays.games.couplet.game import COUPLET
from bot.plays.games.daily import DAILY
from bot.plays.games.patter import PATTER
from bot.plays.games.play import GAMES
from bot.plays.games.riddle import RIDDLE
from bot.plays.party.play import PARTY
from bot.plays.protocol import Play
from bot.plays.rehearsal.play import REHEARSAL

PLAYS: list[Play] = [CROSSTALK, REHEARSAL, GAMES, PARTY, RIDDLE, COUPLET, CHAIN, PATTER, DAILY]
