"""Projector links. Only a token's fingerprint is stored."""

import hashlib

from bot.store import keys
from bot.store.client import Client, RedisCommand


def fingerprint(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


class Links:
    def __init__(self, redis: Client) -> None:
        self._redis = redis

    async def replace(self, chat: str, thread: str, token: str) -> list[RedisCommand]:
        """Revoke the room's projector token, and put `token`, if any, in its place."""
        old = await self.ticket(chat, thread)
        commands: list[RedisCommand] = [["HDEL", keys.TOKENS + chat, thread]]
        commands += [["DEL", keys.LINK + old]] if old else []
        if token:
            mark = fingerprint(token)
            commands.append(["HSET", keys.TOKENS + chat, thread, mark])
            commands.append(["HSET", keys.LINK + mark, "chat", chat, "thread", thread])
        return commands

    async def ticket(self, chat: str, thread: str) -> str:
        """The fingerprint of the room's projector token, which the audience's URL holds."""
        return await self._redis.hget(keys.TOKENS + chat, thread) or ""

    async def room(self, ticket: str) -> tuple[str, str] | None:
        """The chat and thread that a ticket shows, unless it has been revoked."""
        link = await self._redis.hgetall(keys.LINK + ticket)
        return (link["chat"], link["thread"]) if link else None

    async def keys_of(self, chat: str) -> list[str]:
        return [keys.LINK + mark for mark in await self._redis.hvals(keys.TOKENS + chat)]

    async def move(self, old: str, new: str) -> list[RedisCommand]:
        commands: list[RedisCommand] = [["DEL", keys.TOKENS + old]]
        for thread, mark in (await self._redis.hgetall(keys.TOKENS + old)).items():
            if await self.ticket(new, thread):
                commands.append(["DEL", keys.LINK + mark])
            else:
                commands.append(["HSET", keys.TOKENS + new, thread, mark])
                commands.append(["HSET", keys.LINK + mark, "chat", new])
        return commands
