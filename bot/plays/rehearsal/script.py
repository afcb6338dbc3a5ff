"""A script to rehearse, and how large it may be. This is a stored format: see docs/storage.md."""

import secrets
from collections.abc import Sequence

from pydantic import BaseModel, Field

from models.corpus.cast import is_joint
from models.corpus.parse import Script as Parsed
from models.corpus.parse import spoken
from models.text import bare, simplified
from persona.routine import Routine
from persona.voices import Spoken

LARGEST_FILE = 128 << 10  # bytes
LONGEST_PASTE = 40_000  # characters
MOST_SCRIPTS = 50
MOST_LINES, MOST_CHARACTERS, MOST_PARTS = 400, 10_000, 20  # in one script

_ROUTINE_PARTS = ("逗哏", "捧哏", "腻缝")
_USUAL_NAMES = (("甲", "逗", "逗哏", "dou"), ("乙", "捧", "捧哏", "peng"), ("丙", "腻缝", "third"))


class ScriptLine(BaseModel):
    speaker: str
    text: str
    parts: list[int]
    """Who says it: several, for a line said together; none, for a stage direction."""
    blocked: bool = False

    @property
    def role(self) -> str:
        return ("dou", "peng", "third")[min([*self.parts, 2])]


class Script(BaseModel):
    id: str = Field(default_factory=lambda: secrets.token_hex(3))
    """In its buttons, so that those of an earlier script do nothing."""
    title: str = ""
    parts: list[str]
    """The Dou's is first."""
    lines: list[ScriptLine]
    from_repertoire: bool = False

    @property
    def characters(self) -> int:
        return sum(len(line.text) for line in self.lines)

    @property
    def too_long(self) -> bool:
        long = len(self.lines) > MOST_LINES or self.characters > MOST_CHARACTERS
        return long or len(self.parts) > MOST_PARTS

    @property
    def aloud(self) -> list[Spoken]:
        """Without directions and blocked lines. Parts past the second share the third voice."""
        lines = [line for line in self.lines if line.parts and not line.blocked]
        punch = next((line for line in reversed(lines) if line.parts[0] == 0), None)
        return [Spoken(line.role, spoken(line.text), line is punch) for line in lines]

    def part_named(self, name: str) -> int | None:
        """By its name in the script, or else by a usual name for its role."""
        names, wanted = [_plain(part) for part in self.parts], _plain(name)
        if wanted in names:
            return names.index(wanted)
        usual = (part for part, some in enumerate(_USUAL_NAMES[: len(names)]) if wanted in some)
        return next(usual, None)


def is_usual_name(name: str) -> bool:
    return any(_plain(name) in names for names in _USUAL_NAMES)


def from_parsed(parsed: Parsed) -> Script:
    by_role = sorted(parsed.turns, key=lambda turn: turn.role != "dou")
    speakers = [*dict.fromkeys(turn.speaker for turn in by_role)]
    parts = [speaker for speaker in speakers if not _together(speaker, speakers)] or speakers
    lines = [_line(turn.speaker, turn.text, parts) for turn in parsed.turns]
    return Script(title=parsed.title, parts=parts, lines=lines)


def from_routine(routine: Routine) -> Script:
    turns = [
        (speaker, text)
        for beat in routine.beats
        for speaker, text in zip(_ROUTINE_PARTS, (beat.say, beat.expects, beat.third), strict=True)
        if text
    ]
    parts = [part for part in _ROUTINE_PARTS if part in dict(turns)]
    lines = [_line(speaker, text, parts) for speaker, text in turns]
    return Script(title=routine.title, parts=parts, lines=lines, from_repertoire=True)


def _together(label: str, labels: Sequence[str]) -> bool:
    """甲和乙 is two speakers, but 小和尚 is one."""
    names_another = any(other in label for other in labels if other != label)
    return is_joint(label) and (names_another or "和" not in label)


def _line(speaker: str, text: str, parts: Sequence[str]) -> ScriptLine:
    if not bare(spoken(text)):
        said_by = []
    elif speaker in parts:
        said_by = [parts.index(speaker)]
    else:  # 甲、乙 names who joins in, and 合 is everyone
        said_by = [at for at, part in enumerate(parts) if part in speaker] or [*range(len(parts))]
    return ScriptLine(speaker=speaker, text=text, parts=said_by)


def _plain(name: str) -> str:
    return bare(simplified(name))
