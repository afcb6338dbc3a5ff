"""Routines: the Dou's prepared material, beat by beat."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from models.documents import SEPARATED, Document, load
from persona.card import Lines, Text, documents_in


class Beat(Document):
    """One Dou turn. The last four fields lead from that sort of reaction into the next beat."""

    part: Literal["opening", "bridge", "body", "punch"] = "body"
    say: Text
    expects: str = ""
    question: str = ""
    doubt: str = ""
    agreement: str = ""
    silence: str = ""


class SideQuestion(Document):
    """Something a Peng may well ask at any point, with its answer."""

    ask: Annotated[Lines, SEPARATED]
    answer: Text


class Routine(Document):
    title: Text
    topics: Annotated[Lines, SEPARATED]
    beats: Annotated[tuple[Beat, ...], Field(min_length=2)]
    side_questions: tuple[SideQuestion, ...] = Field((), alias="asides")


def load_routines(folders: Sequence[Path] = ()) -> dict[str, Routine]:
    return {name: load(path, Routine) for name, path in documents_in("routines", folders).items()}
