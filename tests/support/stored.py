"""Writes to Redis as a worker would, and searches all that Redis holds."""

import asyncio
import json
import time
from typing import Any

from redis import ResponseError

from bot.chat.room import Room
from bot.store.rooms import Rooms
from tests.support.processes import RedisServer


async def commit(redis: Any, commands: Any) -> None:
    step = redis.pipeline()
    for command in commands:
        step.execute_command(*command)
    await step.execute()


async def store_room(redis: Any, chat: str, room: Room, thread: str = "") -> None:
    rooms = Rooms(redis)
    before = await rooms.load(chat, thread)
    await commit(redis, rooms.save(chat, thread, before, room) + rooms.mark_used(chat))


async def everything(redis: Any, server: RedisServer) -> dict[str, bytes]:
    """Every key with its whole value, of whatever type, and every file."""
    readers = {
        "string": redis.get,
        "hash": redis.hgetall,
        "set": redis.smembers,
        "stream": redis.xrange,
        "list": lambda key: redis.lrange(key, 0, -1),
        "zset": lambda key: redis.zrange(key, 0, -1),
        "none": redis.type,
    }
    found = {
        key: f"{key} {await readers[await redis.type(key)](key)}".encode()
        for key in await redis.keys()
    }
    return found | {str(f): f.read_bytes() for f in server.folder.rglob("*") if f.is_file()}


async def traces(redis: Any, server: RedisServer, needles: list[str]) -> list[tuple[str, str]]:
    """Where each needle is, as it is or as JSON escapes it."""
    while True:
        try:
            places = await everything(redis, server)
            break
        except (FileNotFoundError, ResponseError):  # it changed while it was being read
            await asyncio.sleep(0.01)
    return [
        (needle, place)
        for needle in needles
        for place, content in places.items()
        if needle.encode() in content
        or json.dumps(needle)[1:-1].encode() in content.replace(b"\\\\", b"\\")
    ]


async def traces_left(redis: Any, server: RedisServer, needles: list[str]) -> list[tuple[str, str]]:
    """Those that do not go, given time for the files to be rewritten."""
    deadline = time.monotonic() + 30
    while (found := await traces(redis, server, needles)) and time.monotonic() < deadline:
        await asyncio.sleep(0.1)
    return found
