"""Stores replies for the pages to show. The show's own lines reach the pages with the room."""

import time
from contextlib import AbstractContextManager, nullcontext

from yarl import URL

from bot.chat.context import Outcome
from bot.chat.events import Event
from bot.chat.replies import Attachment, Notice, Recording, Reply
from bot.platforms.web import view
from bot.platforms.web.intake import sender
from bot.platforms.web.visitor_state import Slot, VisitorState
from bot.platforms.web.visitors import HOST
from bot.safety.lexicon import Lexicon
from bot.selection.candidate import Candidate
from bot.service.voice import Voice
from bot.store.chat_queue import OutgoingMessage
from bot.store.client import RedisCommand
from bot.store.rooms import Rooms

_URGENT_SECONDS = 300  # for which an empty note does not clear a helpline


class WebPlatform:
    board_seconds = pause_seconds = 0.0  # the pages show the tallies, and a line is sent whole

    def __init__(self, rooms: Rooms, state: VisitorState, lexicon: Lexicon, voice: Voice) -> None:
        self._voice = voice
        self._rooms, self._state, self._lexicon = rooms, state, lexicon
        self._candidates: dict[str, list[Candidate]] = {}  # by chat, from `prepare` to `deliver`

    async def is_admin(self, event: Event) -> bool:
        return False

    async def download(self, reference: str, largest: int) -> bytes | None:
        return None  # a page sends the file itself

    def thinking(self, event: Event) -> AbstractContextManager[object]:
        return nullcontext()  # the page shows its own indicator

    def prepare(self, event: Event, outcome: Outcome) -> list[Reply]:
        """The room's edited messages, and then one note for the sender.

        The note goes even if it is empty: it ends the page's wait, and clears the last one.
        """
        if not event.user:  # a signal, which no page is waiting on
            return [reply for reply in outcome.replies if reply.edit_key]
        if outcome.candidates:
            self._candidates[event.chat] = outcome.candidates
        note = Reply(toast=bool(outcome.erase_user))  # a stored note would name them again
        for reply in outcome.replies:
            note.attachments += reply.attachments
            note.speech += reply.speech
            note.speech_next += reply.speech_next
            if reply.edit_key or reply.recording:
                continue
            # A line with a number is in the show, and so reaches the page with the room.
            lines = [Notice(text=line.said) for line in reply.lines if not line.number]
            notices = [*reply.notices, *lines, *([] if event.group else reply.cues)]
            note.notices += [notice for notice in notices if not notice.builtin]
            note.suggestions += reply.suggestions
            note.links += reply.links
            note.buttons += reply.buttons
            note.toast |= reply.toast
            note.refused |= reply.refused
        edits = [
            r.model_copy(update={"attachments": [], "speech": []})
            for r in outcome.replies
            if r.edit_key
        ]
        return [*edits, note, *(reply for reply in outcome.replies if reply.recording)]

    async def deliver(self, message: OutgoingMessage) -> None:
        to, reply = message.to, message.reply
        if reply.edit_key:
            card = view.message_json(reply) | {"scene": view.scene(await self._rooms.load(to.chat))}
            await self._state.edit_message(to.chat, reply.edit_key, card)
            return
        owner, move = sender(to)
        if reply.recording:
            return await self._add_recording(to.chat, owner, reply.recording, reply.text)
        note = {"move": move, **view.message_json(reply)}
        if reply.toast:
            await self._state.toast(to.chat, owner, note)
            return
        if candidates := self._candidates.pop(to.chat, None):
            room = await self._rooms.load(to.chat)
            panel = view.candidates_json(room, candidates, self._lexicon)
            await self._state.put(to.chat, HOST, {"backstage": panel})
        if reply.attachments:
            await self._state.put_files(to.chat, owner, reply.attachments)
        if reply.urgent:
            note["until"] = time.time() + _URGENT_SECONDS
        elif not reply.text and (last := (await self._state.read(to.chat, owner))["note"]):
            note = {**last, "move": move} if last.get("until", 0) > time.time() else note
        slots: dict[Slot, object] = {"note": note}
        if to.kind == "stage":  # only the path: the page adds the address that is in use
            slots["link"] = next(
                (URL(link.url).path for link in reply.links if link.projector), None
            )
        await self._state.put(to.chat, owner, slots)
        self._voice.make_ahead(reply.speech_next, after=reply.speech)

    async def _add_recording(
        self, chat: str, owner: str, recording: Recording, excuse: str
    ) -> None:
        """To whatever note the visitor has by then."""
        sound = await self._voice.spoken(recording.parts, "mp3")
        if (note := (await self._state.read(chat, owner))["note"]) is None:
            return  # erased meanwhile
        if sound is None:
            return await self._state.toast(chat, owner, {"move": "", "text": excuse})
        await self._state.put_files(
            chat, owner, [Attachment(name=recording.file_name, content=sound)]
        )
        await self._state.put(chat, owner, {"note": note | {"files": [recording.file_name]}})

    async def forget(self, chat: str, user: str) -> list[RedisCommand]:
        self._candidates.pop(chat, None)
        return self._state.forget(chat, user, HOST)
