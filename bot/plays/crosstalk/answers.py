"""What a Dou could say to an interruption before going on, and how likely each is to be apt.

The chance is logistic in the signals, with each kind's weights in answer_weights.json, which
`python -m benchmarks.listening fit` writes.
"""

import json
import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from bot.chat.show import Plan
from bot.selection import scorer
from bot.selection.candidate import Candidate
from bot.selection.phrases import Phrases, vectors
from bot.selection.retriever import retrieved
from bot.selection.turn import TurnContext
from models.labels import QUESTIONS, STATEMENTS
from models.search import Index
from models.text import simplified
from persona.asides import general_asides
from persona.stock import Stock

WEIGHTS_FILE = Path(__file__).with_name("answer_weights.json")
WEIGHTS: dict[str, dict[str, float]] = json.loads(WEIGHTS_FILE.read_bytes())
PUT_OFFS = ("dodge", "hold_on", "noted")
# How much less an answer is worth for not coming from the story.
_COSTS = {**dict.fromkeys(PUT_OFFS, 0.55), "likewise": 0.1, "everyday": 0.1, "general": 0.05}
_ASIDES, _GENERAL, _GENERAL_READ, _RETRIEVED = 3, 2, 4, 2
_CLAUSE = re.compile(r"[^，。！？；：“”]{5,}")


def ranked(turn: TurnContext, plan: Plan, at: int, stock: Stock) -> list[Candidate]:
    """Best first, each with its kind as its source. The text of kind `next` is beat `at` itself."""
    found = options(turn, plan, at, stock)
    for option in found:
        option.score = score(option.source, option.signals)
    return sorted(found, key=lambda option: -option.score)


def score(
    kind: str, signals: dict[str, float], weights: dict[str, dict[str, float]] = WEIGHTS
) -> float:
    return scorer.chance(signals, weights[kind]) - _COSTS.get(kind, 0)


def options(turn: TurnContext, plan: Plan, at: int, stock: Stock) -> list[Candidate]:
    heard = turn.heard
    found = [*_from_story(turn, plan, at, stock)]
    if not turn.busy:
        found += [*_general(turn), *retrieved(turn)[:_RETRIEVED]]
    found += [Candidate(turn.fresh(getattr(stock, k))[0], k) for k in ("likewise", *PUT_OFFS)]
    shared = {
        "asked": heard.chance(*QUESTIONS),
        "told": heard.chance(*STATEMENTS),
        "retort": heard.chance("banter"),
        "first_person": float("我" in heard.text),
        "length": min(len(heard.text), 20) / 10,
    }
    verdicts = turn.network.verdicts(turn.prompt, [option.text for option in found])
    for option, verdict in zip(found, verdicts, strict=True):
        option.signals |= {**shared, "apt": verdict["apt"]}
    return found


def _from_story(turn: TurnContext, plan: Plan, at: int, stock: Stock) -> Iterator[Candidate]:
    line, last, beat = turn.heard.text, plan.beats[at - 1], plan.beats[at]
    if asides := plan.side_questions:
        matched = _signals(turn, [(*aside.ask, aside.answer) for aside in asides])
        offered = [Candidate(a.answer, "aside", s) for a, s in zip(asides, matched, strict=True)]
        yield from _best(turn, offered, _ASIDES)
    near = [("next", beat.say, [last.expects or beat.say, beat.say])]
    near += [("cue", last.question, [last.question])] if last.question else []
    clauses = [clause for told in plan.beats[:at] for clause in _CLAUSE.findall(told.say)]
    for found, _ in Index(clauses).nearest(simplified(line), 1):
        near.append(("told", turn.fresh(stock.as_told)[0].format(clauses[found]), [clauses[found]]))
    for kind, text, phrases in near:
        yield Candidate(text, kind, _signals(turn, [phrases])[0])


def _general(turn: TurnContext) -> list[Candidate]:
    """Answers to this kind of line that suit any story."""
    nearest = _general_index().nearest(simplified(turn.heard.text), _GENERAL_READ)
    asides = [general_asides()[at] for at, _ in nearest]
    texts = [turn.fresh(aside.answers)[0] for aside in asides]
    groups = [(*aside.askings, text) for aside, text in zip(asides, texts, strict=True)]
    matched = _signals(turn, groups) if groups else []
    offered = [Candidate(t, "general", s) for t, s in zip(texts, matched, strict=True)]
    return _best(turn, offered, _GENERAL)


@cache
def _general_index() -> Index:
    return Index(["，".join(aside.askings) for aside in general_asides()])


def _best(turn: TurnContext, offered: list[Candidate], count: int) -> list[Candidate]:
    unsaid = (option for option in offered if not turn.said_before(option.text))
    return sorted(unsaid, key=lambda o: -o.signals["meaning"] - o.signals["wording"])[:count]


def _signals(turn: TurnContext, groups: Sequence[Sequence[str]]) -> list[dict[str, float]]:
    """How near the Peng's line is to each group of phrases, whose last would be the answer."""
    phrases, line = Phrases(turn.network, groups), turn.heard.text
    replies = vectors(turn.network, *(group[-1] for group in groups)) @ turn.analysis.query
    rows = zip(phrases.meaning(line), phrases.wording(line), replies, strict=True)
    return [dict(zip(("meaning", "wording", "reply"), map(float, r), strict=True)) for r in rows]
