"""Has a large model write a whole routine, in one call."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random

from bot.config import Sampling
from bot.plays.crosstalk.repertoire import Repertoire
from models.generator import Brief, Exchange, Writer
from persona.draft import read_draft
from persona.routine import Beat, Routine


def exchanges(beats: Iterable[Beat]) -> tuple[Exchange, ...]:
    return tuple((beat.say, beat.expects) for beat in beats)


@dataclass(frozen=True)
class Author:
    writer: Writer
    sampling: Sampling
    repertoire: Repertoire

    def write(self, brief: Brief, rng: Random) -> Routine:
        """Raises ModelError if the model fails, or writes something else."""
        if sample := self.repertoire.sample(brief.topic or "".join(t.text for t in brief.turns)):
            brief = replace(brief, sample=exchanges(sample.beats))
        return read_draft(self.writer.routine(brief, self.sampling.params(1, rng)))
