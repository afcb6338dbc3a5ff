"""`crosstalk rehearse`."""

from argparse import Namespace
from pathlib import Path
from random import Random

from bot.chat.dispatcher import Dispatcher
from bot.chat.events import Event, Upload
from bot.chat.room import Room
from bot.cli import voice
from bot.cli.settings import configured
from bot.platforms.terminal import Terminal
from bot.plays.rehearsal.script import LARGEST_FILE
from bot.plays.rehearsal.state import NAME, Options, Rehearsal, stored_script
from models.errors import CrosstalkError
from persona.voices import performed


def rehearse(arguments: Namespace) -> None:
    opening = _opening(arguments)
    options = Options(
        strictness=arguments.strictness, shown=arguments.show, pinyin=arguments.pinyin
    )
    room = Room(plays={NAME: Rehearsal(options=options).model_dump(mode="json")})
    dispatcher = Dispatcher(configured(arguments).model_copy(update={"experiment": None}))
    if arguments.audio:
        _record(dispatcher, room, opening, arguments.audio)
    else:
        Terminal(dispatcher).run(opening, Random(), room)


def _record(dispatcher: Dispatcher, room: Room, opening: Event, path: Path) -> None:
    resources = dispatcher.resources
    voice.check_output(path, resources.speech)
    answer = dispatcher.handle(room, opening).replies[0]
    if (script := stored_script(room)) is None:
        raise CrosstalkError(answer.text)
    card = resources.cards[resources.config.personas.default]
    voice.write(path, resources.speech, performed(card, script.aloud))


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
