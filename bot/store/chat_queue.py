"""A durable queue for each chat, served in order by one worker at a time.

A chat with work has exactly one entry in a Redis stream. The worker that holds that entry in the
consumer group owns the chat, and renews this lease twice a second. Every write checks it, so a
worker that has been taken over can change nothing.

A chat's next event waits until its messages are sent. So that the audience's messages hold up no
performer, they have a queue of their own, `<chat>/crowd`, which is leased like any other chat.
So do recordings, which take minutes to make.
"""

import json
import secrets
import time
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field
from redis import ResponseError

from bot.chat.events import Event
from bot.chat.replies import Reply
from bot.chat.stamp import stamped_json
from bot.store import keys
from bot.store.client import Client, RedisCommand

LEASE_SECONDS = 4
_REMEMBER_SECONDS = 26 * 3600  # Telegram keeps an unconfirmed update for 24 hours
_GROUP = "workers"
AFTER_ERASURE = "erased"
"""In an outbox, in place of a message: all that was queued before an erasure has now gone."""


class OutgoingMessage(BaseModel):
    """A reply to be sent, with the event that it answers (less that event's text)."""

    version: Literal[1] = 1
    id: str = Field(default_factory=lambda: secrets.token_hex(4))
    to: Event
    reply: Reply
    crowd: bool = False
    """It is for the audience, and takes only what the performers leave of the send limits."""


@dataclass(frozen=True)
class Lease:
    entry: str
    chat: str

    @property
    def crowd(self) -> bool:
        return self.chat.endswith((keys.CROWD, keys.RECORDINGS))


@dataclass(frozen=True)
class Unsent:
    head: str
    behind: tuple[str, ...] = ()
    """The next few messages."""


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
        fields = [field for key, event in events for field in _submitted(key, event)]
        return int(await self._step("submit", _REMEMBER_SECONDS, *fields))

    async def has_seen(self, key: str) -> bool:
        return await self._redis.zscore(self._keys.seen, keys.digest(key)) is not None

    async def record(self, key: str, commands: Sequence[RedisCommand]) -> None:
        """Commit an update that was handled on arrival."""
        await self._step("record", keys.digest(key), json.dumps(commands, ensure_ascii=False))

    async def ring_timers(self) -> None:
        await self._step("ring", time.time(), keys.INBOX)

    async def second(self, chat: str) -> Event | None:
        """The event behind the one in hand."""
        stored = await self._redis.lindex(keys.INBOX + chat, 1)
        return Event.model_validate_json(stored) if stored else None

    async def is_still_wanted(self, recording: OutgoingMessage) -> bool:
        """An erasure takes it out of its queue."""
        head = await self._redis.lindex(keys.OUTBOX + recording.to.chat + keys.RECORDINGS, 0)
        return recording.id in (head or "")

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
        return Unsent(rest[0], tuple(rest[1:])) if kind == "message" else None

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
        return await self._script(self._keys[:4], [name, self.worker, *arguments])


def _submitted(key: str, event: Event) -> tuple[str, ...]:
    """With its id in it, no two entries of an inbox are alike, which `advance` relies on."""
    stored = event.model_copy(update={"id": key}).stored()
    return keys.digest(key), event.chat, keys.INBOX + event.chat, stored


def add_to_inbox(event: Event, first: bool = False) -> list[RedisCommand]:
    """`first` is only for the chat in hand."""
    push = "LPUSH" if first else "RPUSH"
    return [[push, keys.INBOX + event.chat, event.stored()], ["WAKE", event.chat]]


def set_timer(event: Event, due: float) -> RedisCommand:
    """It does nothing if the same event is already waiting."""
    timers = keys.QueueKeys.of(keys.platform_of(event.chat)).timers
    return ["ZADD", timers, "NX", str(due), event.stored()]


def add_to_outbox(message: OutgoingMessage) -> list[RedisCommand]:
    apart = keys.RECORDINGS if message.reply.recording else keys.CROWD if message.crowd else ""
    queue = message.to.chat + apart
    return [["RPUSH", keys.OUTBOX + queue, stamped_json(message)], ["WAKE", queue]]


def mark_erasure(chat: str) -> list[RedisCommand]:
    return [
        command
        for queue in (chat, chat + keys.CROWD, chat + keys.RECORDINGS)
        for command in (["RPUSH", keys.OUTBOX + queue, AFTER_ERASURE], ["WAKE", queue])
    ]


def dead_letter(chat: str, event: str) -> list[RedisCommand]:
    key = keys.DEAD_LETTERS + chat
    return [["RPUSH", key, event], ["LTRIM", key, "-20", "-1"], ["EXPIRE", key, "86400"]]
