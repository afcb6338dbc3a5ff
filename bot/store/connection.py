"""Connects to the operator's Redis, or to a private one."""

import asyncio
import logging
import os
import secrets
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from redis import RedisError
from redis.asyncio import BlockingConnectionPool, Redis

from bot.config import home
from bot.store import keys
from bot.store.client import Client
from bot.store.migration import migrate
from bot.store.private import PrivateRedis
from models.errors import CrosstalkError

FORMAT = 2

log = logging.getLogger(__name__)


@asynccontextmanager
async def connect() -> AsyncIterator[Client]:
    async with AsyncExitStack() as stack:
        url = os.environ.get("REDIS_URL", "").strip()
        if not url:
            private = stack.enter_context(PrivateRedis(home()))
            url = private.url
            stack.callback(asyncio.create_task(_keep_alive(private)).cancel)
        try:
            pool = BlockingConnectionPool.from_url(
                url, decode_responses=True, socket_timeout=10, socket_connect_timeout=5, protocol=2
            )
        except ValueError as error:
            raise CrosstalkError("REDIS_URL should look like redis://localhost:6379/0.") from error
        client: Client = await stack.enter_async_context(Redis.from_pool(pool))
        try:
            await client.hsetnx(keys.META, "format", FORMAT)
            await client.hsetnx(keys.META, "secret", secrets.token_hex(32))
            found = int(await client.hget(keys.META, "format"))
        except RedisError as error:
            raise CrosstalkError(
                f"Cannot reach Redis at REDIS_URL ({type(error).__name__}): start it, correct the "
                "address, or unset REDIS_URL to use a private one."
            ) from error
        if found > FORMAT:
            raise CrosstalkError("The data in Redis is from a newer release: upgrade.")
        if found < FORMAT:
            await _upgrade(client)
        yield client


async def _upgrade(client: Client) -> None:
    """The lock is renewed as long as its holder lives, so that a crash does not leave it held."""
    async with client.lock(keys.MIGRATING, timeout=10) as lock:
        if int(await client.hget(keys.META, "format")) < FORMAT:
            log.info("Upgrading the data in Redis to format %d.", FORMAT)
            migrating = asyncio.create_task(migrate(client))
            while (await asyncio.wait([migrating], timeout=2))[1]:
                await lock.reacquire()
            migrating.result()
            await client.hset(keys.META, "format", FORMAT)


async def _keep_alive(private: PrivateRedis) -> None:
    while True:
        await asyncio.sleep(2)
        try:
            await asyncio.to_thread(private.revive)
        except CrosstalkError as error:
            log.error("%s", error)
