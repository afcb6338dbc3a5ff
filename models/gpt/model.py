"""Everything that the bot asks of a trained network."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

import numpy as np

from models.dialogue import MOVES, Move, Turn
from models.generator import LONGEST_GENERATED, Prompt, Sample, SamplingParams
from models.gpt import heads
from models.gpt.decoder import Decoder, Floats
from models.gpt.engine import Engine, Job
from models.gpt.layout import Span
from models.gpt.record import REPLIES, Record
from models.gpt.replies import ReplyIndex
from models.gpt.sampling import Writing
from models.gpt.vocabulary import (
    BLANK,
    END,
    LONGEST_ALONE,
    MASKS,
    SCRIPT,
    SEGMENT,
    Token,
    Vocabulary,
)
from models.gpt.window import context
from models.labels import LABELS, Label

HOLE = "□"
_OVERLAP = 16
_CELLS_A_PASS = 200


@dataclass(frozen=True)
class Analysis:
    """What the partner's last turn calls for, read in its context."""

    moves: dict[Move, float]
    text: str
    emphasis: Floats
    """For each character of `text`, the chance that a good reply picks it up."""
    query: Floats
    """A unit vector, near those of the replies that would fit."""


@dataclass(frozen=True)
class Hole:
    """The log-probability of each character, at one place in a text."""

    vocabulary: Vocabulary
    log_probs: Floats

    def of(self, character: str) -> float:
        """For a character that the network does not have, the least that there is."""
        at = self.vocabulary.ids.get(character, len(self.log_probs))
        return float(self.log_probs[at] if at < len(self.log_probs) else self.log_probs.min())


class Model:
    """A format 1 model only generates, or only tells insults."""

    def __init__(self, folder: Path, cache_megabytes: int = 0) -> None:
        self._folder = folder
        self.record = record = Record.load(folder)
        self.vocabulary, self.checksum = record.vocabulary, record.sha256
        self.engine = Engine(Decoder(folder, record), cache_megabytes)
        self._replies: ReplyIndex | None = None
        self._loading = threading.Lock()
        self.has_heads = record.format > 1
        self._bias = np.full(self.vocabulary.outputs, -1e4, np.float32)
        self._bias[[END, *self.vocabulary.encode(record.practised)]] = 0

    @property
    def replies(self) -> ReplyIndex:
        with self._loading:
            self._replies = self._replies or ReplyIndex.load(self._folder / REPLIES)
        return self._replies

    def generate(self, prompt: Prompt, params: SamplingParams) -> list[Sample]:
        job = self.job(prompt)
        bias = self._bias.copy()
        said = [cell.id for cell in job.layout.cells if self.vocabulary.decode([cell.id])]
        bias[said] = 0  # it may pick up any word
        segment, mask = SEGMENT[prompt.role], MASKS[prompt.move] if self.has_heads else None
        if mask is not None:
            job.layout.branch(Span([Token(mask, segment)], False))
        job.predicted = [len(job.layout) - 1]
        job.writing = Writing(params, LONGEST_GENERATED[prompt.role], segment, mask, bias)
        return [
            Sample(self.vocabulary.decode(ids), log_prob / (len(ids) + 1))
            for ids, log_prob, *_ in self.engine.run(job).completions
            if ids
        ]

    def analyse(self, prompt: Prompt) -> Analysis:
        job = self.job(prompt)
        job.heads = list(job.turns[-1])
        outputs = self.engine.run(job).heads
        query = outputs[-1, heads.VECTOR]
        return Analysis(
            dict(zip(MOVES, _softmax(outputs[-1, heads.MOVE]), strict=True)),
            self.vocabulary.decode(token.id for token in job.context[-1].tokens),
            _sigmoid(outputs[:-1, heads.KEY.start]),
            query / np.linalg.norm(query),
        )

    def verdicts(self, prompt: Prompt, lines: Sequence[str]) -> list[dict[str, float]]:
        """For each line as the next turn, the log-odds of each verdict."""
        job = self.job(prompt)
        job.heads = [job.layout.candidate(self.tokens(prompt, line))[-1] for line in lines]
        outputs = self.engine.run(job).heads[:, heads.VERDICT].tolist() if lines else []
        return [dict(zip(heads.VERDICTS, row, strict=True)) for row in outputs]

    def fluency(self, prompt: Prompt, lines: Sequence[str]) -> list[float]:
        """For each line as the next turn, the mean log-probability of its tokens."""
        if not lines:
            return []
        job, turns = self.job(prompt), [self.tokens(prompt, line) for line in lines]
        for tokens in turns:
            said = job.layout.branch(Span(tokens, False))
            job.predicted += job.layout.masks(said, MASKS[prompt.move], SEGMENT[prompt.role])
        ids = [token.id for tokens in turns for token in tokens]
        log_probs = self.engine.run(job).log_probs[range(len(ids)), ids]
        ends = np.cumsum([len(tokens) for tokens in turns])
        return [float(part.mean()) for part in np.split(log_probs, ends[:-1])]

    def labels(self, text: str) -> list[dict[Label, float]]:
        """The chance of each label, for each stretch of `text`; a short text is one stretch."""
        vocabulary = self.vocabulary
        if self.has_heads:
            ids = vocabulary.encode_words(text)
        else:
            ids = vocabulary.encode(vocabulary.readable(text))
        starts = range(0, max(len(ids) - _OVERLAP, 1), LONGEST_ALONE - _OVERLAP) if ids else ()
        return [self._labels(ids[at : at + LONGEST_ALONE]) for at in starts]

    def vectors(self, texts: Sequence[str]) -> Floats:
        """A unit vector for each text, read alone. Texts that mean the same lie near each other."""
        vectors = np.zeros((len(texts), heads.DIMENSIONS), np.float32)
        job, spans = Job(), dict[int, range]()
        for at, text in enumerate(texts):
            spans[at] = job.layout.alone(self.vocabulary.encode_words(text)[:LONGEST_ALONE])
            if len(job.layout) >= _CELLS_A_PASS or at == len(texts) - 1:
                job.heads = list(range(len(job.layout)))
                outputs = self.engine.run(job).heads[:, heads.VECTOR]
                vectors[list(spans)] = [outputs[cells].mean(0) for cells in spans.values()]
                job, spans = Job(), {}
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors

    def fill(self, texts: Sequence[str]) -> list[list[Hole]]:
        """For each text, read alone, what could stand at each HOLE in it."""
        rows: list[Floats] = []
        job = Job()
        for at, text in enumerate(texts, 1):
            ids = [BLANK if c == HOLE else self.vocabulary.encode(c)[0] for c in text]
            job.predicted += [c for c in job.layout.alone(ids) if job.layout.cells[c].id == BLANK]
            if len(job.layout) >= _CELLS_A_PASS or at == len(texts):
                rows += list(self.engine.run(job).log_probs)
                job = Job()
        holes = (Hole(self.vocabulary, row) for row in rows)
        return [[next(holes) for _ in range(text.count(HOLE))] for text in texts]

    def subject(self, text: str) -> str:
        """The topic that a request names, or the name, pet or job that a line tells of."""
        job, ids = Job(), self.vocabulary.encode_words(text)[:LONGEST_ALONE]
        job.heads = list(job.layout.alone(ids))
        odds = self.engine.run(job).heads[1:-1, heads.KEY.start]
        spans = (slice(*ends) for ends in combinations(range(len(ids) + 1), 2))
        best = max(spans, key=lambda span: odds[span].sum(), default=slice(0))
        return self.vocabulary.decode_words(ids[best]) if odds[best].sum() > 0 else ""

    def _labels(self, ids: Sequence[int]) -> dict[Label, float]:
        job = Job()
        if self.has_heads:
            job.heads = list(job.layout.alone(ids))
            chances = _softmax(self.engine.run(job).heads[:, heads.LABEL].mean(0))
            return dict(zip(LABELS, chances, strict=True))
        job.heads = [job.layout.branch(Span([Token(i, 0) for i in (SCRIPT, *ids, END)], True))[0]]
        return {"insult": float(_sigmoid(self.engine.run(job).heads)[0, 0])}

    def job(self, prompt: Prompt) -> Job:
        spans = context(self.vocabulary, prompt)
        return Job([Span(s.tokens, s.both_ways and self.has_heads) for s in spans], prompt.show)

    def tokens(self, prompt: Prompt, line: str) -> list[Token]:
        text = self.vocabulary.readable(line)[: LONGEST_GENERATED[prompt.role]] or "……"
        return self.vocabulary.turn(Turn(prompt.role, text))


def _softmax(logits: Floats) -> list[float]:
    odds = np.exp(logits - logits.max())
    return list((odds / odds.sum()).tolist())


def _sigmoid(logits: Floats) -> Floats:
    chances: Floats = 1 / (1 + np.exp(-logits))
    return chances
