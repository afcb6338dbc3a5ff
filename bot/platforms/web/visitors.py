"""Who is asking, and for which room. A cookie makes a host; a link makes the others."""

import hashlib
import re
import secrets
from dataclasses import dataclass
from typing import Literal

from aiohttp import web

from bot.store.links import fingerprint
from bot.store.rooms import Rooms

PLATFORM = "web"
HOST = "host"
COOKIE = "crosstalk"
_COOKIE_SECONDS = 365 * 86400
_WELL_FORMED = re.compile(r"[\w-]{43}", re.ASCII)


@dataclass(frozen=True)
class Visitor:
    page: Literal["host", "projector", "audience"]
    chat: str
    thread: str = ""
    user: str = ""
    """Empty for a projector, and for a browser that keeps no cookie."""
    ticket: str = ""
    """The fingerprint of the link's token. It is valid until the room's link changes."""

    @property
    def key(self) -> str:
        """Whose replies the page shows, within its room."""
        return HOST if self.page == "host" else self.user


def is_web_chat(chat: str) -> bool:
    return chat.startswith(f"{PLATFORM}:")


def user_of(request: web.Request) -> str:
    cookie = _cookie(request)
    return f"{PLATFORM}:{hashlib.sha256(cookie.encode()).hexdigest()[:32]}" if cookie else ""


async def identify(request: web.Request, rooms: Rooms) -> Visitor | None:
    """None when the link is unknown or revoked."""
    user = user_of(request)
    if token := request.match_info.get("token"):
        room = await rooms.links.room(fingerprint(token))
        return Visitor("projector", *room, ticket=fingerprint(token)) if room else None
    if ticket := request.match_info.get("ticket"):
        room = await rooms.links.room(ticket)
        # A Telegram chat has no audience page: its audience is in the chat.
        return Visitor("audience", *room, user, ticket) if room and is_web_chat(room[0]) else None
    return Visitor("host", chat=user, user=user)


def set_cookie(request: web.Request, response: web.Response, secure: bool) -> None:
    # Under Strict, a link from another site would arrive without the cookie, and replace it.
    response.set_cookie(
        COOKIE,
        _cookie(request) or secrets.token_urlsafe(32),
        max_age=_COOKIE_SECONDS,
        httponly=True,
        samesite="Lax",
        secure=secure,
    )


def _cookie(request: web.Request) -> str:
    cookie = request.cookies.get(COOKIE, "")
    return cookie if _WELL_FORMED.fullmatch(cookie) else ""
