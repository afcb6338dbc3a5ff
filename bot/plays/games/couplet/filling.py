"""Writes a lower line by filling in masks under the rules, and tells whether one makes sense."""

from collections.abc import Iterator, Sequence
from statistics import mean

from bot.plays.games.couplet import rules
from models.gpt.model import HOLE, Model
from models.text import couplet
from models.words import words

# Mean log-probabilities of a character, chosen with `python -m benchmarks.couplets --validation`.
NONSENSE = -9.0
_WORTH_SAYING = -6.0
_BEAM = 8
_OFFERED = 60  # characters that the network likes best for a place
_FAMILY_BONUS = 1.5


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
            for character, gain in _options(upper, lower, at, holes[-1].best(_OFFERED))
        }
        beam = dict(sorted(grown.items(), key=lambda row: -row[1])[:_BEAM])
    lowers = [lower for lower in beam if not rules.judge(words(upper), lower).fault]
    senses = dict(zip(lowers, sense(network, upper, lowers), strict=True))
    good = (lower for lower in lowers if senses[lower] >= _WORTH_SAYING)
    return sorted(good, key=lambda lower: -senses[lower] - beam[lower] / len(upper))


def _options(
    upper: str, lower: str, at: int, offered: dict[str, float]
) -> Iterator[tuple[str, float]]:
    if (twin := upper.rindex(upper[at])) > at:
        yield lower[twin], 0.0
        return
    ours = rules.families_of(upper[at])
    kinds = {family.part_of_speech for family in ours}
    for character, log_prob in offered.items():
        theirs = rules.families_of(character)
        if character in upper + lower or not theirs:
            continue
        if at == len(upper) - 1 and not rules.ends_answer(upper, character):
            continue
        if not kinds or any(family.part_of_speech in kinds for family in theirs):
            yield character, log_prob + _FAMILY_BONUS * any(family in ours for family in theirs)


def _put(line: str, at: int, character: str) -> str:
    return line[:at] + character + line[at + 1 :]
