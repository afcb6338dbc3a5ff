"""`crosstalk chat`."""

from argparse import Namespace
from random import Random

from bot.chat.dispatcher import Dispatcher
from bot.chat.events import Event
from bot.cli.settings import configured
from bot.platforms.terminal import Terminal


def chat(arguments: Namespace) -> None:
    dispatcher = Dispatcher(configured(arguments).model_copy(update={"experiment": None}))
    opening = Event(kind="take", text=arguments.role) if arguments.role else Event(kind="start")
    Terminal(dispatcher).run(opening, Random(arguments.seed))
