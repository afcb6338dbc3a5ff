"""Perplexity for each character, turn ends included, on the first 192 tokens of each script."""

import math
from collections.abc import Iterator, Sequence

from models.dialogue import Turn
from models.gpt.engine import Job
from models.gpt.generator import GptGenerator
from models.gpt.vocabulary import Token, Vocabulary
from models.text import canonical

TOKENS = 192


def openings(
    vocabulary: Vocabulary, scripts: Sequence[Sequence[Turn]]
) -> Iterator[tuple[list[Token], list[Token]]]:
    """Each script's header, and the tokens that are scored."""
    for turns in scripts:
        said = [t for turn in turns for t in vocabulary.turn(Turn(turn.role, canonical(turn.text)))]
        yield vocabulary.header("", False, turns[0].role), said[:TOKENS]


def perplexity(generator: GptGenerator, scripts: Sequence[Sequence[Turn]]) -> float:
    jobs = (Job(header, [said]) for header, said in openings(generator.vocabulary, scripts))
    readings = [generator.engine.run(job).offered[0] for job in jobs]
    return math.exp(-sum(r.log_prob for r in readings) / sum(len(r.ids) for r in readings))
