"""Character cards: who the bot is on stage."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from pydantic import Field, StringConstraints

from models.dialogue import Role
from models.documents import Document, load
from models.errors import CrosstalkError
from models.speech.parts import VOICES
from models.words import words
from persona import HOME

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
Lines = Annotated[tuple[Text, ...], Field(min_length=1)]
_LONGEST_ID = 48  # bytes; it has to fit in a button's data


class Facts(Document):
    hometown: Text
    age: Text
    hobby: Text
    food: Text


class Closings(Document):
    dou: Lines
    peng: Lines


class Example(Document):
    hears: Text
    says: Text


class Style(Document):
    """How the character plays one part."""

    manner: Text
    examples: tuple[Example, ...] = ()


class Card(Document):
    name: Annotated[Text, Field(max_length=12)]
    voice: Text
    speaker: Annotated[str, Field(pattern=f"^({'|'.join(VOICES)})$")] = VOICES[0]
    """The voice in which it speaks aloud."""
    catchphrases: Lines
    facts: Facts
    openings: Lines
    closings: Closings
    styles: dict[Role, Style] = Field(default_factory=dict)
    reactions: dict[str, Lines] = Field(default_factory=dict)
    """As Peng it says these before the general ones of the same kind."""
    hosting: dict[str, Lines] = Field(default_factory=dict)
    """As a game's host it says these, by occasion, as well as the general ones."""
    diction: dict[Text, Text] = Field(default_factory=dict)
    """Its own word for each of these, in the lines of a model too small to take on a voice."""

    def voiced(self, text: str) -> str:
        """An entry matches one whole word, or two, which come first."""
        left, voiced = list(words(text)) if self.diction else [text], ""
        while left:
            size = 2 if "".join(left[:2]) in self.diction else 1
            phrase, left = "".join(left[:size]), left[size:]
            voiced += self.diction.get(phrase, phrase)
        return voiced

    def portrait(self, role: Role) -> str:
        """The character in a part, for a model that follows instructions."""
        facts = self.facts
        rows = [
            f"{self.name}，{facts.age}，老家{facts.hometown}，爱{facts.hobby}，爱吃{facts.food}。",
            self.voice,
        ]
        if role == "dou":  # they lead into a story
            rows.append(f"口头禅：{' '.join(self.catchphrases)}")
        if style := self.styles.get(role):
            rows += [style.manner, *(f"比如“{e.hears}”→“{e.says}”" for e in style.examples)]
        return "\n".join(rows)


def documents_in(kind: str, folders: Sequence[Path], also: Sequence[str] = ()) -> dict[str, Path]:
    """The YAML files in each folder's `kind` subfolder, by name. Later folders win."""
    found = {}
    for folder in folders:
        if not any((folder / sub).is_dir() for sub in ("cards", "routines")):
            raise CrosstalkError(f"personas.folders: {folder} has no cards/ or routines/ folder.")
        for path in sorted((folder / kind).glob("[!.]*")):
            if path.suffix.lower() in (".yaml", ".yml", *also):
                if len(path.stem.encode()) > _LONGEST_ID:
                    raise CrosstalkError(f"{path}: shorten its name to {_LONGEST_ID} bytes.")
                found[path.stem] = path
    return found


def load_cards(folders: Sequence[Path] = ()) -> dict[str, Card]:
    paths = documents_in("cards", [HOME, *folders])
    return {name: load(path, Card) for name, path in paths.items()}
