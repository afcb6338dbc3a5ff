"""The rewrite: orders candidates by coherence, relevance and moving the talk on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from models.generator import Candidate, Prompt
from models.text import bare, ngrams, simplified

# From the validation split (docs/model-card.md). A signal that a generator lacks counts 0. An echo
# is mostly apt but dull, so it has half of its fitted weight. `stale` is set against circling.
WEIGHTS = {
    "fluency": 0.7,
    "apt": 0.9,
    "witty": 0.15,
    "nearness": 5.5,
    "echo": 1.4,
    "filler": 0.8,
    "length": 0.04,
    "stale": -1.5,
}


@dataclass
class Ranked:
    text: str
    source: str
    score: float
    signals: dict[str, float]
    dropped: str = ""
    planned: bool = False
    """A beat, which is no parroting even if the partner has guessed its words."""


def rank(
    candidates: Sequence[Candidate], prompt: Prompt, weights: Mapping[str, float] = WEIGHTS
) -> list[Ranked]:
    # The partner's last line is left out: to pick up its key word is good crosstalk.
    worn = {p for turn in prompt.turns[-9:-1] for p in ngrams(bare(simplified(turn.text)), 2)}
    ranked = []
    for candidate in candidates:
        pairs = ngrams(bare(candidate.text), 2)
        stale = sum(pair in worn for pair in pairs) / max(len(pairs), 1)
        signals = {**candidate.signals, "stale": stale, "length": min(len(candidate.text), 20)}
        score = sum(weights.get(name, 0) * value for name, value in signals.items())
        ranked.append(Ranked(candidate.text, candidate.source, score, signals))
    return sorted(ranked, key=lambda line: -line.score)
