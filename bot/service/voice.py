"""Hears voice notes and makes speech for the platforms. A failure never costs a chat its text."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from bot.chat.events import Event
from bot.chat.resources import Resources
from bot.service.logs import describe
from models.errors import CrosstalkError
from models.speech.parts import TooLong, Utterance

_BYTES_A_SECOND = 32_000  # eight times what Telegram's apps record
_WAITING = 64

log = logging.getLogger(__name__)


class Voice:
    def __init__(self, resources: Resources) -> None:
        self._speech = resources.speech
        self.hears, self.speaks = self._speech.hears, self._speech.speaks
        self.longest_note = resources.config.voice.longest_note_seconds
        self.largest_note = round(self.longest_note * _BYTES_A_SECOND)
        self._threads = ThreadPoolExecutor(_WAITING, "voice")

    async def heard(self, event: Event, fetch: Callable[[], Awaitable[bytes | None]]) -> Event:
        """The event with its voice note's words as its text, or else one of kind `unheard`."""
        assert event.voice is not None
        note, event = event.voice, event.model_copy(update={"voice": None})

        def unheard(why: str) -> Event:
            return event.model_copy(update={"kind": "unheard", "text": why})

        if not self.hears:
            return unheard("no_voice")
        if note.seconds > self.longest_note or note.size > self.largest_note:
            return unheard("note_too_long")
        if not (content := await fetch()):
            return unheard("")
        try:
            text, seconds = await asyncio.get_running_loop().run_in_executor(
                self._threads, self._speech.transcribe, content, self.longest_note
            )
        except TooLong:
            return unheard("note_too_long")
        except Exception as error:
            _note_failure("A voice note could not be heard", error)
            return unheard("")
        said = event.model_copy(update={"text": text, "seconds": seconds})
        return said if text else unheard("note_silent")

    def make_ahead(self, parts: Sequence[Utterance], after: Sequence[Utterance] = ()) -> None:
        """`after` are those that are wanted now."""
        if parts:
            self._threads.submit(list, map(self._speech.say, (*after, *parts)))

    async def spoken(self, parts: Sequence[Utterance], kind: str) -> bytes | None:
        try:
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._threads, self._speech.record, parts, kind)
        except Exception as error:
            _note_failure("Speech could not be made", error)
            return None


def _note_failure(what: str, error: Exception) -> None:
    log.warning("%s (%s).", what, error if isinstance(error, CrosstalkError) else describe(error))
