"""Serves chats from the queue until told to stop, retrying through outages and errors."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from pydantic import ValidationError
from redis import RedisError

from bot.chat.events import Event
from bot.chat.messages import phrase
from bot.chat.replies import Reply
from bot.service.handler import Handler, send_later
from bot.service.logs import describe
from bot.store.chat_queue import (
    LEASE_SECONDS,
    ChatQueue,
    Lease,
    OutgoingMessage,
    RedisCommand,
    Unhandled,
    Unsent,
    Work,
    dead_letter,
)

ATTEMPTS = 6
_CHATS = 2000  # held at once. Most of a chat's time is spent waiting on a send limit.
_CLAIM = 32
_FINISH_SECONDS = 20

T = TypeVar("T")
log = logging.getLogger(__name__)


class Worker:
    def __init__(self, queue: ChatQueue, handler: Handler, stopping: asyncio.Event) -> None:
        self._queue, self._handler, self._stopping = queue, handler, stopping
        self._held: dict[Lease, asyncio.Task[None]] = {}
        self._last_outage = 0.0

    async def run(self) -> None:
        await self._retrying(self._handler.rooms.apply_retention)
        upkeep = asyncio.create_task(self._maintain_leases())
        try:
            while not self._stopping.is_set():
                try:
                    capacity = min(_CHATS - len(self._held), _CLAIM)
                    self._serve(await self._queue.claim(capacity, 0.5) if capacity > 0 else [])
                except RedisError as error:
                    self._outage(error)
                    capacity = 0
                await asyncio.sleep(0 if capacity > 0 else 0.2)
            if self._held:
                await asyncio.wait(self._held.values(), timeout=_FINISH_SECONDS)
        finally:
            for task in (upkeep, *self._held.values()):
                task.cancel()

    async def _maintain_leases(self) -> None:
        while True:
            await asyncio.sleep(0.5)
            try:
                await self._queue.renew(list(self._held))
                # After an outage every lease looks expired: give the workers time to renew.
                settled = time.monotonic() - self._last_outage > LEASE_SECONDS
                if settled and not self._stopping.is_set():
                    self._serve(await self._queue.take_over(_CHATS // 10))
            except RedisError as error:
                self._outage(error)

    def _serve(self, leases: Sequence[Lease]) -> None:
        for lease in leases:
            if lease not in self._held:
                self._held[lease] = asyncio.create_task(self._drain(lease))

    async def _drain(self, lease: Lease) -> None:
        try:
            work = await self._advance(lease, None)
            while work and not (self._stopping.is_set() and isinstance(work, Unhandled)):
                if isinstance(work, Unsent):
                    work = await self._send(lease, work)
                else:
                    work = await self._handle(lease, work)
        finally:
            del self._held[lease]

    async def _send(self, lease: Lease, work: Unsent) -> Work:
        try:
            message = OutgoingMessage.model_validate_json(work.head)
            await self._handler.platform.deliver(message)
        except RedisError as error:  # another worker may have taken over meanwhile, so ask anew
            self._outage(error)
            await asyncio.sleep(0.2)
            return await self._advance(lease, None)
        except Exception as error:
            log.error("Set aside a reply that cannot be sent (%s).", describe(error))
            return await self._advance(lease, work, dead_letter(lease.chat, work.head))
        following = await self._advance(lease, work)
        if message.to.kind == "forget":
            await self._retrying(self._handler.rooms.rewrite_aof)
        return following

    async def _handle(self, lease: Lease, work: Unhandled) -> Work:
        if work.attempt > ATTEMPTS:  # counted in Redis, so that a crash counts as an attempt
            return await self._give_up(lease, work)
        try:
            event = Event.model_validate_json(work.head)
            commands = await self._retrying(lambda: self._handler.handle(event, work))
        except Exception as error:
            log.error("An event failed on attempt %d (%s).", work.attempt, describe(error))
            return await self._advance(lease, None)
        return await self._advance(lease, work, commands)

    async def _give_up(self, lease: Lease, work: Unhandled) -> Work:
        log.error("Set aside an event that failed %d times.", ATTEMPTS)
        self._handler.metrics.dead_letters.inc()
        commands = dead_letter(lease.chat, work.head)
        with suppress(ValidationError):
            event = Event.model_validate_json(work.head)
            commands.append(send_later(event, Reply.plain(phrase(event.language, "failed"))))
        return await self._advance(lease, work, commands)

    async def _advance(
        self, lease: Lease, done: Work, commands: Sequence[RedisCommand] = ()
    ) -> Work:
        return await self._retrying(lambda: self._queue.advance(lease, done, commands))

    async def _retrying(self, call: Callable[[], Awaitable[T]]) -> T:
        while True:
            try:
                return await call()
            except RedisError as error:
                if str(error).startswith(("NOGROUP", "WRONGTYPE")):
                    raise
                self._outage(error)
                await asyncio.sleep(0.2)

    def _outage(self, error: RedisError) -> None:
        if time.monotonic() - self._last_outage > LEASE_SECONDS:
            log.warning("Redis is not answering (%s); waiting for it.", type(error).__name__)
        self._last_outage = time.monotonic()
