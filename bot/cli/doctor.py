"""`crosstalk doctor`: checks each thing that the bot needs, and names the fix."""

import asyncio
import os
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress

from redis import ResponseError

from bot.chat.dispatcher import Dispatcher
from bot.chat.events import Event
from bot.chat.room import Room
from bot.cli.failure import sentence
from bot.cli.settings import configured
from bot.config import Config
from bot.platforms.telegram.client import client, sign_in
from bot.service.logs import redact
from bot.store.connection import connect
from models.errors import CrosstalkError
from models.remote import RemoteGenerator


def doctor(arguments: Namespace) -> int:
    config, failures = Config(), 0

    def settings() -> str:
        nonlocal config
        config = configured(arguments)
        return "valid"

    checks: dict[str, Callable[[], str]] = {
        "config": settings,
        "redis": lambda: asyncio.run(_redis()),
        "model": lambda: _model(config),
        "telegram": lambda: asyncio.run(_telegram()),
    }
    for name, check in checks.items():
        try:
            print(f"ok    {name}: {check()}", flush=True)
        except Exception as error:
            if os.environ.get("CROSSTALK_TRACEBACK") and not isinstance(error, CrosstalkError):
                raise
            print(f"FAIL  {name}: {sentence(error)}", flush=True)
            failures += 1
    return int(failures > 0)


async def _redis() -> str:
    async with connect() as redis:
        version = (await redis.info("server"))["redis_version"]
        if tuple(map(int, version.split(".")[:2])) < (6, 2):
            raise CrosstalkError(f"Redis {version} is too old: upgrade to 6.2 or later.")
        with suppress(ResponseError):  # hosted servers hide their settings
            if (await redis.config_get("appendonly")).get("appendonly") == "no":
                return f"Redis {version}, but a crash would lose shows: set `appendonly yes`"
        return f"Redis {version}"


def _model(config: Config) -> str:
    dispatcher = Dispatcher(config)
    if isinstance(server := dispatcher.resources.performer().improviser.generator, RemoteGenerator):
        server.check()
    outcome = dispatcher.handle(Room(), Event(kind="say", text="我最近在学做饭。"))
    if not any(candidate.source == "model" for candidate in outcome.candidates):
        raise CrosstalkError("The generator wrote no Chinese line: check the `generator` setting.")
    return f"{redact(config.generator)} answers “{outcome.replies[0].lines[0].text}”"


async def _telegram() -> str:
    async with client() as bot:
        if not await sign_in(bot):
            raise CrosstalkError("Cannot reach Telegram: check the network, or set TELEGRAM_PROXY.")
        privacy = (
            "off, so it receives every group message (/setprivacy in @BotFather turns it on)"
            if bot.bot.can_read_all_group_messages
            else "on, so in groups it hears commands, replies and buttons"
        )
        inline = "" if bot.bot.supports_inline_queries else "; /setinline would turn on inline mode"
        return f"the token is @{bot.username}'s; privacy mode is {privacy}{inline}"
