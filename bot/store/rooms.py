"""Reads rooms and studies, and returns each change as Redis commands to commit atomically."""

import asyncio
import hashlib
import hmac
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Literal

from pydantic import BaseModel
from redis import ResponseError

from bot.chat.room import Room, Show
from bot.store import keys
from bot.store.chat_queue import RedisCommand
from bot.store.connection import Client

_PER_CHAT = (keys.ROOMS, keys.STUDIED, keys.TOKENS)


class StudiedShow(BaseModel):
    """A show in a study, without its performers' names."""

    version: Literal[1] = 1
    room: str
    """A pseudonym for the room."""
    show: Show


def fingerprint(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


class Rooms:
    def __init__(self, redis: Client, secret: str, retention_days: float | None) -> None:
        self._redis = redis
        self._secret = secret.encode()
        self._retention = str(max(round(retention_days * 86400), 1)) if retention_days else ""

    @classmethod
    async def open(cls, redis: Client, retention_days: float | None = None) -> "Rooms":
        return cls(redis, await redis.hget(keys.META, "secret"), retention_days)

    def pseudonym(self, user: str) -> str:
        return hmac.digest(self._secret, user.encode(), "sha256").hex()[:16]

    async def load(self, chat: str, thread: str = "") -> Room:
        stored = await self._redis.hget(keys.ROOMS + chat, thread)
        return Room.model_validate_json(stored) if stored else Room()

    def save(self, chat: str, thread: str, room: Room) -> list[RedisCommand]:
        stored = room.model_dump_json(exclude_defaults=True)
        commands: list[RedisCommand] = [["HSET", keys.ROOMS + chat, thread, stored]]
        if room.show and room.show.study:
            studied = StudiedShow(
                room=self.pseudonym(f"{chat}/{thread}"),
                show=room.show.model_copy(update={"seats": {}, "plan": None, "rejected": []}),
            )
            commands.append(["HSET", keys.STUDIED + chat, room.show.id, studied.model_dump_json()])
        commands += [self._keep(prefix + chat) for prefix in _PER_CHAT]
        return [*commands, ["PUBLISH", keys.ROOM_CHANGED + chat, thread]]

    def rate(self, rater: str, show: str, scale: str, score: int) -> list[RedisCommand]:
        key = keys.RATINGS + rater
        return [["HSET", key, f"{show}.{scale}", str(score)], self._keep(key)]

    def withdraw(self, chat: str, show: str) -> list[RedisCommand]:
        return [["HDEL", keys.STUDIED + chat, show]]

    def erase_ratings(self, rater: str) -> list[RedisCommand]:
        return [["DEL", keys.RATINGS + rater]]

    async def erase(self, chat: str) -> list[RedisCommand]:
        links = [keys.LINK + mark for mark in await self._redis.hvals(keys.TOKENS + chat)]
        threads = await self._redis.hkeys(keys.ROOMS + chat)
        return [
            [
                "DEL",
                *links,
                *(prefix + chat for prefix in (*_PER_CHAT, keys.DEAD_LETTERS, keys.SENT)),
            ],
            *(["PUBLISH", keys.ROOM_CHANGED + chat, thread] for thread in threads),
        ]

    async def rewrite_aof(self) -> None:
        """Erased text lives on in the append-only file until that is rewritten."""
        with suppress(ResponseError):  # hosted servers forbid the command, and do it themselves
            while (state := await self._redis.info("persistence")).get("aof_rewrite_in_progress"):
                await asyncio.sleep(0.2)  # that one began before the erasure
            if state.get("aof_enabled"):
                await self._redis.bgrewriteaof()

    async def apply_retention(self) -> None:
        """After the retention setting changes, apply it to every stored chat."""
        if await self._redis.hget(keys.META, "retention") != (self._retention or None):
            for prefix in (*_PER_CHAT, keys.RATINGS):
                for key in await self._keys(prefix):
                    await self._redis.execute_command(*self._keep(key))
            if self._retention:
                await self._redis.hset(keys.META, "retention", self._retention)
            else:
                await self._redis.hdel(keys.META, "retention")

    async def replace_link(self, chat: str, thread: str, token: str) -> list[RedisCommand]:
        """Revoke the room's projector token, and put `token`, if any, in its place."""
        old = await self._redis.hget(keys.TOKENS + chat, thread)
        commands: list[RedisCommand] = [["HDEL", keys.TOKENS + chat, thread]]
        commands += [["DEL", keys.LINK + old]] if old else []
        if token:
            mark = fingerprint(token)
            commands.append(["HSET", keys.TOKENS + chat, thread, mark])
            commands.append(["HSET", keys.LINK + mark, "chat", chat, "thread", thread])
        return commands

    async def room_for_token(self, token: str) -> tuple[str, str] | None:
        """The chat and thread that a projector token shows, unless it has been revoked."""
        return await self.room_for_ticket(fingerprint(token))

    async def ticket(self, chat: str, thread: str) -> str:
        """The fingerprint of the room's projector token, which the audience's URL holds."""
        return await self._redis.hget(keys.TOKENS + chat, thread) or ""

    async def room_for_ticket(self, ticket: str) -> tuple[str, str] | None:
        link = await self._redis.hgetall(keys.LINK + ticket)
        return (link["chat"], link["thread"]) if link else None

    async def move(self, old: str, new: str) -> list[RedisCommand]:
        """Carry a chat's data over to its new id, without overwriting any that is there."""
        for _ in range(100):  # a turn may still be running under the old id
            if not await self._redis.exists(keys.INBOX + old):
                break
            await asyncio.sleep(0.1)
        commands: list[RedisCommand] = []
        for prefix in _PER_CHAT:
            for field, value in (await self._redis.hgetall(prefix + old)).items():
                commands.append(["HSETNX", prefix + new, field, value])
                if prefix == keys.TOKENS:
                    commands.append(["HSET", keys.LINK + value, "chat", new])
            commands += [["DEL", prefix + old], self._keep(prefix + new)]
        return commands

    async def studied(self) -> AsyncIterator[StudiedShow]:
        for key in await self._keys(keys.STUDIED):
            for stored in await self._redis.hvals(key):
                yield StudiedShow.model_validate_json(stored)

    async def ratings(self) -> AsyncIterator[tuple[str, str, str, int]]:
        """Rater, show id, scale and score."""
        for key in await self._keys(keys.RATINGS):
            for field, score in (await self._redis.hgetall(key)).items():
                show, scale = field.split(".")
                yield key.removeprefix(keys.RATINGS), show, scale, int(score)

    async def _keys(self, prefix: str) -> list[str]:
        return sorted({key async for key in self._redis.scan_iter(prefix + "*", 1000)})

    def _keep(self, key: str) -> RedisCommand:
        return ["EXPIRE", key, self._retention] if self._retention else ["PERSIST", key]
