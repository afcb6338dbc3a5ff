"""What a platform tells the dispatcher. This is a stored format: see docs/storage.md."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict

from bot.chat.stamp import stamped_json

Language = Literal["zh", "zh-hant", "en"]


class Upload(BaseModel):
    """A file that a person has sent."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    name: str = ""
    size: int = 0
    reference: str = ""
    """The platform's id for it, by which it is fetched if a command wants it."""
    content: bytes | None = None
    encoding: str = ""
    """Of its text, if the sender has named one."""


class VoiceNote(BaseModel):
    """Only the platform's id for it is ever stored."""

    reference: str = ""
    size: int = 0
    seconds: float = 0


class Event(BaseModel):
    version: Annotated[Literal[1, 2], AfterValidator(lambda _: 2)] = 2
    """Version 1 lacks the fields from `crowd` on, and opens with them at their defaults."""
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
    crowd: bool = False
    """It is from the audience, so in a backlog the performers' events go ahead of it."""
    board: bool = False
    """Every answer is a message to the whole group, so the audience's share the room's `Board`."""
    bot: str = ""
    """The name by which a command in this group is addressed to the bot."""
    declined: bool = False
    """The user has declined to take part in studies."""
    file: Upload | None = None
    voice: VoiceNote | None = None
    """It is yet to be heard, and its words will be the text."""
    seconds: float = 0
    """How long the text took to say, if it was heard."""
    private: str = ""
    """The sender's own chat, if it was typed there for this one. Their answers go there."""
    hosting: bool = False
    """The sender owns the room, as in a private chat, but guests can join it."""

    def stored(self) -> str:
        return stamped_json(self)
