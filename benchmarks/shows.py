"""Whole shows with the bot as Dou, for a partner who sees only the stage, and for a blind judge.

python -m benchmarks.shows open STATE TOPIC...   opens a show on each topic
python -m benchmarks.shows play STATE            reads `NUMBER: line` rows, and prints the answers
python -m benchmarks.shows sheet STATE           prints the shows, unattributed
"""

import re
import sys
from pathlib import Path
from random import Random

from pydantic import BaseModel, TypeAdapter

from bot.chat.dispatcher import Dispatcher
from bot.chat.events import Event
from bot.chat.room import Room
from bot.chat.show import HUMAN
from bot.config import Config


class Table(BaseModel):
    topic: str
    room: Room = Room()

    def strays(self, turn: int) -> bool:
        """Whether the partner's `turn`th line is to go off script: every third is."""
        return (turn + len(self.topic)) % 3 == 0 and turn > 0


Tables = TypeAdapter(list[Table])


def _step(tables: list[Table], events: dict[int, Event]) -> None:
    dispatcher = Dispatcher(Config())
    for number, event in events.items():
        table = tables[number]
        if event.kind == "say" and not table.room.live:
            continue
        replies = dispatcher.handle(table.room, event, Random(number)).replies
        show = table.room.live
        turn = sum(line.source == HUMAN for line in show.lines) if show else 0
        said = "".join(line.text for reply in replies for line in reply.lines)
        cue = "[OFF SCRIPT]" if table.strays(turn) else ""
        print(f"{number}: {said} {cue if table.room.live else '[OVER]'}")


def sheet(tables: list[Table]) -> str:
    rows = []
    for number, table in enumerate(tables):
        rows.append(f"\n## Show {number}: {table.topic}")
        turn = 0
        for line in table.room.show.lines if table.room.show else []:
            stray = line.source == HUMAN and table.strays(turn)
            rows.append(f"{'捧' if line.source == HUMAN else '逗'}{'*' * stray}：{line.text}")
            turn += line.source == HUMAN
    return "\n".join(rows)


def main(action: str, state: str, *topics: str) -> None:
    if action == "open":
        tables = [Table(topic=topic) for topic in topics]
        _step(tables, {n: Event(kind="topic", text=t.topic) for n, t in enumerate(tables)})
    else:
        tables = Tables.validate_json(Path(state).read_bytes())
    if action == "play":
        rows = re.findall(r"^(\d+)[:：] *(.+)$", sys.stdin.read(), re.MULTILINE)
        _step(tables, {int(number): Event(kind="say", text=text) for number, text in rows})
    if action == "sheet":
        print(sheet(tables))
    Path(state).write_bytes(Tables.dump_json(tables))


if __name__ == "__main__":
    main(*sys.argv[1:])
