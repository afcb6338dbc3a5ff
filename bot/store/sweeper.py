"""Erases chats that have passed their retention, and takes what was erased off the disk."""

import asyncio
import json
import logging
import time
from contextlib import suppress

from redis import RedisError, ResponseError

from bot.store import keys
from bot.store.client import Client, scan
from bot.store.erasure import ERASED, Eraser

_SWEEP_SECONDS = 1200
_CHECK_SECONDS = 0.5
_REST = 10  # times as long as a rewrite took, before the next

# Keys: the chat's rooms and inbox. Arguments: when it was last used, and commands as JSON.
_EXPIRE = """
if redis.call('HGET', KEYS[1], 'used') ~= ARGV[1] or redis.call('EXISTS', KEYS[2]) == 1 then
  return 0
end
for _, command in ipairs(cjson.decode(ARGV[2])) do redis.pcall(unpack(command)) end
return 1
"""

log = logging.getLogger(__name__)


class Sweeper:
    def __init__(self, redis: Client, eraser: Eraser, retention_days: float | None) -> None:
        self._redis, self._eraser = redis, eraser
        self._retention = (retention_days or 0) * 86400
        self._expire = redis.register_script(_EXPIRE)
        self._expired_keys = 0

    async def run(self) -> None:
        next_sweep = 0.0
        while True:
            started = time.monotonic()
            with suppress(RedisError):  # the worker reports an outage
                if self._retention and started >= next_sweep:
                    await self.expire()
                    next_sweep = started + min(self._retention / 2, _SWEEP_SECONDS)
                await self.clean_disk()
            await asyncio.sleep(min(max(_REST * (time.monotonic() - started), _CHECK_SECONDS), 60))

    async def expire(self) -> None:
        names, read = await scan(self._redis, keys.ROOMS), self._redis.pipeline(transaction=False)
        for key in names:
            read.hget(key, "used")
        uses, limit = zip(names, await read.execute(), strict=True), time.time() - self._retention
        old = {keys.chat_of(key): used for key, used in uses if used and float(used) < limit}
        for chat, commands in (await self._eraser.chats(old) if old else {}).items():
            names = [keys.ROOMS + chat, keys.INBOX + chat]
            await self._expire(names, [old[chat], json.dumps(commands)])
        with suppress(ResponseError):  # ratings and notes expire by themselves
            if (count := (await self._redis.info("stats"))["expired_keys"]) != self._expired_keys:
                await self._redis.execute_command(*ERASED)
                self._expired_keys = count

    async def clean_disk(self) -> None:
        """Erased text lives on in the append-only file and the snapshot until they are redone."""
        erasures, cleaned = await self._redis.hmget(keys.META, "erasures", "cleaned")
        if erasures == cleaned:
            return
        try:
            if (await self._settled()).get("aof_enabled"):
                await self._redis.bgrewriteaof()
                if (await self._settled()).get("aof_last_bgrewrite_status") != "ok":
                    log.error("Redis could not rewrite its files, so they still hold erased data.")
                    await asyncio.sleep(60)
                    return
            if (await self._redis.config_get("save")).get("save"):
                await self._redis.bgsave()
                await self._settled()
        except ResponseError as error:
            if "in progress" in str(error):  # another worker's, which may have begun too early
                return
            log.warning("This Redis will not rewrite its files on request; they keep erased data.")
        await self._redis.hset(keys.META, "cleaned", erasures)

    async def _settled(self) -> dict[str, object]:
        running = ("aof_rewrite_in_progress", "aof_rewrite_scheduled", "rdb_bgsave_in_progress")
        while any(map((state := await self._redis.info("persistence")).get, running)):
            await asyncio.sleep(0.05)
        return dict(state)
