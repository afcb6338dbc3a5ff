"""Who is asking, and for which room. A cookie makes a host; a link makes the others."""

import hashlib
import re
import secrets
from dataclasses import dataclass
from typing import Literal

from aiohttp import web

from bot.store.rooms import Rooms, fingerprint

STAGE = "web"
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
    """What let a guest in. It is good for as long as the room has the same one."""

    @property
    def desk(self) -> str:
        return HOST if self.page == "host" else self.user


def played_here(chat: str) -> bool:
    return chat.startswith(f"{STAGE}:")


async def identify(request: web.Request, rooms: Rooms) -> Visitor | None:
    """None when the link is unknown or revoked."""
    cookie = _cookie(request)
    user = f"{STAGE}:{hashlib.sha256(cookie.encode()).hexdigest()[:32]}" if cookie else ""
    if token := request.match_info.get("token"):
        room = await rooms.follow(token)
        return Visitor("projector", *room, ticket=fingerprint(token)) if room else None
    if ticket := request.match_info.get("ticket"):
        room = await rooms.admit(ticket)
        # A Telegram chat's lane is not ours to write to, and its audience is in the chat.
        return Visitor("audience", *room, user, ticket) if room and played_here(room[0]) else None
    return Visitor("host", chat=user, user=user)


def remember(request: web.Request, response: web.Response, secure: bool) -> None:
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
