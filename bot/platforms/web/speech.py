"""Speaks for the pages. It says only what the room or the visitor's note holds."""

from aiohttp import web

from bot.chat.resources import Resources
from bot.chat.room import Room
from bot.chat.voice import persona_heard
from bot.platforms.web.limits import RateLimit
from bot.platforms.web.visitor_state import VisitorState
from bot.platforms.web.visitors import identify
from bot.plays.party.state import stored_party
from bot.service.voice import Voice
from bot.store.rooms import Rooms
from models.speech.parts import Utterance
from models.text import simplified
from persona.voices import voice_of

_LATEST_LINES = 40


class Speaking:
    def __init__(
        self, rooms: Rooms, state: VisitorState, resources: Resources, voice: Voice
    ) -> None:
        self._rooms, self._state, self._resources, self._voice = rooms, state, resources, voice
        self._requests = RateLimit(40, 2)

    async def serve(self, request: web.Request) -> web.Response:
        visitor, text = await identify(request, self._rooms), request.query.get("text", "")
        if not (visitor and visitor.chat and text and self._voice.speaks):
            raise web.HTTPNotFound
        if not self._requests.allow(request.remote or ""):
            raise web.HTTPTooManyRequests
        if visitor.page == "host":
            note = (await self._state.read(visitor.chat, visitor.key))["note"] or {}
            voices = [part["voice"] for part in note.get("speech", ()) if part["text"] == text]
        else:
            room = await self._rooms.load(visitor.chat, visitor.thread)
            voices = self._on_stage(room, text, request.query.get("role", ""))
        if not voices:
            raise web.HTTPNotFound
        sound = await self._voice.spoken([Utterance(text=simplified(text), voice=voices[0])], "mp3")
        if sound is None:
            raise web.HTTPServiceUnavailable
        return web.Response(body=sound, content_type="audio/mpeg")

    def _on_stage(self, room: Room, text: str, role: str) -> list[str]:
        """The voice for each line that holds `text`. The bot's part has the persona's own."""
        show, party = room.show, stored_party(room)
        lines = [(line.role, line.said) for line in show.lines[-_LATEST_LINES:]] if show else []
        won = [turn for win in party.latest_wins for turn in win.turns]
        said = [*lines, *((r, party.shown(t)) for r, t in (*won, ("peng", party.remark)))]
        card = self._resources.card(persona_heard(show, room))
        swapped = {"dou": "peng", "peng": "dou"} if show and "dou" in show.seats else {}
        return [voice_of(card, swapped.get(r, r)) for r, line in said if r == role and text in line]
