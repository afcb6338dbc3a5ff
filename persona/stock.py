"""Scripted lines that any persona may say."""

from models.dialogue import Role
from models.documents import Document, load
from persona import HOME
from persona.card import Lines, Text


class About(Document):
    ask: Text
    answer: Text


class Stock(Document):
    fallback: dict[Role, Lines]
    filler: Lines
    sympathy: Lines
    hunch: Lines
    carry_on: Lines
    likewise: Lines
    demurral: Lines
    dodge: Lines
    hold_on: Lines
    noted: Lines
    deflection: Lines
    nudge: Lines
    guess: Lines
    confusion: Lines
    complaint: Lines
    doubt: Lines
    resume: Lines
    next_bit: Lines
    go_on: Lines
    no_material: Lines
    instead: Lines
    heckle: Lines
    heckle_answer: Lines
    about: tuple[About, ...]


def load_stock() -> Stock:
    return load(HOME / "stock.yaml", Stock)
