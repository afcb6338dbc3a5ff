"""A durable queue for each chat, served in order by one worker at a time.

A chat with work has exactly one entry in a Redis stream. The worker that holds that entry in the
consumer group owns the chat, and renews this lease twice a second. Every write checks it, so a
worker that has been taken over can change nothing.
"""

import json
import secrets
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field
from redis import ResponseError

from bot.chat.events import Event
from bot.chat.replies import Reply
from bot.store import keys
from bot.store.connection import Client

LEASE_SECONDS = 4
_REMEMBER_SECONDS = 26 * 3600  # Telegram keeps an unconfirmed update for 24 hours
_GROUP = "workers"

RedisCommand = Sequence[str]


class OutgoingMessage(BaseModel):
    """A reply to be sent, with the event that it answers (less that event's text)."""

    version: Literal[1] = 1
    id: str = Field(default_factory=lambda: secrets.token_hex(4))
    to: Event
    reply: Reply


@dataclass(frozen=True)
class Lease:
    entry: str
    chat: str


@dataclass(frozen=True)
class Unsent:
    head: str


@dataclass(frozen=True)
class Unhandled:
    attempt: int
    waiting: int
    head: str
    behind: tuple[str, ...] = ()
    """The next few events."""


Work = Unsent | Unhandled | None


class ChatQueue:
    def __init__(self, redis: Client, platform: str) -> None:
        self._redis = redis
        self._keys = keys.QueueKeys.of(platform)
        self._script = redis.register_script(Path(__file__).with_suffix(".lua").read_text())
        self.worker = secrets.token_hex(6)

    async def submit(self, events: Sequence[tuple[str, Event]]) -> int:
        """Queue each event unless its id has been seen. Returns how many were new."""
        fields = [
            field
            for key, event in events
            for field in (key, event.chat, keys.INBOX + event.chat, _with_id(key, event))
        ]
        return int(await self._step("submit", _REMEMBER_SECONDS, *fields))

    async def claim(self, count: int, seconds: float) -> list[Lease]:
        """Chats that nobody holds, waiting up to `seconds` for one."""
        try:
            found = await self._redis.xreadgroup(
                _GROUP, self.worker, {self._keys.ready: ">"}, count, round(seconds * 1000)
            )
        except ResponseError:  # the first run, or the data was wiped
            with suppress(ResponseError):
                await self._redis.xgroup_create(self._keys.ready, _GROUP, "0", mkstream=True)
            return []
        return [Lease(entry, fields["chat"]) for _, entries in found for entry, fields in entries]

    async def take_over(self, count: int) -> list[Lease]:
        """Chats whose lease has expired."""
        ready, idle = self._keys.ready, LEASE_SECONDS * 1000
        stale = await self._redis.xpending_range(ready, _GROUP, "-", "+", count, idle=idle)
        if not stale:
            for gone in await self._redis.xinfo_consumers(ready, _GROUP):
                if not gone["pending"] and gone["idle"] > 3_600_000:
                    await self._redis.xgroup_delconsumer(ready, _GROUP, gone["name"])
            return []
        ids = [entry["message_id"] for entry in stale]
        entries = await self._redis.xclaim(ready, _GROUP, self.worker, idle, ids)
        return [Lease(entry, fields["chat"]) for entry, fields in entries if fields]

    async def renew(self, leases: Collection[Lease]) -> None:
        await self._step("renew", *(lease.entry for lease in leases))

    async def advance(
        self, lease: Lease, done: Work = None, commands: Sequence[RedisCommand] = ()
    ) -> Work:
        """Finish `done` and run `commands`, all or nothing, and say what is next."""
        inbox, outbox = keys.INBOX + lease.chat, keys.OUTBOX + lease.chat
        finished = (outbox if isinstance(done, Unsent) else inbox, done.head) if done else ("", "")
        script = json.dumps(commands, ensure_ascii=False)
        kind, *rest = await self._step(
            "advance", lease.entry, lease.chat, inbox, outbox, *finished, script
        )
        if kind == "event":
            return Unhandled(rest[0], rest[1], rest[2], tuple(rest[3:]))
        return Unsent(rest[0]) if kind == "message" else None

    async def lead(self) -> bool:
        """Become or stay the one worker that polls."""
        lease = self._keys.poller
        if await self._redis.set(lease, self.worker, nx=True, ex=LEASE_SECONDS):
            return True
        mine = await self._redis.get(lease) == self.worker
        return bool(mine and await self._redis.expire(lease, LEASE_SECONDS))

    async def stop_leading(self) -> None:
        if await self._redis.get(self._keys.poller) == self.worker:
            await self._redis.delete(self._keys.poller)

    async def busy(self) -> int:
        return int(await self._redis.hlen(self._keys.busy))

    async def _step(self, name: str, *arguments: object) -> Any:
        return await self._script(self._keys[:3], [name, self.worker, *arguments])


def _with_id(key: str, event: Event) -> str:
    """With its id in it, no two entries of an inbox are alike, which `advance` relies on."""
    return event.model_copy(update={"id": key}).model_dump_json()


def add_to_outbox(message: OutgoingMessage) -> RedisCommand:
    return ["RPUSH", keys.OUTBOX + message.to.chat, message.model_dump_json()]


def dead_letter(chat: str, event: str) -> list[RedisCommand]:
    key = keys.DEAD_LETTERS + chat
    return [["RPUSH", key, event], ["LTRIM", key, "-20", "-1"], ["EXPIRE", key, "86400"]]
