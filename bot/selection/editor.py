"""The gate that every line passes before the bot says it."""

import re
from collections.abc import Iterable

from bot.chat.room import HUMAN, Show
from bot.plays.crosstalk import facts
from bot.safety.guard import Guard
from bot.safety.repetition import repetition
from bot.selection.ranking import Ranked
from models.dialogue import Role, Turn
from models.text import HAN
from persona.card import Card

_BRACKETS = {"“": "”", "‘": "’", "（": "）", "《": "》"}


def finished(text: str) -> str:
    """With a full stop if it lacks one, and without a quotation mark that has no partner."""
    for opening, closing in _BRACKETS.items():
        if text.count(opening) != text.count(closing):
            text = text.replace(opening, "").replace(closing, "")
    text = text.strip().strip("，、：；")
    return text + "。" if re.search(r"\w$", text) else text


class Editor:
    """Judges candidates for one turn."""

    def __init__(self, guard: Guard, show: Show, role: Role, card: Card) -> None:
        self._guard, self._role = guard, role
        self._own = [ln.text for ln in show.lines if ln.source != HUMAN]
        self._rejected = show.rejected
        story = show.story
        self._partner = story[-1].text if story and story[-1].role != role else ""
        self._facts = facts.gather([Turn(role, card.introduction), *show.turns(role)])
        self.seen: list[Ranked] = []
        """Every candidate put to it, with why it was dropped, if it was."""

    def first(self, candidates: Iterable[Ranked]) -> Ranked | None:
        """The first candidate that passes, mended if need be."""
        chosen = None
        for candidate in candidates:
            self.seen.append(candidate)
            if chosen is None:
                candidate.dropped = self._fault(candidate)
                chosen = None if candidate.dropped else candidate
        return chosen

    def said_before(self, fragment: str) -> bool:
        return any(fragment in line for line in (*self._own, *self._rejected))

    def _fault(self, candidate: Ranked) -> str:
        if not HAN.search(candidate.text):
            return "empty"
        mended = facts.edit(Turn(self._role, finished(candidate.text)), self._facts)
        if mended is None:
            return "contradiction"
        candidate.text = mended
        if mended in self._rejected or (
            not candidate.planned and repetition(mended, self._rejected) == "repeat"
        ):
            return "repeat"
        if fault := repetition(mended, self._own, "" if candidate.planned else self._partner):
            return fault
        # What it makes up on the spot, or picks up from the partner, must not even come close.
        close = candidate.source in ("model", "echo") and self._guard.touchy(mended)
        if close or self._guard.reason(mended, self._partner):
            candidate.text = ""  # not even the backstage panel repeats it
            return "insult"
        return ""
