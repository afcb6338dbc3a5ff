"""Reads rooms, and returns each change as Redis commands to commit atomically."""

import asyncio
import hmac
import time
from typing import NamedTuple

from cachetools import LRUCache

from bot.chat.room import Room
from bot.chat.show import Line, Show
from bot.store import keys, layout, timers
from bot.store.client import Client, Fields, RedisCommand, scan
from bot.store.links import Links
from bot.store.tallies import TallyStore

_LINES_CACHED = 40_000
_NEW_LINES = 8  # asked for with a cached show. If it has more, it is read whole.


class _Cached(NamedTuple):
    edits: str
    numbered: int
    lines: list[Line]


def pseudonym(secret: str, name: str) -> str:
    return hmac.digest(secret.encode(), name.encode(), "sha256").hex()[:16]


class Rooms:
    def __init__(self, redis: Client) -> None:
        self.links, self.tallies = Links(redis), TallyStore(redis)
        self._redis, self._secret = redis, ""
        self._lines: LRUCache[str, _Cached] = LRUCache(_LINES_CACHED, lambda c: len(c.lines) + 1)

    def pseudonym(self, user: str) -> str:
        """After `load`, which reads the secret too, since a restored backup brings its own."""
        return pseudonym(self._secret, user)

    async def load(self, chat: str, thread: str = "") -> Room:
        names = layout.room_names(thread)
        read = self._redis.pipeline().hmget(keys.ROOMS + chat, names).hget(keys.META, "secret")
        values, secret = await read.execute()
        self._secret = secret or self._secret
        fields = _found(names, values)
        shows = {
            name: await self.load_show(layout.show_key(chat, show_id))
            for name, show_id in layout.show_ids(fields).items()
        }
        return layout.read_room(fields, shows)

    async def load_show(self, key: str) -> Show | None:
        """Lines never change, so of a show that was read before only the new ones are fetched."""
        known = self._lines.get(key) or _Cached("", 0, [])
        names = [*layout.SHOW_HEAD, *(str(known.numbered + n + 1) for n in range(_NEW_LINES))]
        fields = _found(names, await self._redis.hmget(key, names))
        grown = int(fields.get("numbered", 0)) - known.numbered
        if fields.get("edits", "") != known.edits or not 0 <= grown <= _NEW_LINES:
            known, fields = _Cached("", 0, []), await self._redis.hgetall(key)
        if "id" not in fields:
            self._lines.pop(key, None)
            return None
        show = layout.read_show(fields, known.lines + layout.read_lines(fields))
        self._lines[key] = _Cached(fields.get("edits", ""), show.numbered, list(show.lines))
        return show

    async def threads(self, chat: str) -> list[str]:
        fields = await self._redis.hkeys(keys.ROOMS + chat)
        return [field.partition("/")[0] for field in fields if field.endswith("/version")]

    def save(self, chat: str, thread: str, before: Room, after: Room) -> list[RedisCommand]:
        """`after` is a working copy of `before`. Nothing, if they are alike."""
        stamped = layout.room_fields(thread, before) if before != Room() else {}
        fields = layout.room_fields(thread, after) if stamped or after != before else {}
        commands = layout.changes(keys.ROOMS + chat, stamped, fields)
        commands += timers.changes(chat, stamped, fields)
        earlier = {show.id: show for show in before.kept_shows}
        for show in after.kept_shows:
            key, was = layout.show_key(chat, show.id), earlier.pop(show.id, None)
            commands += layout.show_changes(key, was, show)
            if show.study and not was:
                commands.append(["HSET", key, "room", self.pseudonym(f"{chat}/{thread}")])
        for show in earlier.values():
            if show.study:  # a study keeps it, but not the performers' names
                commands.append(["HDEL", layout.show_key(chat, show.id), "seats", "rejected"])
            else:
                commands += self.drop_show(chat, show.id)
        return [*commands, ["PUBLISH", keys.ROOM_CHANGED + chat, thread]] if commands else []

    def drop_show(self, chat: str, show_id: str) -> list[RedisCommand]:
        return [["DEL", layout.show_key(chat, show_id)], *self.tallies.drop(chat, show_id)]

    def mark_used(self, chat: str) -> list[RedisCommand]:
        return [["HSET", keys.ROOMS + chat, "used", str(round(time.time(), 1))]]

    def note_visit(self, chat: str, user: str, group: bool) -> list[RedisCommand]:
        """So that the user's data can be found again, to be erased."""
        return [["HSETNX", keys.PEOPLE + chat, user, "group" if group else "own"]]

    async def move(self, old: str, new: str) -> list[RedisCommand]:
        """Carry a chat's data over to its new id, without overwriting a room that is there."""
        for _ in range(100):  # a turn may still be running under the old id
            if not await self._redis.exists(keys.INBOX + old):
                break
            await asyncio.sleep(0.1)
        commands = await self.links.move(old, new)
        taken = await self.threads(new)
        for prefix in (keys.ROOMS, keys.PEOPLE):
            fields = await self._redis.hgetall(prefix + old)
            kept = {n: value for n, value in fields.items() if n.partition("/")[0] not in taken}
            commands += [*layout.changes(prefix + new, {}, kept), ["DEL", prefix + old]]
            commands += [*timers.changes(old, fields, {}), *timers.changes(new, {}, kept)]
        for prefix in (keys.SHOW, keys.TALLY, keys.VOTES):
            for key in await scan(self._redis, f"{prefix}{old}/"):
                commands += [["COPY", key, key.replace(old, new, 1)], ["DEL", key]]
        return commands


def _found(names: list[str], values: list[str | None]) -> Fields:
    return {name: value for name, value in zip(names, values, strict=True) if value is not None}
