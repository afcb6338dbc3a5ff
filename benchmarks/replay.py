"""Measures the large model's prompts, with someone else writing the model's answers.

python -m benchmarks.replay peng FOLDER STORIES    the Peng, on a file of stories
python -m benchmarks.replay shows FOLDER TOPIC...  whole shows as Dou, with an outside partner

Each run plays everything from the start, as far as the answers in FOLDER go, and lists the files of
requests that are still open (benchmarks/recording.py). Answer those and run it again. Give the
`model-` files and the `partner-` files to different readers. When none is open it writes
FOLDER/sheets/, for `benchmarks.judging collect`, or FOLDER/shows.txt.

An answer is filed under its exact request, so a change of prompts or weights opens it again.
"""

import asyncio
import logging
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from random import Random

from benchmarks.judging import answer, hear
from benchmarks.recording import Recording
from benchmarks.report import show
from benchmarks.sheets import Item, Option, stories, write_sheets
from benchmarks.shows import Table, sheet
from bot.chat.dispatcher import Dispatcher
from bot.chat.events import Event
from bot.chat.room import Room
from bot.chat.show import HUMAN, Line, Show
from bot.config import Config, Personas
from bot.plays.crosstalk.performer import Performed
from bot.service.http import listening

_MOST_TURNS = 24
_PARTNER = """\
You are an ordinary person who plays the Peng (捧哏) in a Chinese crosstalk show, typing on a phone.
You see only the stage. Reply with your next line, in Chinese, short and natural. Where it says
[OFF SCRIPT], do what no script would expect: ask about a detail, doubt it, guess the ending, talk
about yourself, or pull the story another way."""


def peng(dispatcher: Dispatcher, recording: Recording, arguments: Namespace) -> list[Line]:
    performer = dispatcher.resources.performer()
    turns: list[tuple[str, Show, Performed]] = []
    finished = True
    for number, story in enumerate(stories(arguments.stories)[: arguments.limit]):
        played, rng, recording.stuck = Show(), Random(number), False
        for kind, said in story:
            hear(played, kind, said)
            performed = answer(performer, played, rng)
            if recording.stuck:
                finished = False
                break
            turns.append((kind, played.working_copy(), performed))
            played.add(performed.line)
    if finished:
        bundled, rng, items = dispatcher.resources.performer("bundled"), Random(0), []
        for kind, played, performed in turns:
            lines: dict[str, Option] = {}
            for system, one in (("default", performed), ("bundled", answer(bundled, played, rng))):
                option = lines.setdefault(one.line.text, Option(source=one.line.source))
                option.systems.append(system)
            history = [ln.text for ln in played.lines] or [performed.turn.prompt.last_line]
            items.append(Item(history=history, kind=kind, heard=performed.heard_as, lines=lines))
        write_sheets(items, arguments.folder / "sheets", rng)
    return [performed.line for _, _, performed in turns]


def shows(dispatcher: Dispatcher, recording: Recording, arguments: Namespace) -> list[Line]:
    tables = [Table(topic=topic) for topic in arguments.topics]
    said: list[Line] = []
    for table in tables:
        rng, recording.stuck = Random(table.topic), False
        event = Event(kind="topic", text=table.topic)
        for turn in range(_MOST_TURNS + 1):
            replies = dispatcher.handle(table.room, event, rng).replies
            if recording.stuck:
                break
            said += [line for reply in replies for line in reply.lines]
            if not table.room.live:
                break
            if turn == _MOST_TURNS - 1:
                event = Event(kind="end")
                continue
            event = Event(kind="say", text=_partner(recording, table, turn))
            if recording.stuck:
                break
    if not any(table.room.live for table in tables):
        (arguments.folder / "shows.txt").write_text(sheet(tables), "utf-8")
    return said


def _partner(recording: Recording, table: Table, turn: int) -> str:
    stage = [f"{'捧' if ln.source == HUMAN else '逗'}：{ln.text}" for ln in _lines(table.room)]
    asked = "\n".join([*stage, *["[OFF SCRIPT]"] * table.strays(turn)])
    messages = [{"role": "system", "content": _PARTNER}, {"role": "user", "content": asked}]
    return recording.answer("partner", messages, turn).removeprefix("捧：")


def _lines(room: Room) -> list[Line]:
    return room.show.lines if room.show else []


def _counted(names: Iterable[str]) -> str:
    return ", ".join(f"{name} {count}" for name, count in Counter(names).most_common()) or "none"


async def run(arguments: Namespace) -> list[Path]:
    """The files of open requests."""
    recording = Recording(arguments.folder)
    async with listening(recording.app(), "127.0.0.1", 0) as port:
        personas = Personas(default=arguments.persona)
        dispatcher = Dispatcher(Config(generator=f"http://127.0.0.1:{port}#m", personas=personas))
        said = await asyncio.to_thread(arguments.play, dispatcher, recording, arguments)
        dispatcher.resources.close()
    show({"Lines so far, by source": _counted(line.source for line in said)})
    show({"Dropped by the filters": _counted(why for line in said for why in line.dropped)})
    return recording.write_requests()


def parser() -> ArgumentParser:
    top = ArgumentParser()
    plays = top.add_subparsers(required=True)
    for play in (peng, shows):
        command = plays.add_parser(play.__name__)
        command.set_defaults(play=play)
        command.add_argument("folder", type=Path)
        command.add_argument("--persona", default=Personas().default)
    plays.choices["peng"].add_argument("stories", type=Path)
    plays.choices["peng"].add_argument("--limit", type=int, help="only the first few stories")
    plays.choices["shows"].add_argument("topics", nargs="+")
    return top


if __name__ == "__main__":
    logging.disable(logging.WARNING)  # each open request for a routine would be logged as a failure
    print("\n".join(map(str, asyncio.run(run(parser().parse_args())))) or "Done.")
