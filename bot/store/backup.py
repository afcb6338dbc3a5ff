"""Copies the durable data to and from a JSON Lines file."""

import json
import os
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError

from bot.store import keys
from bot.store.connection import Client
from models.errors import CrosstalkError


class _Entry(BaseModel):
    version: Literal[1]
    key: Annotated[str, Field(pattern=f"^({'|'.join(keys.DURABLE)})")]
    fields: Annotated[dict[str, str], Field(min_length=1)]
    expires_in: int | None


async def back_up(redis: Client, path: Path) -> int:
    """Safe while the bot runs: each chat is copied as it stood between two turns."""
    names = sorted({key async for key in redis.scan_iter(keys.PREFIX + "*", 1000)})
    partial, count = path.with_name(path.name + ".partial"), 0
    with open(partial, "w", encoding="utf-8", opener=lambda p, f: os.open(p, f, 0o600)) as file:
        for key in (name for name in names if name.startswith(keys.DURABLE)):
            fields, ttl = await redis.pipeline().hgetall(key).ttl(key).execute()
            if fields:
                entry = _Entry(
                    version=1, key=key, fields=fields, expires_in=ttl if ttl > 0 else None
                )
                file.write(entry.model_dump_json() + "\n")
                count += 1
        file.write(json.dumps({"entries": count}) + "\n")
    partial.replace(path)
    return count


async def restore(redis: Client, path: Path) -> int:
    """Into a Redis that holds no shows yet, all or nothing."""
    *lines, last = path.read_bytes().strip().splitlines() or [b""]
    try:
        entries = [_Entry.model_validate_json(line) for line in lines]
        whole = json.loads(last) == {"entries": len(entries)}
    except (ValidationError, ValueError):
        whole = False
    if not whole:
        raise CrosstalkError(f"{path} is not a whole backup from this release or an earlier one.")
    async for key in redis.scan_iter(keys.PREFIX + "*", 1000):
        if key.startswith(keys.DURABLE) and key != keys.META:
            raise CrosstalkError("This Redis already holds shows: restore into an empty one.")
    transaction = redis.pipeline()
    for entry in entries:
        transaction.hset(entry.key, mapping=entry.fields)
        if entry.expires_in:
            transaction.expire(entry.key, entry.expires_in)
    await transaction.execute()
    return len(entries)
