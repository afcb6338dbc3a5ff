"""One page's server-sent events. Each is a whole state, so a reconnection needs no replay."""

import asyncio
from contextlib import suppress

from aiohttp import web
from redis import RedisError

from bot.platforms.web.address import Address
from bot.platforms.web.hub import Hub, Snapshot, Viewer, frame
from bot.platforms.web.visitor_state import VisitorState
from bot.platforms.web.visitors import Visitor, identify, is_web_chat
from bot.store.rooms import Rooms

_MOST_VIEWERS = 5000
_PING_SECONDS = 15
_HEADERS = {"Content-Type": "text/event-stream", "X-Accel-Buffering": "no"}


class Streams:
    def __init__(self, hub: Hub, rooms: Rooms, state: VisitorState, address: Address) -> None:
        self._hub, self._rooms, self._state, self._address = hub, rooms, state, address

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
            if visitor.user:
                frames["player"] = snapshot.for_player(self._rooms.pseudonym(visitor.user))
            if visitor.page != "audience":
                frames["invite"] = _join_link(visitor, snapshot, root)
            if viewer.state_changed and visitor.key:
                toasts, viewer.toasts, viewer.state_changed = viewer.toasts, [], False
                state = await self._state.read(visitor.chat, visitor.key)
                frames["visitor"] = b"".join(
                    frame("visitor", {**state, "toast": toast}) for toast in toasts or [None]
                )
            if news := b"".join(data for name, data in frames.items() if data != sent.get(name)):
                await response.write(news)
            sent |= frames


def _join_link(visitor: Visitor, snapshot: Snapshot, root: str) -> bytes:
    """The address of the audience's page, if there is one."""
    is_open = snapshot.ticket and is_web_chat(visitor.chat)
    return frame(
        "invite", {"root": root, "path": f"/audience/{snapshot.ticket}" if is_open else ""}
    )
