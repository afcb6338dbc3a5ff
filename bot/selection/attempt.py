"""One turn in the making: what its steps share."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random

from bot.plays.crosstalk.reaction import is_question
from bot.selection.draft import Drafter
from bot.selection.editor import Editor
from bot.selection.ranking import Ranked
from models.generator import Candidate, Prompt
from models.text import simplified
from persona.card import Card
from persona.stock import Stock

_DRAWS = 2


@dataclass(frozen=True)
class Attempt:
    prompt: Prompt
    card: Card
    stock: Stock
    drafter: Drafter
    editor: Editor
    rng: Random
    touchy: bool = False
    """The partner is running someone down, perhaps themselves, or fishing for agreement."""

    @property
    def heard(self) -> str:
        return self.prompt.turns[-1].text if self.prompt.turns else ""

    def draft(self, offered: Sequence[Candidate] = (), direction: str = "") -> list[Ranked]:
        return self.drafter.draft(replace(self.prompt, direction=direction), self.rng, offered)

    def improvise(self, direction: str = "") -> Ranked | None:
        # When nothing else is likely to be apt, a Peng does best to ask for more.
        listening = self.prompt.role == "peng" and self.heard and not is_question(self.heard)
        fillers = self.fresh(self.stock.filler)[:1] if listening else []
        offered = [Candidate(text, "stock", {"filler": 1}) for text in fillers]
        for _ in range(_DRAWS):
            if line := self.editor.first(self.draft(offered, direction)):
                return line
        return None

    def scripted(
        self, texts: Iterable[str], source: str = "stock", planned: bool = False
    ) -> Ranked | None:
        """The first of `texts` that passes."""
        for text in texts:
            if line := self.editor.first([Ranked(text, source, 0, {}, planned=planned)]):
                return line
        return None

    def fresh(self, texts: Sequence[str]) -> list[str]:
        """Shuffled, with those not yet used in this show first."""
        return sorted(self.rng.sample(texts, len(texts)), key=self.editor.said_before)

    def about_self(self) -> list[str]:
        """The card's answer, if the partner asked about the character."""
        asked = [a for a in self.stock.about if re.search(a.ask, simplified(self.heard))]
        return [a.answer.format(name=self.card.name, **dict(self.card.facts)) for a in asked]
