"""Draws and scores lines: one pass over each context, then all candidates step together."""

from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from models.generator import Draw
from models.gpt.decoder import SLOTS, Decoder, Floats
from models.gpt.memory import Memory
from models.gpt.sampling import sample
from models.gpt.vocabulary import END, Token

_NOTHING = Draw(0, 1, 1, 0)
_CHATS_A_PASS = 6  # beyond this, attention across the shared arena costs more than batching saves


@dataclass
class Reading:
    """A finished line with the model's opinion of it."""

    ids: list[int]
    log_prob: float
    verdicts: Floats


@dataclass(frozen=True)
class Job:
    context: Sequence[Token]
    offered: Sequence[Sequence[Token]] = ()
    """Lines to score as they are."""
    draw: Draw = _NOTHING
    longest: int = 0
    bias: Floats | None = None
    """Added to the log-probabilities before sampling."""
    show: str = ""

    @property
    def slots(self) -> int:
        drawn = self.draw.count * (self.longest + 1)
        return len(self.context) + sum(map(len, self.offered)) + drawn


@dataclass(frozen=True)
class Result:
    offered: list[Reading] = field(default_factory=list)
    drawn: list[Reading] = field(default_factory=list)


class Engine:
    """Safe to call from many threads. Jobs that wait together run together, oldest first."""

    def __init__(self, decoder: Decoder, cache_megabytes: int = 0) -> None:
        self._decoder = decoder
        self._memory = Memory(cache_megabytes)
        self._waiting: deque[tuple[Job, Future[Result]]] = deque()
        # One thread, so that the allocator keeps one heap for the cache, and not one a caller.
        self._thread = ThreadPoolExecutor(1, "engine")

    def run(self, job: Job) -> Result:
        future: Future[Result] = Future()
        self._waiting.append((job, future))
        self._thread.submit(self._run_waiting)
        return future.result()

    def _run_waiting(self) -> None:
        batch: list[tuple[Job, Future[Result]]] = []
        while self._waiting and len(batch) < _CHATS_A_PASS:
            if batch and sum(job.slots for job, _ in [*batch, self._waiting[0]]) > SLOTS:
                break
            batch.append(self._waiting.popleft())
        try:
            for (_, future), result in zip(
                batch, self._run([job for job, _ in batch]), strict=True
            ):
                future.set_result(result)
        except Exception as error:
            for _, future in batch:
                future.set_exception(error)

    def _run(self, jobs: Sequence[Job]) -> list[Result]:
        self._decoder.used = 0
        writers = [self._read(job) for job in jobs]
        while active := [writer for writer in writers if writer.lines]:
            cells: list[tuple[int, int, int]] = []
            for writer in active:
                cells += writer.extend(self._decoder.used + len(cells))
            visible = np.concatenate([writer.visible for writer in active])
            log_probs, verdicts = self._decoder.feed(cells, visible, range(len(cells)))
            for writer in active:
                n = len(writer.lines)
                writer.advance(log_probs[:n], verdicts[:n])
                log_probs, verdicts = log_probs[n:], verdicts[n:]
        return [writer.result for writer in writers]

    def _read(self, job: Job) -> "_Writer":
        """Feed whatever is new in the context, with the offered lines as branches off its end."""
        decoder, length = self._decoder, len(job.context)
        first = decoder.used
        if (memory := self._memory.recall(job.show, job.context)) is not None:
            decoder.put(memory)
        known = decoder.used - first
        cells = [(*token, at) for at, token in enumerate(job.context)][known:]
        tip = len(cells) - 1
        branches = [0] * length
        for number, line in enumerate(job.offered, 1):
            cells += [(*token, at) for at, token in enumerate(line, length)]
            branches += [number] * len(line)
        branch = np.array(branches)
        related = (branch == 0) | (branch == branch[known:, None])
        visible = np.pad(np.tril(related, known), ((0, 0), (first, 0)))
        log_probs, verdicts = decoder.feed(cells, visible, range(tip, len(cells)))
        if job.show:
            self._memory.keep(job.show, job.context, decoder.take(range(first, first + length)))

        writer, at = _Writer(job, first, log_probs[0]), 0
        for line in job.offered:
            ids = [token.id for token in line]
            log_prob = log_probs[[0, *range(at + 1, at + len(ids))], ids].sum()
            at += len(ids)
            writer.result.offered.append(Reading(ids, float(log_prob), verdicts[at]))
        return writer


class _Writer:
    """One job's unfinished candidates."""

    def __init__(self, job: Job, first_slot: int, log_probs: Floats) -> None:
        self._job = job
        self._rng = np.random.default_rng(job.draw.seed)
        self._next = np.tile(log_probs, (job.draw.count, 1))
        self.lines = [Reading([], 0.0, log_probs[:0]) for _ in range(job.draw.count)]
        self.visible: NDArray[np.bool_] = np.zeros((job.draw.count, SLOTS), bool)
        self.visible[:, first_slot : first_slot + len(job.context)] = True
        self.result = Result()

    def extend(self, slot: int) -> list[tuple[int, int, int]]:
        """Sample a token for each line, to be fed from `slot` on."""
        job, speaker = self._job, self._job.context[-1].segment
        picks = sample(self._next + (0 if job.bias is None else job.bias), job.draw, self._rng)
        position = len(job.context) + len(self.lines[0].ids)
        for row, (line, pick) in enumerate(zip(self.lines, picks.tolist(), strict=True)):
            line.ids.append(pick)
            line.log_prob += float(self._next[row, pick])
            self.visible[row, slot + row] = True
        return [
            (pick, 1 - speaker if pick == END else speaker, position) for pick in picks.tolist()
        ]

    def advance(self, log_probs: Floats, verdicts: Floats) -> None:
        """Set aside the lines that have ended, and give up on those that run too long."""
        going = []
        for row, line in enumerate(self.lines):
            if line.ids[-1] == END:
                line.verdicts = verdicts[row]
                self.result.drawn.append(line)
            elif len(line.ids) <= self._job.longest:
                going.append(row)
        if len(going) <= self._job.draw.count // 8:  # a step costs much the same for one straggler
            going = []
        self.lines = [self.lines[row] for row in going]
        self.visible, self._next = self.visible[going], log_probs[going]
