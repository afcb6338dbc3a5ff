"""Who speaks in a script: tells speakers' labels from look-alikes, and gives them roles."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from models.dialogue import Role

_STAGE = re.compile(r"(?:演员)?[甲乙丙丁戊A-Da-d0-2]|[逗捧][哏]?的?|腻缝")
_NAME = r"[\w·]{1,8}?"
_ASIDE = r"(?:\s*[（(][^（()）]*[）)])?"
_LABEL = re.compile(
    rf"[*【\[]*(?P<name>{_NAME}(?:[、和/&]{_NAME})*)[*】\]]*{_ASIDE}"
    r"(?P<mark>\s*[:：︰﹕]+\**|\s*[;；]|\s+)\s*(?P<text>.*)"
)
_QUOTING = re.compile(r"[我你您他她].*|.*[说道问曰答喊想叫是讲]|https?")
_HEADINGS = re.compile(
    r"时间|地点|人物|场景|背景|道具|布景|角色|演员|演员表|表演|表演者|演出|作者|编剧|整理|记录"
    r"|来源|出处|日期|类型|标题|题目|名称|简介|备注|注|旁白|画外音|(?:对口|群口|单口)?相声|小品"
    r"|title|author|date|tags|categories|permalink|abbrlink|notshow|source|\w+_\w+",
    re.IGNORECASE | re.ASCII,
)
_TOGETHER = re.compile(r"合|齐|同|众|合说|齐声|二人|两人|众人|[甲乙丙丁]{2,}合?|AB|.+[、和/&].+")


def split_label(line: str) -> tuple[str, str, str] | None:
    """A line's would-be label, separator and text."""
    match = _LABEL.fullmatch(line)
    return (match["name"], match["mark"], match["text"]) if match else None


def is_heading(label: str) -> bool:
    return bool(_HEADINGS.fullmatch(label))


def is_joint(label: str) -> bool:
    return bool(_TOGETHER.fullmatch(label))


def may_be_name(label: str) -> bool:
    return not (
        is_heading(label) or is_joint(label) or _QUOTING.fullmatch(label) or label.isdigit()
    )


def find_cast(lines: Sequence[str]) -> dict[str, str]:
    """Each label that is a speaker's, with the speaker it stands for; empty if unlabelled."""
    counts: Counter[str] = Counter()
    for name, mark, _ in filter(None, map(split_label, lines)):
        clear = mark != " " and mark.strip() not in (";", "；")
        if _STAGE.fullmatch(name) or (clear and may_be_name(name)):
            counts[name] += 1
    staged = [name for name in counts if _STAGE.fullmatch(name)]
    names = [name for name, n in counts.items() if n > 1 or name in staged]
    if len(names) < 2:
        names = list(counts)
    share = sum(counts[name] for name in names) / max(len(lines), 1)
    if share < (0.05 if len(staged) > 1 else 0.3):
        return {}
    cast = {name: name for name in names}
    if "甲" in cast and "戊" not in cast:
        cast |= {"已": "乙", "己": "乙"}
    return cast


def assign_roles(turns: Iterable[tuple[str, str]]) -> dict[str, Role]:
    """One Dou, by label or else by who says most; everyone else feeds."""
    said: Counter[str] = Counter()
    for speaker, text in turns:
        said[speaker] += len(text)
    labelled = [s for s in said if s.startswith("逗")] or [s for s in said if s in ("甲", "演员甲")]
    dou = labelled[0] if labelled else max(said, key=lambda s: (s[0] != "捧", said[s]))
    return {speaker: "dou" if speaker == dou else "peng" for speaker in said}
