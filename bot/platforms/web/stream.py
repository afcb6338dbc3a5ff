"""One page's server-sent events. Each is a whole state, so a reconnection needs no replay."""

import asyncio
from contextlib import suppress

from aiohttp import web
from redis import RedisError

from bot.platforms.web.address import Address
from bot.platforms.web.desk import Desks
from bot.platforms.web.hub import Hub, Snapshot, Viewer, frame
from bot.platforms.web.visitors import Visitor, identify, played_here
from bot.store.rooms import Rooms

_MOST_VIEWERS = 5000
_PING_SECONDS = 15
_HEADERS = {"Content-Type": "text/event-stream", "X-Accel-Buffering": "no"}


class Streams:
    def __init__(self, hub: Hub, rooms: Rooms, desks: Desks, address: Address) -> None:
        self._hub, self._rooms, self._desks, self._address = hub, rooms, desks, address

    async def serve(self, request: web.Request) -> web.StreamResponse:
        if self._hub.viewers >= _MOST_VIEWERS:
            raise web.HTTPServiceUnavailable
        visitor = await identify(request, self._rooms)
        response = web.StreamResponse(headers=_HEADERS)
        with suppress(ConnectionError, RedisError):  # the page connects again
            await response.prepare(request)
            if visitor and visitor.page != "projector" and not visitor.user:
                await response.write(frame("gone", "no_cookie"))
                return response
            if visitor:
                with self._hub.watching(visitor) as viewer:
                    await self._follow(request, response, visitor, viewer)
            if await identify(request, self._rooms) is None:
                await response.write(frame("gone", "revoked"))
        return response

    async def _follow(
        self, request: web.Request, response: web.StreamResponse, visitor: Visitor, viewer: Viewer
    ) -> None:
        """Returns when the visitor's link no longer leads to this room."""
        sent: dict[str, bytes] = {}
        root = self._address.for_phones(request)
        while True:
            try:
                async with asyncio.timeout(_PING_SECONDS):
                    await viewer.woken.wait()
            except TimeoutError:
                # A link can expire, or its chat move, without a change being published.
                if await identify(request, self._rooms) != visitor:
                    return
                await response.write(frame("ping", None))
                continue
            viewer.woken.clear()
            if (snapshot := viewer.snapshot) is None:
                continue
            if visitor.ticket and visitor.ticket != snapshot.ticket:
                return
            frames = {"room": snapshot.for_host if visitor.page == "host" else snapshot.for_guests}
            if visitor.page != "audience":
                frames["door"] = _door(visitor, snapshot, root)
            if viewer.desk_changed and visitor.desk:
                viewer.desk_changed = False
                frames["desk"] = frame("desk", await self._desks.read(visitor.chat, visitor.desk))
            if news := b"".join(data for name, data in frames.items() if data != sent.get(name)):
                await response.write(news)
            sent |= frames


def _door(visitor: Visitor, snapshot: Snapshot, root: str) -> bytes:
    """How the audience gets in."""
    is_open = snapshot.ticket and played_here(visitor.chat)
    return frame("door", {"root": root, "path": f"/audience/{snapshot.ticket}" if is_open else ""})
