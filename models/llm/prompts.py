"""Puts a turn, or the request for a routine, into chat messages. The words are in prompts.yaml.

What stays the same through a show comes first, so that a server can cache it. People's words, and
whatever was written from them, never go into the system message.
"""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import RootModel

from models.dialogue import ROLE_NAMES
from models.documents import load
from models.generator import REWRITE, Brief, Exchange, Prompt

Messages = list[dict[str, str]]

_TURNS = 40
_BEATS = 20
# Servers read <|im_end|>, [INST] and /think in a message as commands, and 【】 marks our notes.
_INERT = str.maketrans("<>[]/【】", "＜＞［］／（）")


def line_messages(prompt: Prompt) -> Messages:
    system = [_words()["parts"][prompt.role], _character(prompt.character), _note("rules")]
    opening = [_note("opening"), _topic(prompt.topic)]
    if prompt.script:
        start = min(prompt.beat, max(len(prompt.script) - _BEATS, 0))
        opening.append(_note("script", script=_script(prompt.script[start:][:_BEATS])))
    chat = [("user", _joined(opening))]
    chat += [
        ("assistant" if turn.role == prompt.role else "user", _inert(turn.text))
        for turn in prompt.turns[-_TURNS:-1]
    ]
    chat.append(("user", _joined(_this_turn(prompt))))

    messages = [{"role": "system", "content": _joined(system, "\n\n")}]
    for speaker, text in chat:
        if messages[-1]["role"] == speaker:  # many chat templates insist on alternation
            messages[-1]["content"] += "\n" + text
        elif text:
            messages.append({"role": speaker, "content": text})
    return messages


def routine_messages(brief: Brief) -> Messages:
    turns = [f"{ROLE_NAMES[t.role]}：{_inert(t.text)}" for t in brief.turns[-_TURNS:]]
    asked = [
        _note("sample", script=_script(brief.sample)) if brief.sample else "",
        _topic(brief.topic),
        _note("so_far", turns=_joined(turns)) if turns else "",
        _words()["forms"][brief.form],
    ]
    system = _joined([_note("writer"), _character(brief.character)], "\n\n")
    return [{"role": "system", "content": system}, {"role": "user", "content": _joined(asked)}]


def warm_up_messages() -> Messages:
    return [{"role": "user", "content": _note("warm_up")}]


def _this_turn(prompt: Prompt) -> Iterable[str]:
    if prompt.examples:
        pairs = (f"“{_inert(heard)}”→“{_inert(said)}”" for heard, said in prompt.examples)
        yield _note("examples", examples=_joined(pairs))
    if prompt.move == "retort":
        yield _note("interrupted", line=_inert(prompt.interrupted)) if prompt.interrupted else ""
        yield _note("heckle", line=_inert(prompt.last_line))
        yield _note("retort")
    elif prompt.turns:
        yield _note("partner", line=_inert(prompt.last_line))
    if prompt.script:
        last = prompt.beat == len(prompt.script) - 1
        yield _note("punch" if last else "beat", say=_inert(prompt.script[prompt.beat][0]))
        yield _note("steered", rewrite=REWRITE) if prompt.turns else ""
    if prompt.direction:
        yield _note("direction", direction=_inert(prompt.direction))
    if prompt.avoid:
        yield _note("avoid", lines=_joined(map(_inert, prompt.avoid)))


def _script(beats: Iterable[Exchange]) -> str:
    return _joined(_inert(say + (f"（{reply}）" if reply else "")) for say, reply in beats)


def _topic(topic: str) -> str:
    return topic and _note("topic", topic=_inert(topic))


def _character(character: str) -> str:
    return character and _note("character", character=character)


def _inert(text: str) -> str:
    return " ".join(text.split()).translate(_INERT)


def _joined(parts: Iterable[str], by: str = "\n") -> str:
    return by.join(part.strip() for part in parts if part)


def _note(name: str, **values: str) -> str:
    return str(_words()[name].format(**values))


@cache
def _words() -> dict[str, Any]:
    return load(Path(__file__).with_name("prompts.yaml"), RootModel[dict[str, Any]]).root
