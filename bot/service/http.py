"""Serves an aiohttp application for the length of a `with` block, and the health endpoints."""

import asyncio
import logging
import signal
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager

from aiohttp import web
from prometheus_client import generate_latest
from redis import RedisError

from bot.config import Health
from bot.service.metrics import Metrics
from bot.store.chat_queue import ChatQueue
from models.errors import CrosstalkError

log = logging.getLogger(__name__)


def interrupt_on_signal() -> None:
    """For start-up, which may block on a download and has no turn to finish."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.default_int_handler)


def stop_on_signal() -> asyncio.Event:
    stopping = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stopping.set)
    return stopping


@asynccontextmanager
async def listening(app: web.Application, host: str, port: int) -> AsyncIterator[int]:
    """Yields the port, which the system chooses when given 0."""
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1, handler_cancellation=True)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise CrosstalkError(
                f"Cannot listen on {host}:{port}: it is in use, or not this machine's address."
            ) from error
        yield runner.addresses[0][1]
    finally:
        await runner.cleanup()


async def serve_health(
    stack: AsyncExitStack, app: Callable[[], web.Application], where: Health
) -> None:
    try:
        port = await stack.enter_async_context(listening(app(), where.host, where.port))
    except CrosstalkError:  # most likely another worker on this machine has the port
        port = await stack.enter_async_context(listening(app(), where.host, 0))
    log.info("Health and metrics are at http://%s:%d/health and /metrics.", where.host, port)


def health_app(queue: ChatQueue, metrics: Metrics, problem: Callable[[], str]) -> web.Application:
    """`problem` returns whatever is wrong with the platform, or an empty string."""

    async def check() -> str:
        try:
            metrics.busy.set(await asyncio.wait_for(queue.busy(), 2))
        except (RedisError, TimeoutError):
            return "Redis is not answering"
        return problem()

    async def health(_: web.Request) -> web.Response:
        found = await check()
        return web.Response(text=f"{found or 'ok'}\n", status=503 if found else 200)

    async def scrape(_: web.Request) -> web.Response:
        await check()
        return web.Response(body=generate_latest(metrics.registry), content_type="text/plain")

    app = web.Application()
    app.add_routes([web.get("/health", health), web.get("/metrics", scrape)])
    return app
