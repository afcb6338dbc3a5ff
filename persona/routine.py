"""Routines: the Dou's prepared material, beat by beat."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from models.documents import SEPARATED, Document
from persona.card import Lines, Text

Category = Literal[
    "work", "study", "family", "love", "places", "food", "hobbies", "festivals", "trends",
    "history", "science", "health", "daily", "other",
]  # fmt: skip
CATEGORIES: tuple[Category, ...] = get_args(Category)
RoutineForm = Literal["story", "duel", "misreading", "patter", "solo", "trio"]
"""一头沉, 子母哏, 歪批, 贯口, 单口 and 群口."""


class Fork(Document):
    """What is said in a beat's place if the Peng has guessed it."""

    guesses: Lines
    say: Text
    expects: str = ""


class Beat(Document):
    """One Dou turn. The last four fields lead from that sort of reaction into the next beat."""

    part: Literal["opening", "bridge", "body", "punch"] = "body"
    say: Text
    again: str = ""
    """The same beat in other words."""
    fork: Fork | None = None
    expects: str = ""
    third: str = ""
    question: str = ""
    doubt: str = ""
    agreement: str = ""
    silence: str = ""

    @property
    def wordings(self) -> list[str]:
        return [*filter(None, (self.say, self.again, self.fork.say if self.fork else ""))]

    def reply_to(self, said: str) -> str:
        """The Peng's written line, for whichever wording was said."""
        return self.fork.expects if self.fork and said.endswith(self.fork.say) else self.expects


class SideQuestion(Document):
    """Something a Peng may well ask at any point, with its answer."""

    ask: Annotated[Lines, SEPARATED]
    answer: Text


class Routine(Document):
    title: Text
    category: Category = "other"
    form: RoutineForm = "story"
    tellers: Annotated[tuple[Text, ...], SEPARATED] = ()
    """The personas of whom it could be true. Empty if that is any."""
    topics: Annotated[Lines, SEPARATED]
    beats: Annotated[tuple[Beat, ...], Field(min_length=2)]
    side_questions: tuple[SideQuestion, ...] = Field((), alias="asides")

    def suits(self, persona: str) -> bool:
        return not self.tellers or persona in self.tellers
