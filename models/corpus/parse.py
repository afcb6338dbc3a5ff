"""Turns the text of a script file into scripts of speakers' turns."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import filterfalse
from statistics import median

from models.corpus.cast import (
    assign_roles,
    find_cast,
    is_heading,
    is_joint,
    may_be_name,
    split_label,
)
from models.corpus.titles import genre_title, marked_title, plain_title
from models.dialogue import Role
from models.errors import CrosstalkError
from models.text import HAN

_DIRECTION = re.compile(r"[（(][^（()）]*[）)]|[\[【][^\[\]【】]*[\]】]")
_ADVERT = re.compile(
    r"(?:https?://|www\.)[!-~]+|(?<![\w.-])[\w.-]+\.(?:com|cn|net)\b[!-~]*"
    r"|(?:联系|加)?QQ群?号?码?\s*[:：]?\s*\d{5,}"
    r"|年会小品|小品剧本|搞笑小品|相声剧本|(?<=[。！？!?…])小品$",
    re.IGNORECASE | re.ASCII,
)
_INVISIBLE = re.compile(r"[\ufeff\u200b-\u200f\u2060\x00\x1a]")
_CREDITS = re.compile(r"\**来源信息\**|[-=*_—]{3,}|\[\d+\].*|\{%.*|[\w 、]{2,12}(?:整理|口述|记录)")
_NARRATORS = ("旁白", "画外音")
_ENDED = tuple("。！？!?…”」）)")
_LONGEST_TYPICAL_LINE = 60
_LONGEST_BYLINE = 5  # lines between a title and the first turn


@dataclass(frozen=True, slots=True)
class Speech:
    speaker: str
    role: Role
    text: str


@dataclass(frozen=True)
class Script:
    title: str
    turns: tuple[Speech, ...]


@dataclass
class _Draft:
    title: str = ""
    turns: list[tuple[str, list[str]]] = field(default_factory=list)
    """Each speaker, with the lines that their turn is wrapped over."""


def parse(text: str, as_written: bool = False) -> list[Script]:
    """`as_written` keeps what a performer needs and a model does not: each turn's every word, with
    its stage directions, and the lines of a narrator, a walk-on or several speakers together."""
    rows = [row.strip() for row in _INVISIBLE.sub("", text).splitlines()]
    if not any(rows):
        raise CrosstalkError("no dialogue: the file is empty")
    cast = find_cast([part for row in rows if row for part in _unglued(row, "[甲乙AB逗捧]哏?")])
    drafts = _labelled(rows, cast, as_written) if cast else _unlabelled(rows)
    scripts = [script for draft in drafts if (script := _finish(draft, as_written))]
    if not scripts:
        raise CrosstalkError(
            "no dialogue: expected lines labelled with their speakers (甲：… 乙：…), "
            "or blocks of alternating Chinese lines with blank lines only between scripts"
        )
    return scripts


def spoken(text: str) -> str:
    """Without stage directions and adverts."""
    text = _DIRECTION.sub("", _DIRECTION.sub("", text))  # twice, for a direction within one
    return _ADVERT.sub("", text).strip()


def _unglued(row: str, names: str) -> list[str]:
    """A row's turns, where a sentence's end is followed by a speaker's label."""
    parts = re.split(rf"(?<=[。！？!?…”」）)\s])(?=(?:{names})[:：])", row)
    return [row] if len(parts) > 1 and _is_heading_row(row) else parts


def _labelled(rows: list[str], cast: dict[str, str], as_written: bool) -> Iterator[_Draft]:
    names = "|".join(map(re.escape, cast))
    lines = [
        (part.strip(), i > 0 and not rows[i - 1])
        for i, row in enumerate(rows)
        if row
        for part in _unglued(row, names)
    ]
    spaced = sum(gap for _, gap in lines) > len(lines) / 2
    draft, speaking, plain_titles = _Draft(), False, False
    for i, (line, gap) in enumerate(lines):
        label = split_label(line)
        if label and label[0] in cast:
            draft.turns.append((cast[label[0]], [label[2]]))
            speaking = True
            continue
        if label and as_written and _is_extra_turn(line):
            draft.turns.append((label[0], [label[2]]))
            speaking = True
            continue
        if label and is_joint(label[0]) and label[1].strip():
            speaking = False
            continue
        marked = marked_title(line)
        plain = "" if _CREDITS.fullmatch(line) else plain_title(line)
        if not draft.turns:
            plain_titles |= bool(plain and not draft.title)
            draft.title = draft.title or marked or plain
            continue
        apart = gap and not spaced
        ended = draft.turns[-1][1][-1].endswith(_ENDED)
        following = (text for text, _ in lines[i + 1 : i + 2 + _LONGEST_BYLINE])
        opens = (apart or (ended and plain_titles)) and _starts_with_turn(following, cast)
        certain = line[0] == "#" or genre_title(line)
        if (marked and (apart or ended or certain)) or (plain and opens):
            yield draft
            draft, speaking = _Draft(marked or plain), False
        elif _is_credit(line):
            speaking = False
        elif speaking:
            draft.turns[-1][1].append(line)
    yield draft


def _unlabelled(rows: list[str]) -> Iterator[_Draft]:
    title = ""
    for block in re.split(r"\n{2,}", "\n".join(rows).strip()):
        lines = [line for line in block.split("\n") if not _is_heading_row(line)]
        if marked := marked_title(block.split("\n")[0]):
            title, lines = marked, [line for line in lines if marked_title(line) != marked]
        lines = [line for line in lines if _clean(line)]
        if lines and median(map(len, lines)) <= _LONGEST_TYPICAL_LINE:
            yield _Draft(title, [("AB"[i % 2], [line]) for i, line in enumerate(lines)])
            title = ""


def _is_extra_turn(line: str) -> bool:
    """Said together, by a narrator, or by someone who has only this one line."""
    name, mark, text = split_label(line) or ("", "", "")
    if is_joint(name) or name in _NARRATORS:
        return bool(mark.strip())
    named = may_be_name(name) and not marked_title(line)
    return named and mark.strip() in (":", "：") and bool(text)


def _starts_with_turn(lines: Iterable[str], cast: dict[str, str]) -> bool:
    """Credits aside."""
    label = split_label(next(filterfalse(_is_credit, lines), ""))
    return bool(label and label[0] in cast)


def _is_credit(line: str) -> bool:
    return bool(_CREDITS.fullmatch(line)) or _is_heading_row(line)


def _is_heading_row(line: str) -> bool:
    label = split_label(line)
    return bool(label and label[1].strip() and is_heading(label[0]))


def _clean(text: str) -> str:
    return _unquoted(spoken(text))


def _unquoted(text: str) -> str:
    quoted = re.fullmatch(r"「([^「」]*)」|“([^“”]*)”|\"([^\"]*)\"", text)
    return quoted[quoted.lastindex or 0] if quoted else text


def _finish(draft: _Draft, as_written: bool) -> Script | None:
    tidy = _unquoted if as_written else _clean
    turns = [(speaker, text) for speaker, raw in draft.turns if (text := tidy("".join(raw)))]
    if len({speaker for speaker, _ in turns}) < 2 or not any(HAN.search(t) for _, t in turns):
        return None
    roles = assign_roles(turns)
    return Script(draft.title, tuple(Speech(s, roles[s], text) for s, text in turns))
