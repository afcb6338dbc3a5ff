"""Turns what a page posts into an event, if that visitor may send it."""

import asyncio
import time
from typing import Annotated

from aiohttp import web
from pydantic import Base64Bytes, BaseModel, Field, ValidationError

from bot.chat.command_table import CommandTable
from bot.chat.events import Event, Upload, VoiceNote
from bot.platforms.web.limits import RateLimit
from bot.platforms.web.visitors import PLATFORM, Visitor, user_of
from bot.platforms.web.words import word
from bot.service.receiver import Receiver
from bot.service.voice import Voice

LARGEST_MOVE = 8192  # bytes, without a file


class File(BaseModel):
    name: Annotated[str, Field(max_length=255)]
    content: Base64Bytes

    def upload(self) -> Upload:
        return Upload(name=self.name, size=len(self.content), content=self.content)


class Move(BaseModel):
    id: Annotated[str, Field(pattern=r"^[A-Za-z0-9]{8,40}$")]
    """Made by the page, so that a move that is sent twice acts once."""
    kind: str
    """An event's kind; `typed`, for a line or a slash command in `text`; or `voice_note`."""
    text: Annotated[str, Field(max_length=LARGEST_MOVE)] = ""
    file: File | None = None


def sender(event: Event) -> tuple[str, str]:
    """The key of the visitor that an event's answer goes to, and the page's id for the move."""
    _, owner, move = event.id.split("/")
    return owner, move


class Intake:
    def __init__(self, receiver: Receiver, commands: CommandTable, voice: Voice) -> None:
        self._receiver, self._commands, self._voice = receiver, commands, voice
        # For each visitor, and then for a whole address or room, since a new cookie costs nothing.
        self._hosts = RateLimit(30, 3), RateLimit(120, 10)
        self._texts = RateLimit(3, 0.2), RateLimit(10, 0.5)
        self._answers = RateLimit(8, 1), RateLimit(150, 10)
        self._notes = RateLimit(5, 0.2), RateLimit(10, 0.4)
        self._taps = RateLimit(20, 4), RateLimit(1000, 100)

    async def forget(self, request: web.Request) -> None:
        """For the audience of a link that is revoked, who can do nothing else."""
        visitor = Visitor("audience", chat=f"{PLATFORM}:revoked", user=user_of(request))
        await self.take(request, visitor, only="forget")

    async def take(self, request: web.Request, visitor: Visitor, only: str = "") -> None:
        try:
            move = Move.model_validate_json(await request.read())
        except ValidationError:
            raise web.HTTPBadRequest from None
        typed = move.kind == "typed"
        kind, text = self._commands.parse(move.text.strip()) if typed else (move.kind, move.text)
        spoken = move.file.content if move.file and kind == "voice_note" else None
        kind = kind if spoken is None else "say"
        if only and kind != only:
            raise web.HTTPNotFound
        if kind not in self._commands.kinds:
            raise web.HTTPBadRequest
        hosting, command = visitor.page == "host", self._commands.for_audience(kind)
        limit = command.audience if command else None
        if not visitor.user or not (hosting or limit):  # a projector has no user
            raise web.HTTPForbidden
        texts = self._answers if command and command.by_players else self._texts
        own, shared = self._hosts if hosting else texts if limit == "text" else self._taps
        own, shared = (own, shared) if spoken is None else self._notes
        shared_key = request.remote or "" if hosting else visitor.chat
        if not (own.allow(visitor.user) and shared.allow(shared_key)):
            raise web.HTTPTooManyRequests
        event = Event(
            kind=kind,
            text=text,
            chat=visitor.chat,
            group=not hosting,
            user=visitor.user,
            name=word("amateur") if hosting else "",
            hosting=hosting,
            # Without a time, a heckle cannot unseat a host who has paused: nobody could step in.
            at=time.time() if hosting else 0,
            button=move.id if limit == "tap" and not typed else "",
            file=move.file.upload() if move.file and hosting and spoken is None else None,
        )
        if spoken is not None:  # it is heard before it is queued, so that Redis never holds it
            event.voice = VoiceNote(size=len(spoken))
            event = await self._voice.heard(event, lambda: asyncio.sleep(0, spoken))
        await self._receiver.submit([(f"{visitor.chat}/{visitor.key}/{move.id}", event)])
