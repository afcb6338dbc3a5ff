"""Where improvised lines come from, and in what order they are asked for."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial

from bot.config import Sampling
from bot.selection.candidate import Candidate
from bot.selection.examples import examples
from bot.selection.key_word import echoes
from bot.selection.pipeline import Source, Tier
from bot.selection.reactions import reactions
from bot.selection.retriever import retrieved
from bot.selection.turn import TurnContext
from models.errors import ModelError
from models.generator import Generator, Prompt, Writer, as_writer
from models.gpt.model import Model
from persona.reactions import Reactions

DRAWS = 2
"""How often a generator is asked for one turn, if the filters refuse what it gives."""
_FEWEST_SAMPLES = 2
_AVOIDED = 4

log = logging.getLogger(__name__)


def scripted(texts: Iterable[str], source: str = "stock") -> Tier:
    """Written lines, with those not yet used in the show first."""
    lines = list(texts)
    return Tier(lambda turn: [Candidate(text, source) for text in turn.fresh(lines)])


def standing_in(tiers: Iterable[Tier]) -> list[Tier]:
    return [replace(tier, stands_in=True) for tier in tiers]


def note_failure(error: ModelError) -> None:
    log.warning("The model failed (%s); `crosstalk doctor` says more.", error.reason)


@dataclass(frozen=True)
class Improviser:
    generator: Generator
    sampling: Sampling
    written: Reactions | None
    """None leaves only generated lines."""
    stand_in: Model | None = None
    """Answers when the generator, which is a large model, gives nothing."""

    @property
    def writer(self) -> Writer | None:
        return as_writer(self.generator)

    @property
    def fallback(self) -> "Improviser | None":
        return replace(self, generator=self.stand_in, stand_in=None) if self.stand_in else None

    @property
    def tiers(self) -> list[Tier]:
        """The network's verdicts rank a small model's lines. Other generators keep their order."""
        if isinstance(self.generator, Model):
            return [Tier(self._all_sources, scored=True)] * DRAWS
        return [Tier(self.generated)] * DRAWS + standing_in(f.tiers if (f := self.fallback) else [])

    def neutral(self, turn: TurnContext) -> list[Candidate]:
        """For a line that may hurt or be sad, when the generator is too small to take it well."""
        if self.written is None:
            return []
        texts = self.written.to("doubtful") if turn.typed and turn.heard.doubtful else ()
        return [Candidate(text, "stock") for text in turn.fresh(texts)]

    def generated(self, turn: TurnContext, prompt: Prompt | None = None) -> list[Candidate]:
        """Under load it draws fewer, so that nobody waits. If the generator fails, none."""
        if self.writer and turn.failure:
            return []
        prompt, most = prompt or turn.prompt, self.sampling.candidates
        count = max(most // turn.load, min(most, _FEWEST_SAMPLES))
        if self.writer:  # its first line is mostly good, and each one costs
            avoid = (*turn.rejected, *turn.drawn)[-_AVOIDED:]
            prompt, count = replace(prompt, examples=examples(turn), avoid=avoid), turn.wanted
        elif isinstance(self.generator, Model):
            prompt = replace(prompt, move=turn.move)
        try:
            samples = self.generator.generate(prompt, self.sampling.params(count, turn.rng))
        except ModelError as error:
            note_failure(error)
            turn.failure = error
            return []
        except Exception as error:
            log.error("The generator failed (%s).", type(error).__name__)
            return []
        turn.drawn += [sample.text for sample in samples]
        signals = [{} if s.fluency is None else {"fluency": s.fluency} for s in samples]
        return [
            Candidate(sample.text, "model", known, strict=not self.writer)
            for sample, known in zip(samples, signals, strict=True)
        ]

    def _all_sources(self, turn: TurnContext) -> list[Candidate]:
        sources: list[Source]
        if self.written is None or (turn.prompt.role == "dou" and not turn.prompt.direction):
            sources = [self.generated]
        elif turn.prompt.role == "dou":
            sources = [self.generated, retrieved]
        elif turn.busy:
            sources = [retrieved, partial(reactions, self.written)]
        else:
            sources = [self.generated, retrieved, echoes, partial(reactions, self.written)]
        return [candidate for source in sources for candidate in source(turn)]
