"""The `crosstalk` command with a stand-in for the network, so that what it hears is known."""

from bot.cli.main import main
from models.loading import Models
from tests.support.network import Labelled

Models.network = lambda *_: Labelled()
main()
