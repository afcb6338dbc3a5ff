"""Copies the durable data to and from a JSON Lines file."""

import json
import os
from collections import defaultdict
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError

from bot.store import keys, layout, migration, timers
from bot.store.client import Client, scan
from bot.store.connection import FORMAT
from models.errors import CrosstalkError


class _Entry(BaseModel):
    version: Literal[1] = 1
    key: Annotated[str, Field(pattern=f"^({'|'.join((*keys.DURABLE, migration.STUDIED))})")]
    fields: Annotated[dict[str, str], Field(min_length=1)]
    expires_in: int | None = None


async def back_up(redis: Client, path: Path) -> int:
    """Safe while the bot runs: each chat is copied as it stood between two turns."""
    names = await _durable(redis)
    if names == [keys.META] and path.exists() and path.read_bytes().count(b"\n") > 2:
        raise CrosstalkError(
            f"There are no shows to back up, so {path} is left as it is: check CROSSTALK_HOME "
            "and REDIS_URL, or delete the file."
        )
    partial, count = path.with_name(path.name + ".partial"), 0
    with open(partial, "w", encoding="utf-8", opener=lambda p, f: os.open(p, f, 0o600)) as file:
        async for entry in _entries(redis, names):
            file.write(entry.model_dump_json() + "\n")
            count += 1
        file.write(json.dumps({"entries": count}) + "\n")
    partial.replace(path)
    return count


async def restore(redis: Client, path: Path) -> int:
    """Into a Redis that holds no shows yet, all or nothing. The bot may be running."""
    entries = _read(path)
    if set(await _durable(redis)) - {keys.META}:
        raise CrosstalkError("This Redis already holds shows: restore into an empty one.")
    transaction = redis.pipeline()
    for entry in entries:
        transaction.hset(entry.key, mapping=entry.fields)
        for command in timers.changes(keys.chat_of(entry.key), {}, entry.fields):
            transaction.execute_command(*command)
        if entry.expires_in:
            transaction.expire(entry.key, entry.expires_in)
    await transaction.execute()
    return len(entries)


async def _durable(redis: Client) -> list[str]:
    return [key for key in await scan(redis, keys.PREFIX) if key.startswith(keys.DURABLE)]


async def _entries(redis: Client, names: list[str]) -> AsyncIterator[_Entry]:
    by_chat = defaultdict(set)
    for key in names:
        by_chat[keys.chat_of(key)].add(key)
    for chat, wanted in by_chat.items():
        found: dict[str, _Entry] = {}
        asked: list[str] = []
        while wanted.difference(asked):  # again, if a show has begun since the keys were listed
            asked, read = sorted(wanted), redis.pipeline()
            for key in asked:
                read.hgetall(key).ttl(key)
            answers = await read.execute()
            found = {
                key: _Entry(key=key, fields=fields, expires_in=ttl if ttl > 0 else None)
                for key, fields, ttl in zip(asked, answers[::2], answers[1::2], strict=True)
                if fields
            }
            rooms = found[keys.ROOMS + chat].fields if keys.ROOMS + chat in found else {}
            for field in rooms.items():
                shows = layout.show_ids(dict([field])).values()
                wanted.update(layout.show_key(chat, show_id) for show_id in shows)
        for entry in found.values():
            yield entry


def _read(path: Path) -> list[_Entry]:
    *lines, last = path.read_bytes().strip().splitlines() or [b""]
    try:
        entries = {entry.key: entry for entry in map(_Entry.model_validate_json, lines)}
        found = int(entries[keys.META].fields["format"])
        if found <= FORMAT and json.loads(last) == {"entries": len(entries)}:
            return _upgraded(entries) if found == 1 else list(entries.values())
    except (ValidationError, ValueError, KeyError):
        pass
    raise CrosstalkError(f"{path} is not a whole backup from this release or an earlier one.")


def _upgraded(entries: dict[str, _Entry]) -> list[_Entry]:
    meta = entries[keys.META].fields
    meta["format"], retention = str(FORMAT), float(meta.get("retention", 0))
    kinds = (keys.ROOMS, migration.STUDIED)
    for chat in {keys.chat_of(key) for key in entries if key.startswith(kinds)}:
        old = [entries.pop(kind + chat, None) for kind in kinds]
        rooms, studied = (entry.fields if entry else {} for entry in old)
        used = migration.last_used(retention, old[0].expires_in if old[0] else None)
        for key, fields in migration.upgraded(chat, rooms, studied, used).items():
            entries[key] = _Entry(key=key, fields=fields)
        if tokens := entries.get(keys.TOKENS + chat):
            tokens.expires_in = None
    return [
        entry
        for key, entry in entries.items()
        if not key.startswith(keys.LINK) or keys.TOKENS + entry.fields["chat"] in entries
    ]
