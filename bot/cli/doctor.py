"""`crosstalk doctor`: checks each thing that the bot needs, and names the fix."""

import asyncio
import os
import time
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from random import Random

from redis import ResponseError

from bot.chat.dispatcher import Dispatcher
from bot.chat.events import Event
from bot.chat.room import Room
from bot.chat.show import Line, Show
from bot.cli.failure import sentence
from bot.cli.settings import configured
from bot.config import Config
from bot.platforms.telegram.client import client, sign_in
from bot.plays.crosstalk.author import Author
from bot.service.logs import redact
from bot.store.connection import connect
from models.errors import CrosstalkError, ModelError
from models.generator import Brief, Served

_LINE, _TOPIC = "我最近在学做饭。", "修自行车"

Check = tuple[str, Callable[[], str]]


def doctor(arguments: Namespace) -> int:
    failures = 0
    for name, check in _checks(arguments):
        try:
            print(f"ok    {name}: {check()}", flush=True)
        except Exception as error:
            if os.environ.get("CROSSTALK_TRACEBACK") and not isinstance(error, CrosstalkError):
                raise
            print(f"FAIL  {name}: {sentence(error)}", flush=True)
            failures += 1
    return int(failures > 0)


def _checks(arguments: Namespace) -> Iterator[Check]:
    """Each is run before the next is made, so it can use what an earlier one found."""
    config = Config()
    author: Author | None = None
    blocked: list[str] = []

    def settings() -> str:
        nonlocal config
        config = configured(arguments)
        return "valid"

    def model() -> str:
        nonlocal author
        dispatcher = Dispatcher(config)
        performer = dispatcher.resources.performer()
        line = _large_line(dispatcher) if performer.improviser.writer else _line(dispatcher)
        author = performer.author
        blocked.extend(dispatcher.resources.blocked_beats())
        return f"{redact(config.generator)} answers {line}"

    yield "config", settings
    yield "redis", lambda: asyncio.run(_redis())
    yield "model", model
    if blocked:
        yield "routines", partial(_refuse, blocked)
    if author:
        yield "routine", partial(_routine, author)
    yield "telegram", lambda: asyncio.run(_telegram())


def _refuse(faults: list[str]) -> str:
    raise CrosstalkError(" ".join(faults))


async def _redis() -> str:
    async with connect() as redis:
        version = (await redis.info("server"))["redis_version"]
        if tuple(map(int, version.split(".")[:2])) < (6, 2):
            raise CrosstalkError(f"Redis {version} is too old: upgrade to 6.2 or later.")
        with suppress(ResponseError):  # hosted servers hide their settings
            if (await redis.config_get("appendonly")).get("appendonly") == "no":
                return f"Redis {version}, but a crash would lose shows: set `appendonly yes`"
        return f"Redis {version}"


def _line(dispatcher: Dispatcher) -> str:
    outcome = dispatcher.handle(Room(), Event(kind="say", text=_LINE))
    if not any(candidate.source == "model" for candidate in outcome.candidates):
        raise CrosstalkError("The generator wrote no Chinese line: check the `generator` setting.")
    return f"“{outcome.replies[0].lines[0].text}”"


def _large_line(dispatcher: Dispatcher) -> str:
    """With nothing to fall back on."""
    performer = dispatcher.resources.performer(scripted=False)
    with _timed():
        if isinstance(server := performer.improviser.generator, Served):
            server.warm()
    with _timed() as seconds:
        show = Show(lines=[Line(role="dou", text=_LINE)])
        performed = performer.speak(show, "peng", Random(), everyday=False)
        if performed.line.source != "model":
            why = ", ".join(performed.line.dropped) or "it wrote no Chinese line"
            raise performed.turn.failure or ModelError("no line that could be said", why)
    return f"“{performed.line.text}” in {seconds()}"


def _routine(author: Author) -> str:
    with _timed() as seconds:
        routine = author.write(Brief(_TOPIC), Random())
    return f"wrote 《{routine.title}》, {len(routine.beats)} beats, in {seconds()}"


@contextmanager
def _timed() -> Iterator[Callable[[], str]]:
    """Gives the time so far, and adds it to a model's failure."""
    started = time.monotonic()

    def seconds() -> str:
        return f"{time.monotonic() - started:.1f} s"

    try:
        yield seconds
    except ModelError as error:
        raise CrosstalkError(f"{error} That took {seconds()}.") from error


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
