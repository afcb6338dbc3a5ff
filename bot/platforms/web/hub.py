"""Subscribes to changes in Redis, loads each changed room once, and wakes its viewers."""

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
from bot.platforms.web.party import party_json, player_json
from bot.platforms.web.visitor_state import VisitorState
from bot.platforms.web.visitors import Visitor
from bot.plays.crosstalk.ballot import tally_name
from bot.plays.party.state import NAME, Party, stored_party
from bot.plays.registry import PLAYS
from bot.service.logs import describe
from bot.store import keys
from bot.store.client import Client
from bot.store.rooms import Rooms

_HOST_LINES = 200
_GUEST_LINES = 12
_TOASTS = 8  # kept for a slow connection
_QUIET_SECONDS = 5
_RETRY_SECONDS = 0.5

log = logging.getLogger(__name__)


def frame(name: str, data: object) -> bytes:
    """One server-sent event."""
    return f"event: {name}\ndata: {json.dumps(data, ensure_ascii=False)}\n\n".encode()


@dataclass
class Snapshot:
    room: Room
    counts: view.RoomCounts
    ticket: str
    edited: dict[str, view.Json]
    resources: Resources

    @cached_property
    def for_host(self) -> bytes:
        return self._frame(_HOST_LINES, view.host_json(self.room))

    @cached_property
    def for_guests(self) -> bytes:
        return self._frame(_GUEST_LINES, {})

    def for_player(self, user: str) -> bytes:
        return frame("player", self._party and player_json(self.room, self._party, user))

    @cached_property
    def _party(self) -> Party | None:
        party = stored_party(self.room) if self.room.active_play == NAME else None
        return party if party and party.phase else None

    def _frame(self, lines: int, for_host: view.Json) -> bytes:
        room, games = self.room, [play.name for play in PLAYS if play.game]
        return frame(
            "room",
            {
                **view.room_json(room, self.counts, self.resources, lines),
                **for_host,
                "messages": view.current(list(self.edited.values()), room),
                "game": room.active_play if room.active_play in games else "",
                "party": self._party and party_json(room, self._party, bool(for_host)),
            },
        )


@dataclass(eq=False)
class Viewer:
    """Holds only the latest snapshot, so a slow connection skips ahead and delays nobody."""

    owner: str
    """The visitor's key."""
    snapshot: Snapshot | None = None
    state_changed: bool = True
    toasts: list[object] = field(default_factory=list)
    woken: asyncio.Event = field(default_factory=asyncio.Event)


@dataclass
class _WatchedRoom:
    viewers: set[Viewer] = field(default_factory=set)
    stale: asyncio.Event = field(default_factory=asyncio.Event)
    loader: asyncio.Task[None] | None = None


class Hub:
    def __init__(
        self, redis: Client, rooms: Rooms, state: VisitorState, resources: Resources
    ) -> None:
        self._redis, self._rooms, self._state, self._resources = redis, rooms, state, resources
        self._watched: dict[tuple[str, str], _WatchedRoom] = {}
        self.viewers = 0

    @contextmanager
    def watching(self, visitor: Visitor) -> Iterator[Viewer]:
        where, viewer = (visitor.chat, visitor.thread), Viewer(visitor.key)
        watched = self._watched.setdefault(where, _WatchedRoom())
        watched.loader = watched.loader or asyncio.create_task(self._keep_fresh(watched, *where))
        watched.viewers.add(viewer)
        watched.stale.set()
        self.viewers += 1
        try:
            yield viewer
        finally:
            self.viewers -= 1
            watched.viewers.remove(viewer)
            if not watched.viewers:
                watched.loader.cancel()
                del self._watched[where]

    async def listen(self) -> None:
        while True:
            try:
                async with self._redis.pubsub() as channel:
                    await channel.psubscribe(keys.ROOM_CHANGED + "*", keys.VISITOR_CHANGED + "*")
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
                for watched in self._watched.values():
                    watched.stale.set()
                    for viewer in watched.viewers:
                        viewer.state_changed = True
            elif message["type"] == "pmessage":
                self._on_published(message["channel"], message["data"])

    def _on_published(self, channel: str, about: str) -> None:
        if channel.startswith(keys.ROOM_CHANGED):
            if watched := self._watched.get((channel.removeprefix(keys.ROOM_CHANGED), about)):
                watched.stale.set()
        elif watched := self._watched.get((channel.removeprefix(keys.VISITOR_CHANGED), "")):
            owner, toast = json.loads(about)
            for viewer in watched.viewers:
                if viewer.owner == owner:
                    viewer.toasts = [*viewer.toasts, toast][-_TOASTS:] if toast else viewer.toasts
                    viewer.state_changed = True
                    viewer.woken.set()

    async def _keep_fresh(self, watched: _WatchedRoom, chat: str, thread: str) -> None:
        while await watched.stale.wait():
            watched.stale.clear()
            # A viewer who joins during this load may have a newer ticket, so gets the next one.
            viewers = list(watched.viewers)
            try:
                room = await self._rooms.load(chat, thread)
                counts = view.RoomCounts(
                    await self._rooms.tallies.counts(chat, room.show.id) if room.show else {},
                    await self._rooms.tallies.counts(chat, tally_name(thread)),
                )
                edited = await self._state.edited_messages(chat)
                # Read last, so that no room is shown under a ticket revoked before it.
                ticket = await self._rooms.links.ticket(chat, thread)
                snapshot = Snapshot(room, counts, ticket, edited, self._resources)
            except RedisError:
                watched.stale.set()
                await asyncio.sleep(_RETRY_SECONDS)
            except ValueError as error:
                log.error("A stored room cannot be read (%s).", describe(error))
            else:
                for viewer in viewers:
                    viewer.snapshot = snapshot
                    viewer.woken.set()
