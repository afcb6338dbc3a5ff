"""The checks that a candidate passes before the bot says it."""

import re
from collections.abc import Iterable
from itertools import islice

from bot.safety.listener import Listener
from bot.selection.candidate import Candidate
from bot.selection.turn import TurnContext
from models.text import HAN, bare, simplified

_BRACKETS = {"“": "”", "‘": "’", "（": "）", "《": "》"}


def finished(text: str) -> str:
    """With a full stop if it lacks one, and without a quotation mark that has no partner."""
    for opening, closing in _BRACKETS.items():
        if text.count(opening) != text.count(closing):
            text = text.replace(opening, "").replace(closing, "")
    text = text.strip().strip("，、：；")
    return text + "。" if re.search(r"\w$", text) else text


class CandidateFilter:
    def __init__(self, listener: Listener, turn: TurnContext) -> None:
        self._listener, self._turn = listener, turn

    def first(self, candidates: Iterable[Candidate], count: int = 1) -> list[Candidate]:
        """The first few that pass. Those that fail before them are marked with the reason."""
        return list(islice(filter(self._passes, candidates), count))

    def _passes(self, candidate: Candidate) -> bool:
        candidate.text = finished(candidate.text)
        candidate.dropped = self._repetition(candidate) or self._harm(candidate)
        if candidate.dropped == "insult":
            candidate.text = ""  # not even the backstage panel repeats it
        return not candidate.dropped

    def _repetition(self, candidate: Candidate) -> str:
        turn, text, repetition = self._turn, candidate.text, self._turn.repetition
        if not HAN.search(text):
            return "empty"
        # A beat is no parroting even if the partner has guessed its words.
        planned = candidate.beat is not None and candidate.source != "model"
        partner = "" if planned else turn.prompt.last_line
        if text in turn.rejected or (not planned and repetition(text, turn.rejected) == "repeat"):
            return "repeat"
        if partner and turn.asked and bare(text) in bare(simplified(partner)):
            return "parrot"
        return repetition(text, turn.said, partner, candidate.source == "stock", planned) or ""

    def _harm(self, candidate: Candidate) -> str:
        heard = self._listener.hear(candidate.text, after=self._turn.prompt.last_line)
        return "insult" if heard.insult or (candidate.strict and heard.doubtful) else ""
