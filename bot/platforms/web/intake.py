"""Turns what a page posts into an event, if that visitor may send it."""

import time
from typing import Annotated, Literal, get_args

from aiohttp import web
from pydantic import BaseModel, Field, ValidationError

from bot.chat.events import Event, Kind, typed
from bot.platforms.web.limits import Allowance
from bot.platforms.web.visitors import Visitor
from bot.platforms.web.words import word
from bot.store.lanes import Lanes

_TAPS = frozenset(["cheer", "boo", "vote", "rate"])
_SHOUTS = frozenset(["heckle", "suggest"])
_MAY_SEND = {
    "host": frozenset(get_args(Kind)) - {"moved", "media"},
    "audience": _TAPS | _SHOUTS | {"decline", "forget"},
    "projector": frozenset(),
}


class Move(BaseModel):
    id: Annotated[str, Field(pattern=r"^[A-Za-z0-9]{8,40}$")]
    """Made by the page, so that a move that is sent twice acts once."""
    kind: Kind | Literal["typed"]
    text: str = ""


def sender(event: Event) -> tuple[str, str]:
    """The desk that an event's answer goes to, and the page's id for the move."""
    _, desk, move = event.id.split("/")
    return desk, move


class Intake:
    def __init__(self, lanes: Lanes) -> None:
        self._lanes = lanes
        # For each visitor, and then for a whole address or room, since a new cookie costs nothing.
        self._hosts = Allowance(30, 3), Allowance(120, 10)
        self._shouts = Allowance(3, 0.2), Allowance(10, 0.5)
        self._taps = Allowance(20, 4), Allowance(1000, 100)

    async def take(self, request: web.Request, visitor: Visitor) -> None:
        try:
            move = Move.model_validate_json(await request.read())
        except ValidationError:
            raise web.HTTPBadRequest from None
        kind, text = typed(move.text.strip()) if move.kind == "typed" else (move.kind, move.text)
        if kind not in _MAY_SEND[visitor.page] or not visitor.user:
            raise web.HTTPForbidden
        hosting = visitor.page == "host"
        own, shared = self._hosts if hosting else self._shouts if kind in _SHOUTS else self._taps
        crowd = request.remote or "" if hosting else visitor.chat
        if not (own.spend(visitor.user) and shared.spend(crowd)):
            raise web.HTTPTooManyRequests
        event = Event(
            kind=kind,
            text=text,
            chat=visitor.chat,
            group=not hosting,
            user=visitor.user,
            name=word("amateur"),
            # Without a time, a heckle cannot unseat a host who has paused: nobody could step in.
            at=time.time() if hosting else 0,
            button=move.id if kind in _TAPS else "",
        )
        await self._lanes.submit([(f"{visitor.chat}/{visitor.desk}/{move.id}", event)])
