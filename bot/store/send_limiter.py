"""Send limits that hold across workers."""

import asyncio
from typing import NamedTuple

from bot.store import keys
from bot.store.client import Client

# A sliding window for each key, as a list of recent send times. Either every key has room and the
# send is recorded in all of them, or the answer is how many milliseconds to wait. Each key has
# three arguments: the sends that it allows, those that this sender may fill, and the milliseconds.
_RESERVE = """
local time = redis.call('TIME')
local now, wait = time[1] * 1000 + math.floor(time[2] / 1000), 0
for i, key in ipairs(KEYS) do
  local oldest = redis.call('LINDEX', key, ARGV[3 * i - 1] - 1)
  if oldest then wait = math.max(wait, oldest + ARGV[3 * i] - now) end
end
if wait > 0 then return wait end
for i, key in ipairs(KEYS) do
  redis.call('LPUSH', key, now)
  redis.call('LTRIM', key, 0, ARGV[3 * i - 2] - 1)
  redis.call('PEXPIRE', key, ARGV[3 * i])
end
return 0
"""
_MARGIN = 1.05  # for sends that reach Telegram closer together than they left


class Limit(NamedTuple):
    """At most `sends` by `who` in any `seconds`."""

    who: str
    sends: float
    seconds: float
    share: float = 1
    """A sender of low priority waits while more than this share of the sends is used."""


class SendLimiter:
    def __init__(self, redis: Client) -> None:
        self._reserve = redis.register_script(_RESERVE)

    async def wait(self, *limits: Limit) -> None:
        """Return once one more send is within every limit, having counted it."""
        names = [f"{keys.SEND_TIMES}{keys.digest(limit.who)}/{limit.seconds}" for limit in limits]
        windows = []
        for _, count, seconds, share in limits:
            whole = max(int(count), 1)
            millis = max(round(1000 * _MARGIN * seconds * whole / count), 1)
            windows += [whole, max(round(whole * share), 1), millis]
        while milliseconds := await self._reserve(names, windows):
            await asyncio.sleep(milliseconds / 1000)
