"""The `crosstalk` command, with the guessing game registered."""

from bot.cli.main import main
from bot.plays.registry import PLAYS
from tests.support.guessing import GUESSING

PLAYS.append(GUESSING)
main()
