"""Writes a lower line by filling in masks under the rules, and tells whether one makes sense."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from statistics import mean

from bot.plays.games.couplet import rules
from models.gpt.model import HOLE, Hole, Model
from models.text import couplet
from models.words import words
from persona.game_material import families

# Mean log-probabilities of a character, chosen with `python -m benchmarks.games --validation`.
NONSENSE = -7.0
_WORTH_SAYING = -6.0
_BEAM = 8
_FAMILY_BONUS, _PARTNER_BONUS = 2.0, 1.5


def sense(network: Model, upper: str, lowers: Sequence[str]) -> list[float]:
    """For each lower line, how well each of its characters is foreseen from all the others."""
    holed = [(lower, at) for lower in lowers for at in range(len(lower))]
    found = network.fill([couplet(upper, _put(lower, at, HOLE)) for lower, at in holed])
    each = (holes[0].of(lower[at]) for (lower, at), holes in zip(holed, found, strict=True))
    return [mean(next(each) for _ in lower) for lower in lowers]


def answers(network: Model, upper: str) -> list[str]:
    """Best first; none if nothing is good enough. The end goes in first, as it is the tightest."""
    beam = {HOLE * len(upper): 0.0}
    for at in reversed(range(len(upper))):
        found = network.fill([couplet(upper, lower) for lower in beam])
        grown = {
            _put(lower, at, character): beam[lower] + gain
            for lower, holes in zip(beam, found, strict=True)
            for character, gain in _options(upper, lower, at, holes[-1])
        }
        beam = dict(sorted(grown.items(), key=lambda row: -row[1])[:_BEAM])
    lowers = [lower for lower in beam if rules.judge(words(upper), lower).neat]
    senses = dict(zip(lowers, sense(network, upper, lowers), strict=True))
    good = (lower for lower in lowers if senses[lower] >= _WORTH_SAYING)
    return sorted(good, key=lambda lower: -senses[lower] - beam[lower] / len(upper))


def _options(upper: str, lower: str, at: int, hole: Hole) -> Iterator[tuple[str, float]]:
    if (twin := upper.rindex(upper[at])) > at:
        return iter([(lower[twin], 0.0)])
    free = ((c, bonus) for c, bonus in _matches(upper[at]).items() if c not in upper + lower)
    ranked = sorted(((c, hole.of(c) + bonus) for c, bonus in free), key=lambda row: -row[1])
    fitting = (row for row in ranked if at + 1 < len(upper) or rules.ends_answer(upper, row[0]))
    return islice(fitting, _BEAM)


@lru_cache(maxsize=32)
def _matches(character: str) -> dict[str, float]:
    """Those of its parts of speech, each with a bonus for how well it is known to answer it."""
    own = rules.families_of(character)
    kinds = {family.part_of_speech for family in own} or {"名"}
    found = {c: 0.0 for f in families() if f.part_of_speech in kinds for c in f.characters}
    found |= {c: _FAMILY_BONUS for family in own for c in family.characters}
    for partner, count in rules.partners().get(character, Counter()).items():
        found[partner] = found.get(partner, 0) + _PARTNER_BONUS * math.log(1 + count)
    return found


def _put(line: str, at: int, character: str) -> str:
    return line[:at] + character + line[at + 1 :]
