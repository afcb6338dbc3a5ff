"""What the dispatcher gives a platform to show. This is a stored format: see docs/storage.md."""

from collections.abc import Callable, Iterable
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, model_validator

from bot.chat.show import Line
from models.speech.parts import Utterance
from models.text import bare


class Notice(BaseModel):
    """Something said out of character."""

    text: str
    builtin: bool = False
    """The web pages show the same thing from the room's state, so they leave this out."""
    urgent: bool = False
    """It answers distress or bad news, so it is sent even in a flood, and stays in view."""
    verbatim: bool = False
    """It is a record of what was said, so it is not converted to the room's script."""


class Button(BaseModel):
    """A choice. Pressing it sends an event with this kind and text."""

    label: str
    kind: str
    text: str = ""
    shortcut: str = ""
    """A slash command that the terminal offers in its place."""
    builtin: bool = False
    """The web pages have a control for it. The terminal shows it only if it has a shortcut."""


class Link(BaseModel):
    url: Annotated[str, Field(pattern=r"^https?://")]
    label: str = ""
    projector: bool = False
    """It leads to this room's projector, for which the host's page has a place of its own."""


class Attachment(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    name: Annotated[str, Field(pattern=r"^\w[\w .-]*$")]
    content: bytes


class Recording(BaseModel):
    title: str
    parts: list[Utterance]

    @property
    def file_name(self) -> str:
        return f"{bare(self.title)[:30] or 'crosstalk'}.mp3"


class Reply(BaseModel):
    """One message. Its parts are shown in the order of these fields."""

    version: Literal[2] = 2
    notices: list[Notice] = []
    suggestions: list[str] = []
    """Lines that the person could say next."""
    links: list[Link] = []
    lines: list[Line] = []
    """What the bot says in character."""
    cues: list[Notice] = []
    """Notices that follow the lines, such as whose turn it is."""
    buttons: list[list[Button]] = []
    attachments: list[Attachment] = []
    speech: list[Utterance] = []
    """Said aloud with it. The sound is made when it is sent, and is never stored."""
    speech_next: list[Utterance] = []
    """Likely to be said in the next reply, and so made while this one is listened to."""
    speech_alone: bool = False
    """The lines' text is left out, if they can be spoken."""
    caption: str | None = None
    """A platform's own: what goes with the speech. If that fails, the notices go in its place."""
    recording: Recording | None = None
    """Slow to make, so it waits in a queue of its own. The notices go only if it fails."""
    toast: bool = False
    """Shown briefly, and only to the one who pressed a button, where the platform can."""
    refused: bool = False
    """The text that the person sent was not kept."""
    edit_key: str = ""
    """A reply with a key is for the whole room, and replaces the last one with that key."""

    @model_validator(mode="before")
    @classmethod
    def _from_version_1(cls, stored: Any) -> Any:
        if not isinstance(stored, dict) or stored.get("version") != 1:
            return stored
        texts = {f"{old}s": [{"text": stored[old]}] for old in ("notice", "cue") if stored.get(old)}
        return {**stored, **texts, "version": 2}

    @classmethod
    def plain(cls, text: str, **fields: Any) -> "Reply":
        return cls(notices=[Notice(text=text)] if text else [], **fields)

    @property
    def notice(self) -> str:
        """All that comes before the lines, as plain text."""
        suggestions = (f"· {text}" for text in self.suggestions)
        links = (f"{link.label} {link.url}".strip() for link in self.links)
        return "\n".join([*_texts(self.notices), *suggestions, *links])

    @property
    def cue(self) -> str:
        return "\n".join(_texts(self.cues))

    @property
    def urgent(self) -> bool:
        return any(notice.urgent for notice in self.notices)

    @property
    def text(self) -> str:
        said = "\n".join(line.said for line in self.lines)
        return "\n\n".join(filter(None, (self.notice, said, self.cue)))

    def offer(self, *buttons: Button, in_a_row: int = 3) -> None:
        starts = range(0, len(buttons), in_a_row)
        self.buttons += [[*buttons[at : at + in_a_row]] for at in starts]

    def converted(self, convert: Callable[[str], str]) -> "Reply":
        """A copy with `convert` applied to all that a person reads but the lines."""
        reply = self.model_copy(deep=True)
        reply.suggestions = list(map(convert, reply.suggestions))
        for notice in (*reply.notices, *reply.cues):
            notice.text = notice.text if notice.verbatim else convert(notice.text)
        labels: list[Link | Button] = [*reply.links, *(b for row in reply.buttons for b in row)]
        for labelled in labels:
            labelled.label = convert(labelled.label)
        return reply


def _texts(notices: Iterable[Notice]) -> list[str]:
    return [notice.text for notice in notices]
