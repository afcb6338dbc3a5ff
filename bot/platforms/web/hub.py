"""Hears of changes on one Redis connection, loads each changed room once, and wakes its viewers."""

import asyncio
import json
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property

from redis import RedisError

from bot.chat.resources import Resources
from bot.chat.room import Room
from bot.platforms.web import view
from bot.platforms.web.desk import Desks
from bot.platforms.web.visitors import Visitor
from bot.service.logs import describe
from bot.store import keys
from bot.store.connection import Client
from bot.store.rooms import Rooms

_HOST_LINES = 200
_GUEST_LINES = 12
_QUIET_SECONDS = 5
_RETRY_SECONDS = 0.5

log = logging.getLogger(__name__)


def frame(name: str, data: object) -> bytes:
    """One server-sent event."""
    return f"event: {name}\ndata: {json.dumps(data, ensure_ascii=False)}\n\n".encode()


@dataclass
class Snapshot:
    room: Room
    ticket: str
    edited: dict[str, object]
    resources: Resources

    @cached_property
    def for_host(self) -> bytes:
        return self._frame(_HOST_LINES)

    @cached_property
    def for_guests(self) -> bytes:
        return self._frame(_GUEST_LINES)

    def _frame(self, lines: int) -> bytes:
        room = view.picture(self.room, self.resources, lines)
        return frame("room", room | {"messages": list(self.edited.values())})


@dataclass(eq=False)
class Viewer:
    """Holds only the latest snapshot, so a slow connection skips ahead and delays nobody."""

    desk: str
    snapshot: Snapshot | None = None
    desk_changed: bool = True
    woken: asyncio.Event = field(default_factory=asyncio.Event)


@dataclass
class _House:
    viewers: set[Viewer] = field(default_factory=set)
    stale: asyncio.Event = field(default_factory=asyncio.Event)
    loader: asyncio.Task[None] | None = None


class Hub:
    def __init__(self, redis: Client, rooms: Rooms, desks: Desks, resources: Resources) -> None:
        self._redis, self._rooms, self._desks, self._resources = redis, rooms, desks, resources
        self._houses: dict[tuple[str, str], _House] = {}
        self.viewers = 0

    @contextmanager
    def watching(self, visitor: Visitor) -> Iterator[Viewer]:
        where, viewer = (visitor.chat, visitor.thread), Viewer(visitor.desk)
        house = self._houses.setdefault(where, _House())
        house.loader = house.loader or asyncio.create_task(self._keep_fresh(house, *where))
        house.viewers.add(viewer)
        house.stale.set()
        self.viewers += 1
        try:
            yield viewer
        finally:
            self.viewers -= 1
            house.viewers.remove(viewer)
            if not house.viewers:
                house.loader.cancel()
                del self._houses[where]

    async def listen(self) -> None:
        while True:
            try:
                async with self._redis.pubsub() as channel:
                    await channel.psubscribe(keys.CHANGED + "*", keys.NOTED + "*")
                    await self._relay(channel)
            except RedisError:
                await asyncio.sleep(_RETRY_SECONDS)

    async def _relay(self, channel: Client) -> None:
        """Returns when even a ping goes unanswered."""
        pinged = False
        while (message := await channel.get_message(timeout=_QUIET_SECONDS)) or not pinged:
            if pinged := message is None:
                await channel.ping()
            elif message["type"] == "psubscribe":  # anything may have changed while we were away
                for house in self._houses.values():
                    house.stale.set()
                    for viewer in house.viewers:
                        viewer.desk_changed = True
            elif message["type"] == "pmessage":
                self._heard(message["channel"], message["data"])

    def _heard(self, channel: str, about: str) -> None:
        if channel.startswith(keys.CHANGED):
            if house := self._houses.get((channel.removeprefix(keys.CHANGED), about)):
                house.stale.set()
        elif house := self._houses.get((channel.removeprefix(keys.NOTED), "")):
            for viewer in house.viewers:
                if viewer.desk == about:
                    viewer.desk_changed = True
                    viewer.woken.set()

    async def _keep_fresh(self, house: _House, chat: str, thread: str) -> None:
        while await house.stale.wait():
            house.stale.clear()
            # One who joins during the load may hold a newer ticket, and waits for the next.
            viewers = list(house.viewers)
            try:
                room = await self._rooms.load(chat, thread)
                edited = await self._desks.edited_messages(chat)
                # Read last, so that no room is shown under a ticket revoked before it.
                ticket = await self._rooms.ticket(chat, thread)
                snapshot = Snapshot(room, ticket, edited, self._resources)
            except RedisError:
                house.stale.set()
                await asyncio.sleep(_RETRY_SECONDS)
            except ValueError as error:
                log.error("A stored room cannot be read (%s).", describe(error))
            else:
                for viewer in viewers:
                    viewer.snapshot = snapshot
                    viewer.woken.set()
