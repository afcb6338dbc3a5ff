"""Roles, turns and scripts: the words that every layer shares."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, get_args

Role = Literal["dou", "peng"]
ROLE_NAMES: dict[Role, str] = {"dou": "逗哏", "peng": "捧哏"}

Move = Literal["feed", "doubt", "punch", "answer", "chat", "retort"]
"""What a Peng's line does: feed a set-up, doubt it, react to a punch line, answer a question,
react to plain chat, or retort to a heckle."""
MOVES: tuple[Move, ...] = get_args(Move)


def other(role: Role) -> Role:
    return "peng" if role == "dou" else "dou"


@dataclass(frozen=True)
class Turn:
    role: Role
    text: str
    move: Move | None = field(default=None, kw_only=True)


@dataclass(frozen=True)
class Dialogue:
    """Two people's turns, to learn from."""

    turns: tuple[Turn, ...]
    topic: str = ""
    everyday: bool = False
    """Modern chat rather than a stage script."""
    guest: Role | None = None
    """The part, if any, that is written as an amateur types: context to answer, not to imitate."""


def alternate(texts: Sequence[str], then: Role) -> tuple[Turn, ...]:
    """Give roles to alternating lines, so that `then` speaks next."""
    return tuple(
        Turn(other(then) if (len(texts) - i) % 2 else then, text) for i, text in enumerate(texts)
    )


def next_role(texts: Sequence[str]) -> Role:
    """Who follows these alternating lines, given that the Dou is the one who says more."""
    partner = sum(map(len, texts[::-1][::2]))
    own = sum(map(len, texts[::-1][1::2]))
    return "peng" if texts and partner >= own else "dou"
