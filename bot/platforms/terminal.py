"""The terminal: one person, one room, nothing stored."""

import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from random import Random

from bot.chat.dispatcher import Dispatcher
from bot.chat.events import Event
from bot.chat.messages import phrase
from bot.chat.replies import Attachment, Button, Reply
from bot.chat.room import Room
from bot.chat.tallies import MemoryTallies
from bot.chat.transcript import as_text
from models.errors import CrosstalkError

_NOT_UTF8 = "That line is not UTF-8: set the terminal to UTF-8, or convert GBK with iconv."


class Terminal:
    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher = dispatcher
        self._numbered: dict[str, Button] = {}
        """The latest buttons that have no shortcut, by what to type for them: /1, /2 and so on."""
        self._last_edit: dict[str, Reply] = {}

    def run(self, opening: Event, rng: Random, room: Room | None = None) -> None:
        """It is an error if the `opening` is refused."""
        room, tallies = room or Room(), MemoryTallies()
        print(phrase("zh", "terminal"), file=sys.stderr)
        for event in self._events(opening):
            outcome = self._dispatcher.handle(room, event, rng, tallies)
            if event is opening and any(reply.refused for reply in outcome.replies):
                raise CrosstalkError(outcome.replies[0].text)
            self._show(outcome.replies)
            if outcome.erase_chat:
                tallies = MemoryTallies()
                room, self._numbered, self._last_edit = Room(), {}, {}

    def _events(self, opening: Event) -> Iterator[Event]:
        yield opening
        if sys.stdin.isatty():
            import readline  # noqa: F401  (lets input() edit Chinese text properly)
        prompt = "> " if sys.stdin.isatty() else ""
        with suppress(EOFError):
            while (line := input(prompt).strip()) not in ("/quit", "/exit"):
                if button := self._numbered.get(line):
                    yield Event(kind=button.kind, text=button.text, button=line)
                elif "\ufffd" in line:
                    print(_NOT_UTF8, file=sys.stderr)
                elif line:
                    kind, text = self._dispatcher.commands.parse(line)
                    # A projector reads the room from Redis, and this room is not there.
                    yield Event(kind="unknown" if kind == "stage" else kind, text=text)

    def _show(self, replies: list[Reply]) -> None:
        numbered: dict[str, Button] = {}
        for reply in replies:
            if recording := reply.recording:
                sound = self._dispatcher.resources.speech.record(recording.parts, "mp3")
                reply = Reply(attachments=[Attachment(name=recording.file_name, content=sound)])
            if reply.edit_key:  # printed text cannot be edited, so it is printed again on a change
                if self._last_edit.get(reply.edit_key) == reply:
                    continue
                self._last_edit[reply.edit_key] = reply
            choices = []
            for button in (button for row in reply.buttons for button in row):
                if button.shortcut:
                    choices.append(f"{button.shortcut} {button.label}")
                elif not button.builtin:
                    numbered[number := f"/{len(numbered) + 1}"] = button
                    choices.append(f"{number} {button.label}")
            parts = [reply.notice, as_text(reply.lines), reply.cue, "　".join(choices)]
            parts += [phrase("zh", "saved", path=_save(file)) for file in reply.attachments]
            print("\n".join(filter(None, parts)), flush=True)
        self._numbered = numbered or self._numbered


def _save(attachment: Attachment) -> Path:
    path = Path(tempfile.mkdtemp(prefix="crosstalk-"), attachment.name)
    path.write_bytes(attachment.content)
    return path
