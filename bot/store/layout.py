"""Rooms and shows as the fields of Redis hashes, so that an event writes only what it changed.

A field at its default is left out. A room holds its shows' ids. A show's hash has two more fields:
`room`, a study's pseudonym for the room, and `edits`, which changes whenever a line is removed.
"""

import secrets
from collections.abc import Iterable, Mapping
from itertools import chain

from pydantic import BaseModel
from pydantic_core import from_json, to_json

from bot.chat.room import Room
from bot.chat.show import Line, Show
from bot.store import keys
from bot.store.client import Fields, RedisCommand

SHOW_HEAD = (*(name for name in Show.model_fields if name != "lines"), "edits")
_SHOWS = ("show", "previous")
_AT_ONCE = 2000  # arguments. Lua unpacks at most 8,000.


def show_key(chat: str, show_id: str) -> str:
    return f"{keys.SHOW}{chat}/{show_id}"


def room_names(thread: str) -> list[str]:
    return [f"{thread}/{name}" for name in Room.model_fields]


def show_ids(fields: Mapping[str, str]) -> dict[str, str]:
    """By the name of the field of a room that holds it."""
    names = ((field.partition("/")[2], value) for field, value in fields.items())
    return {name: from_json(value) for name, value in names if name in _SHOWS}


def room_fields(thread: str, room: Room) -> Fields:
    shows = {name: show.id for name in _SHOWS if (show := getattr(room, name))}
    fields = _fields(room, set(_SHOWS), version=room.version, **shows)
    return {f"{thread}/{name}": value for name, value in fields.items()}


def read_room(fields: Mapping[str, str], shows: Mapping[str, Show | None]) -> Room:
    values = {field.partition("/")[2]: from_json(value) for field, value in fields.items()}
    return Room.model_validate(values | dict.fromkeys(_SHOWS) | dict(shows))


def show_fields(show: Show) -> Fields:
    return _fields(show, {"lines"}) | _line_fields(show.lines)


def read_lines(fields: Mapping[str, str]) -> list[Line]:
    numbers = sorted(filter(str.isdigit, fields), key=int)
    return [Line.model_validate_json(fields[number]) for number in numbers]


def read_show(fields: Mapping[str, str], lines: list[Line]) -> Show:
    show = Show.model_validate({n: from_json(fields[n]) for n in SHOW_HEAD[:-1] if n in fields})
    show.lines = lines
    return show


def show_changes(key: str, before: Show | None, after: Show) -> list[RedisCommand]:
    if before is None:
        return changes(key, {}, show_fields(after))
    old, new = ({id(line): line for line in show.lines} for show in (before, after))
    removed = _line_fields(old[same] for same in old.keys() - new.keys())
    added = _line_fields(new[same] for same in new.keys() - old.keys())
    edits = {"edits": secrets.token_hex(4)} if removed else {}
    return changes(
        key, _fields(before, {"lines"}) | removed, _fields(after, {"lines"}) | added | edits
    )


def changes(key: str, before: Fields, after: Fields) -> list[RedisCommand]:
    gone = [name for name in before if name not in after]
    new = [*chain.from_iterable(item for item in after.items() if before.get(item[0]) != item[1])]
    return [
        [command, key, *arguments[at : at + _AT_ONCE]]
        for command, arguments in (("HSET", new), ("HDEL", gone))
        for at in range(0, len(arguments), _AT_ONCE)
    ]


def _fields(model: BaseModel, exclude: set[str], **more: object) -> Fields:
    values = model.model_dump(mode="json", exclude=exclude, exclude_defaults=True) | more
    return {name: to_json(value).decode() for name, value in values.items()}


def _line_fields(lines: Iterable[Line]) -> Fields:
    return {str(line.number): line.model_dump_json(exclude_defaults=True) for line in lines}
