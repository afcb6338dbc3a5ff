"""Tells a script's title from the lines around it."""

import re

_FORM = r"(?:对口|群口|单口)"
_DECLARED = re.compile(
    rf"#+\s*(.+)|(?:title|标题|题目|{_FORM}?相声)\s*[:：]\s*(.+)"
    rf"|(?:[\d一二三四五六七八九十]+[、.]\s*)?{_FORM}?(?:相声|小品)?(?:剧本)?\s*(《[^《》]+》)"
    r"\s*(?:[（(].*[）)])?"
)
_COUNT = r"[\d一二三四五六七八九十百零〇]+"
_NUMBER = rf"(?:(?:{_COUNT}[、.．\s]|[（(]{_COUNT}[）)]|第{_COUNT}[段篇则][、:：\s])\s*)"
_GENRE = rf"(?:\w{{0,4}}(?:相声|小品)(?:剧本|小段)?|{_FORM})"
_TAG = rf"[（(【\[]{_GENRE}[）)】\]]"
_NAME = r"《?(\w[\w·、，“” ]{0,23}?[？！]?)》?"
_NOTE = r"(?:\s*[（(][^（()）]{1,16}[）)])"
_WITH_GENRE = re.compile(
    rf"{_NUMBER}?(?:{_NAME}\s*(?:{_TAG}|[-—\s]+{_FORM}相声)|(?:{_TAG}\s*|{_FORM}相声\s+){_NAME})"
    rf"{_NOTE}?"
)
_PLAIN = re.compile(rf"{_NUMBER}?([\w·、 ]{{1,16}}?){_NOTE}?")


def marked_title(line: str) -> str:
    """The title, if the line is marked as one: `# 买鱼`, `《买鱼》`, `标题：买鱼`."""
    match = _DECLARED.fullmatch(line)
    if not match:
        return genre_title(line)
    title = match[match.lastindex or 0].strip("\"' ")
    return title[1:-1] if title[0:1] == "《" and title[-1] == "》" else title


def genre_title(line: str) -> str:
    """The title, if the line names its genre beside it: `买鱼（对口相声）`, `【相声】买鱼`."""
    match = _WITH_GENRE.fullmatch(line)
    return match[match.lastindex or 0] if match else ""


def plain_title(line: str) -> str:
    """The title, if the line could be one by where it stands: `买鱼`, `2. 买鱼（节选）`."""
    match = _PLAIN.fullmatch(line)
    return match[1] if match else ""
