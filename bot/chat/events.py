"""What a stage tells the dispatcher, and what comes back. Both are stored while they wait."""

import re
from typing import Literal

from pydantic import BaseModel

from bot.chat.room import Line

Kind = Literal[
    "start", "help", "unknown", "say", "media", "take", "leave", "swap", "topic", "retry", "undo",
    "end", "transcript", "forget", "persona", "hint", "script", "solo", "heckle", "cheer", "boo",
    "ballot", "vote", "suggest", "rate", "decline", "stage", "moved",
]  # fmt: skip
Language = Literal["zh", "zh-hant", "en"]

COMMAND = re.compile(r"[/／](?P<name>\w+)(?:@(?P<bot>\w+))?(?P<argument>.*)", re.ASCII | re.DOTALL)
_COMMANDS: tuple[Kind, ...] = (
    "start", "help", "say", "leave", "swap", "topic", "retry", "undo", "end", "transcript",
    "forget", "persona", "hint", "script", "solo", "heckle", "stage",
)  # fmt: skip


def _command(name: str, argument: str) -> tuple[Kind, str]:
    name = name.lower()
    if name in ("dou", "peng", "third"):
        return "take", f"{name} {argument}".strip()
    if name == "vote":
        return ("suggest" if argument else "ballot"), argument
    return next((kind for kind in _COMMANDS if kind == name), "unknown"), argument


def typed(line: str) -> tuple[Kind, str]:
    """The event kind and text for a command or a line of dialogue."""
    match = COMMAND.fullmatch(line)
    return _command(match["name"], match["argument"].strip()) if match else ("say", line)


class Event(BaseModel):
    version: Literal[1] = 1
    kind: Kind
    text: str = ""
    id: str = ""
    chat: str = ""
    thread: str = ""
    group: bool = False
    """Whether there is an audience, and so seats and permissions."""
    user: str = ""
    name: str = ""
    admin: bool = False
    language: Language = "zh"
    at: float = 0
    message: int | None = None
    button: str = ""
    """The stage's own handles on the message, or on the button press, that this came from."""
    hurry: Literal["", "record", "warn"] = ""
    """Set on a backlog: only record the line, or answer it and ask for a slower pace."""


class Button(BaseModel):
    label: str
    kind: Kind
    text: str = ""


class Reply(BaseModel):
    version: Literal[1] = 1
    notice: str = ""
    lines: list[Line] = []
    """What the bot says on stage. `notice` goes before it, and `cue` after."""
    cue: str = ""
    buttons: list[list[Button]] = []
    toast: bool = False
    """For the eyes of the one who pressed a button, where the stage can do that."""

    @property
    def text(self) -> str:
        said = "\n".join(line.text for line in self.lines)
        return "\n\n".join(filter(None, (self.notice, said, self.cue)))
