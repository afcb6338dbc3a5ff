"""Turns one queued event into the Redis commands that record its outcome."""

import asyncio
import logging
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from functools import partial
from typing import Literal

from bot.chat.context import Outcome
from bot.chat.dispatcher import Dispatcher
from bot.chat.events import Event
from bot.chat.replies import Reply
from bot.chat.room import Room
from bot.service.erasing import ERASE, Erasing
from bot.service.metrics import Metrics
from bot.service.platform import Platform
from bot.service.voice import Voice
from bot.store import keys
from bot.store.chat_queue import (
    ChatQueue,
    OutgoingMessage,
    Unhandled,
    add_to_outbox,
    mark_erasure,
    set_timer,
)
from bot.store.client import RedisCommand
from bot.store.store import Store
from bot.store.tallies import ChatTallies

STALE_SECONDS = 60
FLOOD = 20
_THREADS = 8
_WAITING_THREADS = 256  # when a turn is mostly a wait for a model server

log = logging.getLogger(__name__)


def addressed(event: Event, reply: Reply, crowd: bool = False) -> OutgoingMessage:
    to = event.model_copy(update={"text": "", "name": "", "user": "", "bot": "", "file": None})
    if event.private:
        own = to.model_copy(update={"chat": event.private, "thread": "", "group": False})
        to = to if reply.edit_key else own
        to = to.model_copy(update={"private": "", "message": None})
    return OutgoingMessage(to=to, reply=reply, crowd=crowd)


class Handler:
    def __init__(
        self,
        dispatcher: Dispatcher,
        store: Store,
        queue: ChatQueue,
        platform: Platform,
        metrics: Metrics,
        voice: Voice,
    ) -> None:
        self.platform, self.metrics = platform, metrics
        self._dispatcher, self._queue, self._voice = dispatcher, queue, voice
        self._rooms, self._studies = store.rooms, store.studies
        self._erasing = Erasing(store, dispatcher.commands, platform)
        threads = _WAITING_THREADS if dispatcher.resources.served else _THREADS
        self._threads = ThreadPoolExecutor(threads, "dispatcher")
        self._flooded: set[tuple[str, str]] = set()

    async def handle(self, event: Event, work: Unhandled) -> list[RedisCommand]:
        if event.kind == "moved":
            return await self._rooms.move(event.text, event.chat)
        started, before = time.monotonic(), await self._load(event)
        if event.kind == ERASE:
            return await self._erasing.carry_on(event)
        if event.voice and event.crowd:
            return []  # the audience's talk is not listened to
        event = event.model_copy(update={"hurry": self._hurry(event, before, work)})
        event = await self._with_words(event)
        event = await self._with_file(event, before)
        outcome = await self._dispatch(room := before.working_copy(), event)
        if _in_private(event) and not event.hurry:
            if outcome.unfinished:
                await asyncio.sleep(started + self.platform.pause_seconds - time.monotonic())
            if _continues(event, await self._queue.second(event.chat)):
                event = event.model_copy(update={"hurry": "record"})
                outcome = await self._dispatch(room := before.working_copy(), event)
        self._count(event, outcome, time.monotonic() - started)

        commands = self._rooms.save(event.chat, event.thread, before, room)
        if outcome.erase_user:
            commands += await self._erasing.begin(event, outcome)
        elif event.kind not in self._dispatcher.commands.signals:
            commands += self._rooms.mark_used(event.chat)
        commands += await self._effects(event, room, outcome)
        for reply in self.platform.prepare(event, outcome):
            crowd = outcome.crowd and event.board and not (reply.toast and event.button)
            commands += add_to_outbox(addressed(event, reply, crowd))
        return [*commands, *(mark_erasure(event.chat) if outcome.erase_user else [])]

    async def handle_now(self, key: str, event: Event, room: Room) -> None:
        """For an instant command. `room` is shared with other events, and is not saved."""
        started, event = time.monotonic(), event.model_copy(update={"id": key})
        outcome = await self._dispatch(room, event)
        self._count(event, outcome, time.monotonic() - started)
        changed = ["PUBLISH", keys.ROOM_CHANGED + event.chat, event.thread]
        effects = [] if room == Room() else await self._effects(event, room, outcome)
        await self._queue.record(key, [*effects, changed])
        for reply in self.platform.prepare(event, outcome):
            await self.platform.deliver(addressed(event, reply))

    async def _load(self, event: Event) -> Room:
        try:
            return await self._rooms.load(event.chat, event.thread)
        except ValueError:
            if event.kind != "forget":  # /forget must still erase a room that cannot be read
                raise
            return Room()

    async def _with_words(self, event: Event) -> Event:
        if (note := event.voice) is None:
            return event
        fetch = partial(self.platform.download, note.reference, self._voice.largest_note)
        with self.platform.thinking(event) if self._voice.hears else nullcontext():
            return await self._voice.heard(event, fetch)

    async def _with_file(self, event: Event, room: Room) -> Event:
        """A file is fetched only for a command that takes one of its size."""
        largest = self._dispatcher.commands.find(event.kind, room.active_play)[1].largest_file
        file = event.file
        if not (largest and file and file.reference and file.size <= largest):
            return event
        content = await self.platform.download(file.reference, largest)
        return event.model_copy(update={"file": file.model_copy(update={"content": content})})

    async def _dispatch(self, room: Room, event: Event) -> Outcome:
        _, command = self._dispatcher.commands.find(event.kind, room.active_play)
        asks_rank = event.group and not event.admin and command.needs_rank
        user = self._rooms.pseudonym(event.user)
        event = event.model_copy(
            update={
                "admin": await self.platform.is_admin(event) if asks_rank else event.admin,
                "user": user,
                "declined": bool(self._dispatcher.study) and await self._studies.has_declined(user),
                "at": event.at if event.kind != "board" else time.time(),
            }
        )
        tallies = ChatTallies(self._rooms.tallies, event.chat)
        # Quick commands use the default pool, so that they never queue behind the model.
        threads = self._threads if command.needs_model else None
        typing = command.needs_model and not event.crowd and event.hurry != "record"
        with self.platform.thinking(event) if typing else nullcontext():
            return await asyncio.get_running_loop().run_in_executor(
                threads, self._dispatcher.handle, room, event, None, tallies
            )

    async def _effects(self, event: Event, room: Room, outcome: Outcome) -> list[RedisCommand]:
        """What the outcome stores outside the room."""
        rooms, chat, commands = self._rooms, event.chat, []
        user = rooms.pseudonym(event.user)
        if not outcome.erase_user and event.kind not in self._dispatcher.commands.signals:
            commands += rooms.note_visit(chat, user, event.group)
        if outcome.rating:
            commands += self._studies.rate(user, *outcome.rating)
        if outcome.link is not None:
            commands += await rooms.links.replace(chat, event.thread, outcome.link)
            commands.append(["PUBLISH", keys.ROOM_CHANGED + chat, event.thread])
        for tally in outcome.closed:
            commands += rooms.tallies.drop(chat, tally)
        if outcome.redraw_board and event.board:
            where = event.model_dump(include={"chat", "thread", "group", "board", "bot"})
            due = room.board.drawn_at + self.platform.board_seconds
            commands.append(set_timer(Event(kind="board", **where), due))
        return commands

    def _hurry(self, event: Event, room: Room, work: Unhandled) -> Literal["", "record", "warn"]:
        """A run of one person's messages is answered once: in private, or if old, or a flood."""
        _, command = self._dispatcher.commands.find(event.kind, room.active_play)
        if event.button or event.private or command.always_answered or not event.user:
            return ""
        behind = [*map(Event.model_validate_json, work.behind)]
        who = (event.chat, event.user)
        stale = event.kind == "say" and time.time() - event.at > STALE_SECONDS
        flood = work.waiting > FLOOD or who in self._flooded
        if not (stale or flood):
            in_a_run = _in_private(event) and behind and _continues(event, behind[0])
            return "record" if in_a_run else ""
        if any(_continues(event, later) for later in behind):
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


def _in_private(event: Event) -> bool:
    """Whether it is a line in a private chat, where people send a thought as several messages."""
    return event.kind == "say" and event.message is not None and not event.group


def _continues(event: Event, later: Event | None) -> bool:
    """A voice note may turn out to hold no words, so the line before it does not wait for it."""
    same = (event.kind, event.thread, event.user)
    return later is not None and not later.voice and (later.kind, later.thread, later.user) == same
