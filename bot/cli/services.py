"""The commands that use Redis: serve, web, backup and restore."""

import asyncio
import sys
from argparse import Namespace
from collections.abc import Awaitable, Callable
from pathlib import Path

from bot.cli.settings import configured
from bot.store import backup as backups
from bot.store.connection import Client, connect


def serve(arguments: Namespace) -> None:
    from bot.telegram.serve import serve

    asyncio.run(serve(configured(arguments), arguments.drop_webhook))


def backup(arguments: Namespace) -> None:
    print(f"Saved {_copy(backups.back_up, arguments.file)} keys.", file=sys.stderr)


def restore(arguments: Namespace) -> None:
    print(f"Restored {_copy(backups.restore, arguments.file)} keys.", file=sys.stderr)


def _copy(action: Callable[[Client, Path], Awaitable[int]], file: Path) -> int:
    async def run() -> int:
        async with connect() as redis:
            return await action(redis, file)

    return asyncio.run(run())
