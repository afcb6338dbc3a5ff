"""What a platform tells the dispatcher. This is a stored format: see docs/storage.md."""

from typing import Literal

from pydantic import BaseModel

Language = Literal["zh", "zh-hant", "en"]


class Event(BaseModel):
    version: Literal[1] = 1
    kind: str
    """The name of a play's command; or `moved`, when a chat has been given a new id."""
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
    """The platform's ids for the message, or the button press, that this came from."""
    hurry: Literal["", "record", "warn"] = ""
    """Set on a backlog: only record the line, or answer it and ask for a slower pace."""
