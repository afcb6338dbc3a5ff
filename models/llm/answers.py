"""Finds the spoken line in what a model wrote."""

import re
from collections.abc import Iterator

from models.generator import LONGEST_GENERATED, REWRITE, Prompt
from models.text import HAN, bare, simplified

_THINK = r"\|?(?:\w+[:_])?(?:think|thought|reason|analy|reflect|scratch|思考)\w*\|?"
_REASONING = re.compile(
    rf"^.*[<\[◁]/{_THINK}[>\]▷]"  # a chat template may have opened it, in the prompt
    r"|^.*<\|channel\|>final<\|message\|>"
    r"|^\s*<(\w+)>.*?</\1>(?=\s*(?:<\w+>)?[^<\s])"  # any block that the answer follows
    rf"|(?:[<\[◁]{_THINK}[>\]▷]|<\|channel\|>).*",
    re.DOTALL | re.IGNORECASE,
)
_TAG = re.compile(r"<[^<>\s]+>|\[/?[A-Z_]+\]")
_BOLD = re.compile(r"\*\*|__|[#`]+|^>", re.MULTILINE)
_DIRECTION = re.compile(r"[（(][^（()）]*[）)]|\[[^\[\]]*\]|(?<!\w)\*[^*\n]+\*|\*[^*\n]+\*(?!\w)")
_SPEAKERS = r"[逗捧]哏?|[甲乙AB]|搭档说?|用户|assistant|user"
_QUOTED = re.compile(r"[“「\"]([^“”「」\"]*)[”」\"]")
_SENTENCES = re.compile(r".*[。！？!?][”」]?")
_OF_THE_TASK = re.compile(r"用户|[逗捧]哏|搭档|台词|对方|^(?:好的|嗯|首先)，|(?:[A-Za-z]+ ){3}")
_INTERJECTION = 4  # characters


def without_reasoning(text: str) -> str:
    return _REASONING.sub("", text)


def spoken_line(text: str, prompt: Prompt, cut: bool = False) -> str:
    """The first turn, without reasoning, labels, directions or quotes. `cut`: tokens ran out."""
    answer, limit = without_reasoning(text), 2 * LONGEST_GENERATED[prompt.role]
    if prompt.script and (REWRITE in answer or bare(answer) == bare(REWRITE)):
        return REWRITE
    if cut and answer == text and (len(text) > 2 * limit or _OF_THE_TASK.search(text)):
        return ""  # reasoning, in a template that gives it no opening tag
    line = ""
    for row in _rows(answer, prompt.name):
        if not row and len(bare(line)) > _INTERJECTION:
            break  # a new paragraph is a comment, or another try
        line += "，" + row if row and line[-1:].isalnum() else row
    if cut or len(line) > limit:
        whole = _SENTENCES.match(line[:limit])
        line = whole[0] if whole else "" if cut else line[:limit]
    return simplified(line)


def _rows(answer: str, name: str) -> Iterator[str]:
    """The rows of the first turn. One that has nothing to say is empty."""
    speaker = f"(?:{_SPEAKERS}|{re.escape(name)})" if name else f"(?:{_SPEAKERS})"
    label = rf"(?:^|(?<=[。！？!?…”\s]))(?:【{speaker}】[:：]?|{speaker}\s*[:：])"
    answer = next(filter(HAN.search, _TAG.split(answer)), "")
    answer = _DIRECTION.sub("", _BOLD.sub("", answer)).replace("*", "")
    for turn in re.split(label, answer, flags=re.IGNORECASE):
        rows = [_said(row) for row in turn.splitlines()]
        if any(rows):
            yield from rows
            return


def _said(row: str) -> str:
    row = re.sub(r"【[^【】]*】", "", row).strip()
    if quoted := _QUOTED.fullmatch(row):
        row = quoted[1]
    introduces = row.endswith(("：", ":")) and not re.search("[说问喊道][：:]$", row)
    return row if HAN.search(row) and not introduces else ""
