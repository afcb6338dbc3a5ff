"""A Peng's general reactions, by what they react to."""

from pydantic import ConfigDict

from models.documents import Document, load
from models.labels import ABOUT_ME, GAMES, QUESTIONS, Label
from persona import HOME
from persona.card import Lines


class Reactions(Document):
    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Lines]

    heckle: dict[str, Lines]

    def to(self, kind: str) -> Lines:
        return self.__pydantic_extra__[_SHARED.get(kind, kind)]

    def retorts(self, label: Label) -> Lines:
        return self.heckle.get(label, ()) + self.heckle["any"]


_SHARED: dict[str, str] = {
    "topic": "joke",
    **dict.fromkeys(QUESTIONS, "question"),
    **dict.fromkeys(ABOUT_ME, "statement"),
    **dict.fromkeys(GAMES, "game"),
}


def load_reactions() -> Reactions:
    return load(HOME / "reactions.yaml", Reactions)
