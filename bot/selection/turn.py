"""What the steps of the pipeline know about the turn in hand."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Literal

from bot.safety.listener import Heard
from bot.safety.repetition import RepetitionRule, repetition
from models.dialogue import Move
from models.errors import ModelError
from models.generator import Prompt
from models.gpt.model import Analysis, Model
from models.labels import QUESTIONS, REQUESTS, STATEMENTS
from persona.card import Card

_SURE_OF_MOVE = 0.6
_BUSY = 3


@dataclass
class TurnContext:
    prompt: Prompt
    network: Model
    rng: Random
    typed: Sequence[str] = ()
    """A person's line, if that is the last thing said, after the one that they typed before it."""
    after_sad: bool = False
    """That person's line before was a sad one."""
    said: Sequence[str] = ()
    """The bot's lines in this show."""
    rejected: Sequence[str] = ()
    """Lines that were sent back for this turn."""
    card: Card | None = None
    repetition: RepetitionRule = repetition
    heard: Heard = field(default_factory=lambda: Heard("", {}))
    load: int = 1
    """How many turns are being answered at once. The pipeline sets this, `heard` and `wanted`."""
    wanted: int = 1
    drawn: list[str] = field(default_factory=list)
    failure: ModelError | None = None
    """What a large model has written for this turn so far, and how it failed if it did."""

    @cached_property
    def analysis(self) -> Analysis:
        return self.network.analyse(self.prompt)

    @property
    def move(self) -> Move | None:
        """The move that a Peng should make, if that is clear."""
        prompt = self.prompt
        if prompt.move or prompt.role == "dou" or not (prompt.turns and prompt.everyday):
            return prompt.move
        if self.asked:
            return "answer"
        moves = self.analysis.moves
        return next((m for m in moves if moves[m] >= _SURE_OF_MOVE and m != "retort"), None)

    @property
    def busy(self) -> bool:
        """Whether so many turns are waiting that each must cost less."""
        return self.load >= _BUSY

    @property
    def asked(self) -> bool:
        """Whether the partner's line is a question or a request."""
        return self.heard.chance(*QUESTIONS, *REQUESTS) >= 0.5

    @property
    def punch(self) -> float | None:
        """If the Dou's line is part of a story, the chance that it is the twist."""
        if self.prompt.role == "dou" or not self.prompt.turns:
            return None
        moves = self.analysis.moves
        story = moves["punch"] + moves["feed"] + moves["doubt"]
        telling = story >= 0.4 and story + self.heard.chance(*STATEMENTS) >= 1 and not self.asked
        return moves["punch"] / story if telling else None

    @property
    def kind(self) -> Literal["punch", "set-up", "request", "question", "other"]:
        if (punch := self.punch) is not None:
            return "punch" if punch >= 0.5 else "set-up"
        if self.heard.label in REQUESTS:
            return "request"
        return "question" if self.heard.label in QUESTIONS else "other"

    def voiced(self, text: str) -> str:
        """In the persona's own words, unless this carries on someone else's script."""
        return self.card.voiced(text) if self.card and self.prompt.everyday else text

    def fresh(self, texts: Sequence[str]) -> list[str]:
        """Shuffled, with those not yet used in this show first."""
        return sorted(self.rng.sample(texts, len(texts)), key=self.said_before)

    def said_before(self, fragment: str) -> bool:
        return any(fragment in line for line in (*self.said, *self.rejected))
