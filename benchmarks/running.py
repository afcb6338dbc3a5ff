"""One `crosstalk serve` with its own Redis and Bot API stand-in, all on loopback."""

import tempfile
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any

from redis.asyncio import Redis

from tests.support.botapi import BotApi
from tests.support.processes import RedisServer, Service, until


@asynccontextmanager
async def running_bot(config: dict[str, Any]) -> AsyncIterator[tuple[BotApi, Any]]:
    """Yields the stand-in and a Redis client."""
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        stack.callback((server := RedisServer(folder / "redis")).kill)
        api = await stack.enter_async_context(BotApi().running())
        bot = Service(folder / "bot", config, TELEGRAM_API_URL=api.url, REDIS_URL=server.url)
        stack.callback(bot.kill)
        await until(lambda: bot.ready)
        yield (
            api,
            await stack.enter_async_context(Redis.from_url(server.url, decode_responses=True)),
        )
