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
from bot.service.erasing import ERASE
from bot.service.handler import Handler, addressed
from bot.service.logs import describe
from bot.store.chat_queue import (
    AFTER_ERASURE,
    LEASE_SECONDS,
    ChatQueue,
    Lease,
    OutgoingMessage,
    Unhandled,
    Unsent,
    Work,
    add_to_inbox,
    add_to_outbox,
    dead_letter,
)
from bot.store.client import RedisCommand
from bot.store.erasure import ERASED

ATTEMPTS = 6
_CHATS = 2000  # held at once. Most of a chat's time is spent waiting on a send limit.
_CLAIM = 32
_FINISH_SECONDS = 20
_LATE_SECONDS = 10

T = TypeVar("T")
log = logging.getLogger(__name__)


class Worker:
    def __init__(self, queue: ChatQueue, handler: Handler, stopping: asyncio.Event) -> None:
        self._queue, self._handler, self._stopping = queue, handler, stopping
        self._held: dict[Lease, asyncio.Task[None]] = {}
        self._last_outage = 0.0

    async def run(self) -> None:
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
            # The audience's messages may be a minute from their turn, so they are left queued.
            if turns := [task for lease, task in self._held.items() if not lease.crowd]:
                await asyncio.wait(turns, timeout=_FINISH_SECONDS)
        finally:
            for task in (upkeep, *self._held.values()):
                task.cancel()

    async def _maintain_leases(self) -> None:
        while True:
            await asyncio.sleep(0.5)
            try:
                await self._queue.renew(list(self._held))
                await self._queue.ring_timers()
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
        if work.head == AFTER_ERASURE:
            return await self._advance(lease, work, [ERASED])
        try:
            message = OutgoingMessage.model_validate_json(work.head)
            if not _superseded(message, work.behind):
                await self._handler.platform.deliver(message)
        except RedisError as error:  # another worker may have taken over meanwhile, so ask anew
            self._outage(error)
            await asyncio.sleep(0.2)
            return await self._advance(lease, None)
        except Exception as error:
            log.error("Set aside a reply that cannot be sent (%s).", describe(error))
            return await self._advance(lease, work, dead_letter(lease.chat, work.head))
        return await self._advance(lease, work, _if_late(message))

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
            if event.user and event.kind != ERASE:
                apology = Reply.plain(phrase(event.language, "failed"))
                commands += add_to_outbox(addressed(event, apology))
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


def _superseded(message: OutgoingMessage, behind: Sequence[str]) -> bool:
    """Whether it is an edit, and a later one of the same message is waiting."""
    if not message.reply.edit_key:
        return False
    later = (OutgoingMessage.model_validate_json(m) for m in behind if m != AFTER_ERASURE)
    same = (message.to.thread, message.reply.edit_key)
    return any((m.to.thread, m.reply.edit_key) == same for m in later)


def _if_late(message: OutgoingMessage) -> list[RedisCommand]:
    """A group's clocks start when it sees the bot's message, and not when that was asked for."""
    to, now = message.to, time.time()
    unawaited = message.crowd or message.reply.toast or message.reply.recording
    if unawaited or not (to.group and 0 < to.at < now - _LATE_SECONDS):
        return []
    return add_to_inbox(Event(kind="late", chat=to.chat, thread=to.thread, at=now), first=True)
