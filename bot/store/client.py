"""The Redis client, and the commands that are gathered for one atomic step."""

from collections.abc import Sequence
from typing import Any

Client = Any
"""A redis.asyncio.Redis, whose own annotations mix synchronous and asynchronous results."""

RedisCommand = Sequence[str]
Fields = dict[str, str]


async def scan(redis: Client, prefix: str) -> list[str]:
    return sorted({key async for key in redis.scan_iter(prefix + "*", 5000)})
