"""`crosstalk rehearse`."""

from argparse import Namespace
from pathlib import Path
from random import Random

from bot.chat.dispatcher import Dispatcher
from bot.chat.events import Event, Upload
from bot.chat.room import Room
from bot.cli.settings import configured
from bot.platforms.terminal import Terminal
from bot.plays.rehearsal.script import LARGEST_FILE
from bot.plays.rehearsal.state import NAME, Options, Rehearsal


def rehearse(arguments: Namespace) -> None:
    opening = _opening(arguments)
    options = Options(
        strictness=arguments.strictness, shown=arguments.show, pinyin=arguments.pinyin
    )
    room = Room(plays={NAME: Rehearsal(options=options).model_dump(mode="json")})
    dispatcher = Dispatcher(configured(arguments).model_copy(update={"experiment": None}))
    Terminal(dispatcher).run(opening, Random(), room)


def _opening(arguments: Namespace) -> Event:
    """A bare word that names no file is a routine's topic."""
    path = Path(arguments.file)
    if not (path.exists() or path.suffix or len(path.parts) > 1):
        return Event(kind="rehearse", text=f"{arguments.file} {arguments.part}")
    with path.open("rb") as file:
        content = file.read(LARGEST_FILE + 1)
    upload = Upload(
        name=path.name, size=len(content), content=content, encoding=arguments.encoding or ""
    )
    return Event(kind="rehearse", text=arguments.part, file=upload)
