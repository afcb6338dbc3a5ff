"""Rate limits, kept in memory."""

import time

_REMEMBERED = 20_000


class RateLimit:
    """A token bucket for each name: `burst` at once, refilled at `rate` a second."""

    def __init__(self, burst: int, rate: float) -> None:
        self._burst, self._rate = burst, rate
        self._buckets: dict[str, tuple[float, float]] = {}

    def allow(self, name: str) -> bool:
        now = time.monotonic()
        left, then = self._buckets.pop(name, (self._burst, now))
        left = min(left + (now - then) * self._rate, self._burst)
        allowed = left >= 1
        self._buckets[name] = (left - allowed, now)
        if len(self._buckets) > _REMEMBERED:
            del self._buckets[next(iter(self._buckets))]
        return allowed
