"""The commands that use Redis: serve, web, backup and restore."""

import asyncio
import sys
from argparse import Namespace
from collections.abc import Awaitable, Callable
from pathlib import Path

from bot.cli.settings import configured
from bot.store import backup as backups
from bot.store.client import Client
from bot.store.connection import connect
from models.errors import CrosstalkError


def serve(arguments: Namespace) -> None:
    from bot.platforms.telegram.serve import serve

    asyncio.run(serve(configured(arguments), arguments.drop_webhook))


def web(arguments: Namespace) -> None:
    from bot.platforms.web.serve import serve

    config = configured(arguments)
    port = config.web.port if arguments.port is None else arguments.port
    if not 0 <= port <= 65535:
        raise CrosstalkError("--port should be from 0 to 65535.")
    where = config.web.model_copy(update={"host": arguments.host or config.web.host, "port": port})
    asyncio.run(serve(config.model_copy(update={"web": where})))


def backup(arguments: Namespace) -> None:
    print(f"Saved {_copy(backups.back_up, arguments.file)} keys.", file=sys.stderr)


def restore(arguments: Namespace) -> None:
    print(f"Restored {_copy(backups.restore, arguments.file)} keys.", file=sys.stderr)


def _copy(action: Callable[[Client, Path], Awaitable[int]], file: Path) -> int:
    async def run() -> int:
        async with connect() as redis:
            return await action(redis, file)

    return asyncio.run(run())
