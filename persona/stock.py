"""Scripted lines that any persona may say."""

from models.dialogue import Role
from models.documents import Document, load
from models.labels import Label
from persona import HOME
from persona.card import Lines, Text


class Stock(Document):
    fallback: dict[Role, Lines]
    landed: Lines
    as_told: Lines
    no_other_wording: Lines
    replay: Lines
    borrowed: Lines
    declined: Lines
    remember: dict[Label, Lines]
    welcome_back: dict[Label, Lines]
    send_off: dict[Label, Lines]
    likewise: Lines
    neutral: Lines
    dodge: Lines
    hold_on: Lines
    noted: Lines
    nudge: Lines
    guess: Lines
    confusion: Lines
    complaint: Lines
    doubt: Lines
    resume: Lines
    go_on: Lines
    no_material: Lines
    instead: Lines
    heckle: Lines
    unquoted_heckle: Text
    unquoted_topic: Text
    about: dict[Label, Text]


def load_stock() -> Stock:
    return load(HOME / "stock.yaml", Stock)
