"""Where improvised lines come from, and in what order they are asked for."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial

from bot.config import Sampling
from bot.selection.candidate import Candidate
from bot.selection.key_word import echoes
from bot.selection.pipeline import Source, Tier
from bot.selection.reactions import reactions
from bot.selection.retriever import retrieved
from bot.selection.turn import TurnContext
from models.generator import Generator, SamplingParams, Writer
from models.gpt.model import Model
from persona.reactions import Reactions

_FEWEST_SAMPLES = 2

log = logging.getLogger(__name__)


def scripted(texts: Iterable[str], source: str = "stock") -> Tier:
    """Written lines, with those not yet used in the show first."""
    lines = list(texts)
    return Tier(lambda turn: [Candidate(text, source) for text in turn.fresh(lines)])


@dataclass(frozen=True)
class Improviser:
    generator: Generator
    sampling: Sampling
    written: Reactions | None
    """None leaves only generated lines."""
    stand_in: Model | None = None
    """Answers when the generator, which is a server, gives nothing."""

    @property
    def tiers(self) -> list[Tier]:
        """The network's verdicts rank a small model's lines. Other generators keep their order."""
        if isinstance(self.generator, Model):
            return [Tier(self._all_sources, scored=True)] * 2
        standing_in = replace(self, generator=self.stand_in).tiers if self.stand_in else []
        return [Tier(self.generated), Tier(self.generated), *standing_in]

    def neutral(self, turn: TurnContext) -> list[Candidate]:
        """For a line that may hurt or be sad, when the generator is too small to take it well."""
        if self.written is None or isinstance(self.generator, Writer):
            return []
        texts = self.written.to("doubtful") if turn.typed and turn.heard.doubtful else ()
        return [Candidate(text, "stock") for text in turn.fresh(texts)]

    def generated(self, turn: TurnContext) -> list[Candidate]:
        """Under load it draws fewer, so that nobody waits. If the generator fails, none."""
        sampling, prompt = self.sampling, turn.prompt
        count = max(sampling.candidates // turn.load, min(sampling.candidates, _FEWEST_SAMPLES))
        seed = turn.rng.getrandbits(31)
        params = SamplingParams(count, sampling.temperature, sampling.top_p, seed)
        if isinstance(self.generator, Model):
            prompt = replace(prompt, move=turn.move)
        try:
            samples = self.generator.generate(prompt, params)
        except Exception as error:
            log.error("The generator failed (%s).", type(error).__name__)
            return []
        signals = [{} if s.fluency is None else {"fluency": s.fluency} for s in samples]
        return [
            Candidate(sample.text, "model", known, improvised=True)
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
