"""`crosstalk reply`: one JSON answer for each JSON request."""

import json
import sys
from argparse import Namespace
from random import Random
from typing import Annotated

from pydantic import Field, ValidationError

from bot.chat.resources import Resources
from bot.chat.show import HUMAN, LONGEST_LINE, LONGEST_SHOW, Line, Show
from bot.cli.settings import configured
from bot.cli.stdin import NOT_UTF8, InputLine, input_lines
from bot.plays.crosstalk.performer import Performer
from bot.plays.crosstalk.requests import asked_for
from bot.safety import policy
from models.dialogue import Role, alternate, next_role
from models.documents import Document, explain
from models.errors import CrosstalkError
from models.text import traditional, writes_traditional

_READ_TURNS = 40  # nothing older reaches a model


class Request(Document):
    history: Annotated[
        list[Annotated[str, Field(max_length=LONGEST_LINE)]], Field(max_length=LONGEST_SHOW)
    ]
    role: Role | None = None


class _BadRequest(CrosstalkError):
    """A line of input that is refused, while the rest are answered."""


def reply(arguments: Namespace) -> int:
    performer = Resources(configured(arguments)).performer(scripted=not arguments.no_repertoire)
    rng, failed = Random(arguments.seed), False
    for line in input_lines():
        if not line.text.strip():
            continue
        try:
            answered = answer(performer, _request(line), rng)
        except _BadRequest as error:
            answered, failed = {"error": f"Line {line.number}: {error}."}, True
            print(answered["error"], file=sys.stderr)
        print(json.dumps(answered, ensure_ascii=False), flush=True)
    return int(failed)


def _request(line: InputLine) -> Request:
    if not line.is_utf8:
        raise _BadRequest(NOT_UTF8)
    try:
        return Request.model_validate_json(line.text)
    except ValidationError as error:
        raise _BadRequest(explain(error)) from error


def answer(performer: Performer, request: Request, rng: Random) -> dict[str, str]:
    history = request.history
    role = request.role or next_role(history)
    show = _rebuild(performer, history, role)
    if show.needs_plan(role):
        show.topic = _topic_asked_for(performer, history)
        performer.prepare(show, [], rng)
    before = (performer.pipeline.listener.hear(text) for text in history[-3:-2])
    after_sad = any(policy.concern(heard) in policy.SAD for heard in before)
    performed = performer.speak(show, role, rng, after_sad=after_sad)
    scripts = (writes_traditional(text) for text in history[::-2])
    old_script = next((script for script in scripts if script is not None), False)
    text = traditional(performed.line.text, history[-1:]) if old_script else performed.line.text
    return {
        "text": text,
        "role": role,
        "source": performed.line.source,
        "heard": performed.heard_as,
    }


def _topic_asked_for(performer: Performer, history: list[str]) -> str:
    heard = performer.pipeline.listener.hear("".join(history[-1:]))
    if performer.author or asked_for(heard) != "topic":
        return ""
    topic = performer.network.subject(heard.text)
    return topic if performer.has_material(topic) else ""


def _rebuild(performer: Performer, history: list[str], role: Role) -> Show:
    """The show that `history` tells of, with its place in a routine if it is in one."""
    show = Show(id=f"reply:{''.join(history[:1])}")
    listener, repertoire = performer.pipeline.listener, performer.repertoire
    for at, turn in enumerate(alternate(history, role)):
        ours, recent = turn.role == role, at >= len(history) - _READ_TURNS
        aside, beat = False, None
        if ours:  # the answer to a rude or sad line is no part of the story either
            aside = at > 0 and show.lines[-1].aside
        elif recent and at < len(history) - 1:
            heard = listener.hear(turn.text, after=history[at - 2] if at > 1 else "")
            aside = policy.concern(heard) not in (None, "worry")
        if ours and role == "dou" and repertoire and recent and not aside:
            if quoted := repertoire.quoted(turn.text):
                name, beat = quoted
                if not (show.plan and show.plan.name == name):
                    performer.take_up(show, name, False, Random(0))
            elif show.plan_finished and not policy.answers_like(turn.text):
                aside = True  # the closing line
                show.new_scene("")
        source = "model" if ours else HUMAN
        show.add(Line(role=turn.role, text=turn.text, source=source, aside=aside, beat=beat))
    return show
