"""Ranks candidates from any source by how likely each is to be apt, and to be specific.

Both chances are logistic in the signals, with each source's weights in weights.json, which
`python -m benchmarks.ranking fit` writes.
"""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from bot.selection.candidate import Candidate
from bot.selection.turn import TurnContext
from models.text import FUNCTION_WORDS, HAN, bare, ngrams, simplified

Weights = Mapping[str, Mapping[str, Mapping[str, float]]]
"""By source, then `apt` or `specific`, then signal."""

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
WEIGHTS: Weights = json.loads(WEIGHTS_FILE.read_bytes())
SPECIFIC_WORTH = 0.8  # how much more an apt line is worth if it fits only here
_STALE_COST = 0.3  # against circling, which no judge of one turn can see


def rank(turn: TurnContext, candidates: Sequence[Candidate]) -> list[Candidate]:
    """Best first, with each text once."""
    unique: dict[str, Candidate] = {}
    for candidate in candidates:
        unique.setdefault(bare(candidate.text), candidate)
    add_signals(turn, list(unique.values()))
    for candidate in unique.values():
        candidate.score = score(candidate.source, candidate.signals)
    return sorted(unique.values(), key=lambda candidate: -candidate.score)


def add_signals(turn: TurnContext, candidates: Sequence[Candidate]) -> None:
    """What can be said of a line whatever its source."""
    prompt = turn.prompt
    last = set(HAN.findall(simplified(prompt.last_line))) - FUNCTION_WORDS
    # The partner's last line is left out: to pick up its key word is good crosstalk.
    worn = {p for t in prompt.turns[-9:-1] for p in ngrams(bare(simplified(t.text)), 2)}
    unread = [c for c in candidates if c.source != "stock" and "fluency" not in c.signals]
    fluencies = turn.network.fluency(replace(prompt, move=turn.move), [c.text for c in unread])
    for candidate, fluency in zip(unread, fluencies, strict=True):
        candidate.signals["fluency"] = fluency
    verdicts = turn.network.verdicts(prompt, [candidate.text for candidate in candidates])
    for candidate, verdict in zip(candidates, verdicts, strict=True):
        text = bare(candidate.text)
        pairs = ngrams(text, 2)
        candidate.signals |= verdict | {
            "stale": sum(pair in worn for pair in pairs) / max(len(pairs), 1),
            "picked_up": sum(char in last for char in text) / max(len(text), 1),
            "length": min(len(text), 20) / 10,
            "after_punch": (turn.punch or 0) if prompt.everyday and not prompt.move else 0,
            "heckled": float(prompt.move == "retort"),
        }


def chance(signals: Mapping[str, float], weights: Mapping[str, float]) -> float:
    """A signal that a candidate lacks counts 0."""
    odds = weights["bias"] + sum(weights.get(name, 0) * value for name, value in signals.items())
    return 1 / (1 + math.exp(-odds))


def score(
    source: str,
    signals: Mapping[str, float],
    weights: Weights = WEIGHTS,
    worth: float = SPECIFIC_WORTH,
) -> float:
    apt, specific = (chance(signals, weights[source][verdict]) for verdict in ("apt", "specific"))
    return apt * (1 + worth * specific) - _STALE_COST * signals.get("stale", 0)
