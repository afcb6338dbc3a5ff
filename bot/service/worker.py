"""Serves chats from the lanes until told to stop, through Redis's outages and its own faults."""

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
from bot.service.handler import Handler, letter
from bot.service.logs import describe
from bot.store.lanes import (
    HOLD_SECONDS,
    Command,
    Lane,
    Lanes,
    Letter,
    Unhandled,
    Unsent,
    Work,
    set_aside,
)

ATTEMPTS = 6
_CHATS = 2000  # held at once. Most of a chat's time is spent waiting on a send limit.
_CLAIM = 32
_FINISH_SECONDS = 20

T = TypeVar("T")
log = logging.getLogger(__name__)


class Worker:
    def __init__(self, lanes: Lanes, handler: Handler, stopping: asyncio.Event) -> None:
        self._lanes, self._handler, self._stopping = lanes, handler, stopping
        self._held: dict[Lane, asyncio.Task[None]] = {}
        self._last_outage = 0.0

    async def run(self) -> None:
        await self._patiently(self._handler.rooms.apply_retention)
        upkeep = asyncio.create_task(self._upkeep())
        try:
            while not self._stopping.is_set():
                try:
                    room = min(_CHATS - len(self._held), _CLAIM)
                    self._serve(await self._lanes.claim(room, 0.5) if room > 0 else [])
                except RedisError as error:
                    self._outage(error)
                    room = 0
                await asyncio.sleep(0 if room > 0 else 0.2)
            if self._held:
                await asyncio.wait(self._held.values(), timeout=_FINISH_SECONDS)
        finally:
            for task in (upkeep, *self._held.values()):
                task.cancel()

    async def _upkeep(self) -> None:
        while True:
            await asyncio.sleep(0.5)
            try:
                await self._lanes.renew(list(self._held))
                # After an outage every hold looks stale: give their holders time to renew.
                settled = time.monotonic() - self._last_outage > HOLD_SECONDS
                if settled and not self._stopping.is_set():
                    self._serve(await self._lanes.take_over(_CHATS // 10))
            except RedisError as error:
                self._outage(error)

    def _serve(self, lanes: Sequence[Lane]) -> None:
        for lane in lanes:
            if lane not in self._held:
                self._held[lane] = asyncio.create_task(self._drain(lane))

    async def _drain(self, lane: Lane) -> None:
        try:
            work = await self._advance(lane, None)
            while work and not (self._stopping.is_set() and isinstance(work, Unhandled)):
                if isinstance(work, Unsent):
                    work = await self._send(lane, work)
                else:
                    work = await self._handle(lane, work)
        finally:
            del self._held[lane]

    async def _send(self, lane: Lane, work: Unsent) -> Work:
        try:
            unsent = Letter.model_validate_json(work.head)
            await self._handler.stage.deliver(unsent)
        except RedisError as error:  # another worker may have taken over meanwhile, so ask anew
            self._outage(error)
            await asyncio.sleep(0.2)
            return await self._advance(lane, None)
        except Exception as error:
            log.error("Set aside a reply that cannot be sent (%s).", describe(error))
            return await self._advance(lane, work, set_aside(lane.chat, work.head))
        following = await self._advance(lane, work)
        if unsent.to.kind == "forget":
            await self._patiently(self._handler.rooms.scrub)
        return following

    async def _handle(self, lane: Lane, work: Unhandled) -> Work:
        if work.attempt > ATTEMPTS:  # counted in Redis, so that an event that kills us counts too
            return await self._give_up(lane, work)
        try:
            event = Event.model_validate_json(work.head)
            commands = await self._patiently(lambda: self._handler.handle(event, work))
        except Exception as error:
            log.error("An event failed on attempt %d (%s).", work.attempt, describe(error))
            return await self._advance(lane, None)
        return await self._advance(lane, work, commands)

    async def _give_up(self, lane: Lane, work: Unhandled) -> Work:
        log.error("Set aside an event that failed %d times.", ATTEMPTS)
        self._handler.metrics.set_aside.inc()
        commands = set_aside(lane.chat, work.head)
        with suppress(ValidationError):
            event = Event.model_validate_json(work.head)
            commands.append(letter(event, Reply.plain(phrase(event.language, "failed"))))
        return await self._advance(lane, work, commands)

    async def _advance(self, lane: Lane, done: Work, commands: Sequence[Command] = ()) -> Work:
        return await self._patiently(lambda: self._lanes.advance(lane, done, commands))

    async def _patiently(self, call: Callable[[], Awaitable[T]]) -> T:
        while True:
            try:
                return await call()
            except RedisError as error:
                if str(error).startswith(("NOGROUP", "WRONGTYPE")):
                    raise
                self._outage(error)
                await asyncio.sleep(0.2)

    def _outage(self, error: RedisError) -> None:
        if time.monotonic() - self._last_outage > HOLD_SECONDS:
            log.warning("Redis is not answering (%s); waiting for it.", type(error).__name__)
        self._last_outage = time.monotonic()
