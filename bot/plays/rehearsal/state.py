"""What a room remembers of a rehearsal. This is a stored format: see docs/storage.md.

The script, and what is being pasted, are the room's `materials`, which a turn does not rewrite.
"""

from typing import Any, Literal

from pydantic import BaseModel

from bot.chat.room import Material, Room
from bot.plays.rehearsal.script import Script, ScriptLine

NAME = "rehearsal"
_DRAFT = f"{NAME}.draft"

Strictness = Literal["loose", "normal", "strict"]
Mark = Literal["exact", "near", "prompted", "wrong", "given"]
"""How a line went, from best to worst."""


class Options(BaseModel):
    strictness: Strictness = "normal"
    shown: Literal["all", "start", "none"] = "none"
    """How much of a person's own line is shown before they say it."""
    pinyin: bool = False


class Player(BaseModel):
    user: str
    name: str = ""
    part: int
    marks: dict[int, Mark] = {}
    """By line: the worst that it has gone in this run."""


class Run(BaseModel):
    """One pass over the lines from `start` up to `end`."""

    start: int = 0
    end: int = 0
    only: list[int] = []
    """The lines to be asked for, each after its cue, if it is not all of them."""
    at: int = 0
    said: int = 0
    """How many characters of the present line have been said, when it comes in pieces."""
    prompts: int = 0
    """How many degrees of prompt it has had."""

    def plays(self, line: int) -> bool:
        return self.asks(line) or self.asks(line + 1)

    def asks(self, line: int) -> bool:
        return not self.only or line in self.only

    def go_to(self, line: int) -> None:
        self.at, self.said, self.prompts = line, 0, 0


class Rehearsal(BaseModel):
    stage: Literal["asking", "casting", "running", "done"] = "asking"
    """`asking` waits for a script, or for a choice among several; `casting` for a part."""
    owner: str = ""
    """Who opened it."""
    moved_at: float = 0
    options: Options = Options()
    players: list[Player] = []
    run: Run = Run()
    long_piece_at: float = 0
    """When a message came that was so long that the rest of a paste may follow it."""
    overflowed: bool = False
    """That paste was refused, and so is the rest of it."""

    def player(self, user: str) -> Player | None:
        return next((player for player in self.players if player.user == user), None)

    def players_of(self, line: ScriptLine) -> list[Player]:
        return [player for player in self.players if player.part in line.parts]


class Draft(BaseModel):
    """What a person has brought, until they begin on it."""

    pasted: str = ""
    choices: list[Script] = []
    part: str = ""
    """The one that they asked for when they brought it."""


def stored_script(room: Room) -> Script | None:
    material = room.materials.get(NAME)
    return Script.model_validate(material.content) if material else None


def store_script(room: Room, user: str, script: Script) -> None:
    room.materials[NAME] = _material(user, script)


def drop_script(room: Room) -> None:
    room.materials.pop(NAME, None)


def stored_draft(room: Room) -> Draft:
    material = room.materials.get(_DRAFT)
    return Draft.model_validate(material.content) if material else Draft()


def store_draft(room: Room, user: str, draft: Draft) -> None:
    room.materials[_DRAFT] = _material(user, draft)


def drop_draft(room: Room) -> None:
    room.materials.pop(_DRAFT, None)


def performers(room: Room) -> list[str]:
    state = Rehearsal.model_validate(room.plays.get(NAME, {}))
    return [player.user for player in state.players if state.stage == "running"]


def held_since(room: Room, user: str) -> float | None:
    state, players = Rehearsal.model_validate(room.plays.get(NAME, {})), performers(room)
    return state.moved_at if players and user not in (state.owner, *players) else None


def forget(stored: Any, user: str) -> Any:
    """The rehearsal ends with the one who opened it. Anyone else only leaves it."""
    state = Rehearsal.model_validate(stored)
    state.players = [player for player in state.players if player.user != user]
    return None if state.owner == user else state.model_dump(mode="json")


def _material(user: str, content: BaseModel) -> Material:
    return Material(user=user, content=content.model_dump(mode="json", exclude_defaults=True))
