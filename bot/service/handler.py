"""Turns one queued event into the Redis commands that record its outcome."""

import asyncio
import logging
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from typing import Literal, Protocol

from pydantic import ValidationError

from bot.chat.context import Outcome
from bot.chat.dispatcher import Dispatcher
from bot.chat.events import Event
from bot.chat.replies import Reply
from bot.chat.room import Room
from bot.service.metrics import Metrics
from bot.store.chat_queue import OutgoingMessage, RedisCommand, Unhandled, add_to_outbox
from bot.store.rooms import Rooms

STALE_SECONDS = 60
FLOOD = 20
_THREADS = 8

log = logging.getLogger(__name__)


class Platform(Protocol):
    """What a worker needs from Telegram or the browser."""

    async def is_admin(self, event: Event) -> bool: ...

    def thinking(self, event: Event) -> AbstractContextManager[object]:
        """Shows that a reply is on its way."""

    def prepare(self, event: Event, outcome: Outcome) -> list[Reply]:
        """The outcome's replies, as the messages that one `deliver` can send."""

    async def deliver(self, message: OutgoingMessage) -> None:
        """Returns once the message is accepted, or refused for good."""


def send_later(event: Event, reply: Reply) -> RedisCommand:
    return add_to_outbox(
        OutgoingMessage(to=event.model_copy(update={"text": "", "name": ""}), reply=reply)
    )


class Handler:
    def __init__(
        self, dispatcher: Dispatcher, rooms: Rooms, platform: Platform, metrics: Metrics
    ) -> None:
        self.rooms, self.platform, self.metrics = rooms, platform, metrics
        self._dispatcher = dispatcher
        self._threads = ThreadPoolExecutor(_THREADS, "dispatcher")
        self._flooded: set[tuple[str, str]] = set()

    async def handle(self, event: Event, work: Unhandled) -> list[RedisCommand]:
        if event.kind == "moved":
            return await self.rooms.move(event.text, event.chat)
        started = time.perf_counter()
        try:
            room = await self.rooms.load(event.chat, event.thread)
        except ValidationError:
            if event.kind != "forget":  # /forget must still erase a room that cannot be read
                raise
            room = Room()
        _, command = self._dispatcher.commands.find(event.kind, room.active_play)
        asks_rank = event.group and not event.admin and command.needs_rank
        event = event.model_copy(
            update={
                "admin": await self.platform.is_admin(event) if asks_rank else event.admin,
                "user": self.rooms.pseudonym(event.user),
                "hurry": "" if command.always_answered else self._hurry(event, work),
            }
        )
        # Quick commands use the default pool, so that they never queue behind the model.
        threads = self._threads if command.needs_model else None
        with self.platform.thinking(event) if command.needs_model else nullcontext():
            outcome = await asyncio.get_running_loop().run_in_executor(
                threads, self._dispatcher.handle, room, event
            )
        self._count(event, outcome, time.perf_counter() - started)

        rooms, commands = self.rooms, []
        if outcome.erase_ratings:
            commands += rooms.erase_ratings(event.user)
        if outcome.rating:
            commands += rooms.rate(event.user, *outcome.rating)
        if outcome.withdrawn:
            commands += rooms.withdraw(event.chat, outcome.withdrawn)
        if outcome.link is not None:
            commands += await rooms.replace_link(event.chat, event.thread, outcome.link)
        if outcome.erase_chat:
            commands += await rooms.erase(event.chat)
        elif event.kind != "forget":
            commands += rooms.save(event.chat, event.thread, room)
        return commands + [
            send_later(event, reply) for reply in self.platform.prepare(event, outcome)
        ]

    def _hurry(self, event: Event, work: Unhandled) -> Literal["", "record", "warn"]:
        """A run of one person's messages is answered once, if they are old lines or a flood."""
        who = (event.chat, event.user)
        stale = event.kind == "say" and time.time() - event.at > STALE_SECONDS
        flood = work.waiting > FLOOD or who in self._flooded
        if event.button or not (stale or flood):
            return ""
        behind = map(Event.model_validate_json, work.behind)
        if any(
            (e.kind, e.thread, e.user) == (event.kind, event.thread, event.user) for e in behind
        ):
            if not stale:
                self._flooded.add(who)
            return "record"
        warned = who in self._flooded
        self._flooded.discard(who)
        return "warn" if warned else ""

    def _count(self, event: Event, outcome: Outcome, seconds: float) -> None:
        metrics = self.metrics
        metrics.events.labels(event.kind).inc()
        metrics.seconds.observe(seconds)
        if outcome.blocked:
            metrics.blocked.inc(outcome.blocked)
            log.info("Turned aside an insult in a %s event.", event.kind)
        for line in (line for reply in outcome.replies for line in reply.lines):
            metrics.lines.labels(line.source).inc()
            for reason in line.dropped:
                metrics.dropped.labels(reason).inc()
