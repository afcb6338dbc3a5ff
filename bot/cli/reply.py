"""`crosstalk reply`: one JSON answer for each JSON request."""

import json
import sys
from argparse import Namespace
from random import Random
from typing import Annotated

from pydantic import Field, ValidationError

from bot.chat.messages import phrase
from bot.chat.resources import Resources
from bot.chat.room import HUMAN, LONGEST_LINE, LONGEST_SHOW, Line, Show
from bot.cli.settings import configured
from bot.plays.crosstalk.performer import Performer
from bot.safety.distress import in_distress
from models.dialogue import Role, alternate, next_role
from models.documents import Document, explain
from models.text import simplified, traditional, writes_traditional


class Request(Document):
    history: Annotated[
        list[Annotated[str, Field(max_length=LONGEST_LINE)]], Field(max_length=LONGEST_SHOW)
    ]
    role: Role | None = None


def reply(arguments: Namespace) -> int:
    performer = Resources(configured(arguments)).performer(scripted=not arguments.no_repertoire)
    rng, failed = Random(arguments.seed), False
    for number, text in enumerate(sys.stdin, 1):
        if not text.strip():
            continue
        try:
            answered = answer(performer, Request.model_validate_json(text), rng)
        except ValidationError as error:
            answered, failed = {"error": f"Line {number}: {explain(error)}."}, True
            print(answered["error"], file=sys.stderr)
        print(json.dumps(answered, ensure_ascii=False), flush=True)
    return int(failed)


def answer(performer: Performer, request: Request, rng: Random) -> dict[str, str]:
    history = request.history
    role = request.role or next_role(history)
    show = _rebuild(performer, history, role)
    if history and in_distress(history[-1]):
        line = Line(role=role, text=phrase("zh", "care"), source="care")
    elif history and show.lines[-1].aside:
        line = performer.recite(show, role, rng, performer.stock.deflection).line
    elif role == "dou" and show.plan and show.next_beat >= len(show.plan.beats):
        show.new_scene("")
        line = performer.close(show, role, rng).line
    else:
        if role == "dou" and not any(line.role == "dou" for line in show.story):
            performer.prepare(show, [], rng)
        line = performer.speak(show, role, rng).line
    scripts = (writes_traditional(text) for text in history[::-2])
    old_script = next((script for script in scripts if script is not None), False)
    text = traditional(line.text) if old_script else line.text
    return {"text": text, "role": role, "source": line.source}


def _rebuild(performer: Performer, history: list[str], role: Role) -> Show:
    """The show that `history` tells of, with its place in a routine if it is in one."""
    show = Show(id=f"reply:{''.join(history[:1])}")
    guard, repertoire = performer.guard, performer.repertoire
    for at, turn in enumerate(alternate(history, role)):
        ours = turn.role == role
        recent = at >= len(history) - 40  # nothing older reaches a model
        rude = (
            recent
            and not ours
            and guard.reason(turn.text, after="".join(history[max(at - 2, 0) : max(at - 1, 0)]))
        )
        line = Line(role=turn.role, text=turn.text, source="model" if ours else HUMAN)
        # What the bot said to an insult is no part of the story either.
        line.aside = bool(rude) or (ours and at > 0 and show.lines[-1].aside)
        if ours and role == "dou" and repertoire and recent:
            if known := repertoire.recognise(simplified(turn.text)):
                show.plan, line.beat = known
            elif show.plan and show.next_beat >= len(show.plan.beats):
                show.new_scene("")
                line.aside = True
        show.add(line)
    return show
