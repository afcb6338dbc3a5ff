"""Runs jobs on the decoder: one pass over all that is new, then the samples step together."""

from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field

from models.gpt.cache import KVCache
from models.gpt.decoder import Decoder, Floats
from models.gpt.layout import Cell, Layout, Span
from models.gpt.sampling import Completion, Sampler, Writing

_SHARED_CELLS = 640  # beyond this, attention across the arena costs more than batching saves


@dataclass
class Job:
    """Add branches to `layout`, and name the cells whose outputs are wanted."""

    context: Sequence[Span] = ()
    show: str = ""
    heads: list[int] = field(default_factory=list)
    predicted: list[int] = field(default_factory=list)
    writing: Writing | None = None
    """Samples lines, whose first token is predicted at the one `predicted` cell."""

    def __post_init__(self) -> None:
        self.layout = Layout()
        self.turns = [self.layout.extend(span) for span in self.context]

    @property
    def slots(self) -> int:
        return len(self.layout) + (self.writing.slots if self.writing else 0)


@dataclass(frozen=True)
class Result:
    heads: Floats
    log_probs: Floats
    completions: list[Completion]


@dataclass
class _Placed:
    """Where a job's cells are in the arena: the cached ones, and then the new ones."""

    job: Job
    cached: int
    cached_at: int
    new_at: int = 0

    def slot(self, cell: int) -> int:
        return self.cached_at + cell if cell < self.cached else self.new_at + cell - self.cached

    def bits(self, cells: int) -> int:
        new, cached = divmod(cells, 1 << self.cached)
        return cached << self.cached_at | new << self.new_at


class Engine:
    """Safe to call from many threads. Jobs that wait together run together, oldest first."""

    def __init__(self, decoder: Decoder, cache_megabytes: int = 0) -> None:
        self._decoder = decoder
        self._cache = KVCache(cache_megabytes)
        self._waiting: deque[tuple[Job, Future[Result]]] = deque()
        # One thread, so that the allocator keeps one heap for the cache, and not one a caller.
        self._thread = ThreadPoolExecutor(1, "engine")

    def run(self, job: Job) -> Result:
        future: Future[Result] = Future()
        self._waiting.append((job, future))
        self._thread.submit(self._run_waiting)
        return future.result()

    def _run_waiting(self) -> None:
        jobs: list[Job] = []
        futures: list[Future[Result]] = []
        while self._waiting and (not jobs or self._fit([*jobs, self._waiting[0][0]])):
            job, future = self._waiting.popleft()
            jobs.append(job)
            futures.append(future)
        try:
            for future, result in zip(futures, self._run(jobs) if jobs else (), strict=True):
                future.set_result(result)
        except Exception as error:
            for future in futures:
                future.set_exception(error)

    def _fit(self, jobs: Sequence[Job]) -> bool:
        cells, slots = sum(len(job.layout) for job in jobs), sum(job.slots for job in jobs)
        return cells <= _SHARED_CELLS and slots <= self._decoder.slots

    def _run(self, jobs: Sequence[Job]) -> list[Result]:
        self._decoder.used = 0
        placed = [self._restore(job) for job in jobs]
        heads, log_probs = self._prefill(placed)
        results, samplers = [], []
        for place in placed:
            job, completions = place.job, []
            if job.writing:
                samplers.append(sampler := Sampler(job.writing, place.bits(job.layout.trunk)))
                sampler.advance(log_probs[:1])
                completions = sampler.finished
            n, m = len(job.heads), len(job.predicted)
            results.append(Result(heads[:n], log_probs[:m], completions))
            heads, log_probs = heads[n:], log_probs[m:]
        while samplers := [sampler for sampler in samplers if sampler.unfinished]:
            self._decode(samplers)
        return results

    def _restore(self, job: Job) -> _Placed:
        """Put in the arena what is cached of the context, up to the first cell that is wanted."""
        start = self._decoder.used
        if (states := self._cache.get(job.show, job.context)) is not None:
            self._decoder.put(states[..., : min([*job.heads, *job.predicted]), :])
        return _Placed(job, self._decoder.used - start, start)

    def _prefill(self, placed: Sequence[_Placed]) -> tuple[Floats, Floats]:
        first = self._decoder.used
        cells: list[Cell] = []
        heads: list[int] = []
        predicted: list[int] = []
        for place in placed:
            place.new_at = first + len(cells)
            new = place.job.layout.cells[place.cached :]
            cells += [Cell(*cell[:3], place.bits(cell.sees)) for cell in new]
            heads += [place.slot(cell) - first for cell in place.job.heads]
            predicted += [place.slot(cell) - first for cell in place.job.predicted]
        outputs = self._decoder.feed(cells, heads, predicted)
        for place in placed:
            if (length := place.job.layout.trunk.bit_count()) > place.cached:
                states = self._decoder.take([place.slot(cell) for cell in range(length)])
                self._cache.put(place.job.show, place.job.context, states)
        return outputs

    def _decode(self, samplers: Sequence[Sampler]) -> None:
        cells: list[Cell] = []
        predicted = []
        for sampler in samplers:
            for line in sampler.cells(self._decoder.used + len(cells)):
                cells += line
                predicted.append(len(cells) - 1)
        _, log_probs = self._decoder.feed(cells, [], predicted)
        for sampler in samplers:
            count = len(sampler.unfinished)
            sampler.advance(log_probs[:count])
            log_probs = log_probs[count:]
