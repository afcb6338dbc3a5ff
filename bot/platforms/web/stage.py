"""Puts replies on their visitors' desks. The show's own lines reach the pages with the room."""

import re
from contextlib import AbstractContextManager, nullcontext

from bot.chat.context import Outcome
from bot.chat.events import Button, Event, Reply
from bot.chat.messages import phrase
from bot.platforms.web import view
from bot.platforms.web.desk import Desks, Slot
from bot.platforms.web.intake import sender
from bot.platforms.web.visitors import HOST
from bot.safety.lexicon import Lexicon
from bot.selection.ranking import Ranked
from bot.store.lanes import Letter
from bot.store.rooms import Rooms
from models.text import traditional

_LINK = re.compile(r"/projector/[\w-]+")
_HINT = "· "
# The pages draw the other buttons, and these notices, from the room, for all who are watching.
_OFFERS = ("topic", "persona")
_DRAWN = ("study", "ballot", "rate", "curtain")


class WebStage:
    def __init__(self, rooms: Rooms, desks: Desks, lexicon: Lexicon) -> None:
        self._rooms, self._desks, self._lexicon = rooms, desks, lexicon
        drawn = [phrase("zh", key) for key in _DRAWN]
        self._drawn = {*drawn, *map(traditional, drawn)}
        self._candidates: dict[str, list[Ranked]] = {}  # by chat, from `letters` to `deliver`

    async def is_admin(self, event: Event) -> bool:
        return False

    def thinking(self, event: Event) -> AbstractContextManager[object]:
        return nullcontext()  # a page knows that it is waiting

    def letters(self, event: Event, outcome: Outcome) -> list[Reply]:
        """Always one, even if empty: it ends the page's wait, and clears the last notice."""
        self._candidates[event.chat] = outcome.candidates
        said: list[str] = []
        buttons: list[Button] = []
        for reply in outcome.replies:
            said += reply.notice.splitlines()
            said += [line.text for line in reply.lines if not line.number]  # with no show on
            if not event.group:
                said += reply.cue.splitlines()
                buttons += [b for row in reply.buttons for b in row if b.kind in _OFFERS]
        said = [line for line in said if line not in self._drawn]
        if event.kind == "hint":
            hints = [line.removeprefix(_HINT) for line in said if line.startswith(_HINT)]
            buttons += [Button(label=hint, kind="say", text=hint) for hint in hints]
            said = [line for line in said if not line.startswith(_HINT)]
        toast = any(reply.toast for reply in outcome.replies)
        return [Reply(notice="\n".join(said), buttons=[buttons], toast=toast)]

    async def deliver(self, letter: Letter) -> None:
        to, reply = letter.to, letter.reply
        desk, move = sender(to)
        if to.kind == "forget" and desk == HOST:
            await self._desks.clear(to.chat)
        if candidates := self._candidates.pop(to.chat, None):
            room = await self._rooms.load(to.chat)
            panel = view.backstage(room, candidates, self._lexicon)
            await self._desks.put(to.chat, HOST, {"backstage": panel})
        buttons = [button.model_dump() for row in reply.buttons for button in row]
        note = {"move": move, "text": reply.notice, "buttons": buttons}
        slots: dict[Slot, object] = {"toast" if reply.toast else "note": note}
        if to.kind == "stage":
            link = _LINK.search(reply.notice)
            slots["link"] = link and link[0]
            if link:  # the page offers it under the address that is in use
                note["text"] = ""
        await self._desks.put(to.chat, desk, slots)
