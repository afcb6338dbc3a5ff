"""The C3 paper's protocols, run on a performer."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from tqdm import tqdm

from bot.chat.show import HUMAN, Line, Show
from bot.plays.crosstalk.performer import Performer
from models.dialogue import alternate, next_role, other
from models.encoding import read_text
from models.errors import CrosstalkError
from models.metrics import copy_share, paper_scores

PROMPT_LINES = 10

Script = list[str]


@dataclass(frozen=True)
class Pair:
    context: Script
    reference: str


def read_test(path: Path) -> list[Script]:
    """Line for line as published: the protocol keeps stage directions, which the importer drops."""
    blocks = re.split(r"\n\s*\n", read_text(path).strip("\ufeff \r\n"))
    scripts = [[line.strip() for line in block.splitlines()] for block in blocks]
    if any(len(script) < 2 for script in scripts):
        raise CrosstalkError(
            f"{path} should hold scripts of two lines or more, between blank lines."
        )
    return scripts


def pairs(scripts: Sequence[Script]) -> list[Pair]:
    return [Pair(script[:at], script[at]) for script in scripts for at in range(1, len(script))]


def scores(asked: Sequence[Pair], outputs: Sequence[str]) -> dict[str, float]:
    shares = copy_share([pair.context for pair in asked], outputs)
    return {**paper_scores([pair.reference for pair in asked], outputs), "copy share": shares}


def published_scores(path: Path, asked: Sequence[Pair]) -> dict[str, float]:
    try:
        rows = json.loads(path.read_bytes())[: len(asked)]
        theirs = [Pair(pair.context, row["ori"]) for pair, row in zip(asked, rows, strict=True)]
        return scores(theirs, [row["gen"] for row in rows])
    except (ValueError, KeyError, TypeError) as error:
        raise CrosstalkError(
            f"{path} should list an `ori` and a `gen` for each test pair."
        ) from error


def carry_on(performer: Performer, context: Script, lines: int, rng: Random) -> list[Line]:
    """The next lines, with roles told from the context alone."""
    role = next_role(context)
    show = Show(id=f"c3:{context[0]}")
    for turn in alternate(context, role):
        own = turn.role == role or lines > 1
        show.add(Line(role=turn.role, text=turn.text, source="model" if own else HUMAN))
    for _ in range(lines):
        show.add(performer.speak(show, role, rng, everyday=False).line)
        role = other(role)
    return show.lines[len(context) :]


def predict(performer: Performer, asked: Sequence[Pair], rng: Random) -> list[str]:
    """A stock line counts as no output."""
    said = (carry_on(performer, pair.context, 1, rng)[0] for pair in tqdm(asked, "predicting"))
    return [line.text if line.source == "model" else "" for line in said]
