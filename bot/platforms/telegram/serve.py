"""Wires the Telegram stage together and runs it."""

import asyncio
import logging
import os
import re
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from itertools import count

from redis import RedisError
from telegram import Bot
from telegram.error import BadRequest, TelegramError

from bot.chat.dispatcher import Dispatcher
from bot.chat.messages import menu
from bot.config import Config
from bot.platforms.telegram import updates
from bot.platforms.telegram.client import client, sign_in
from bot.platforms.telegram.intake import Intake
from bot.platforms.telegram.stage import TelegramStage, backoff, pause_for
from bot.service.handler import Handler
from bot.service.http import (
    health_app,
    interrupt_on_signal,
    listening,
    serve_health,
    stop_on_signal,
)
from bot.service.metrics import Metrics
from bot.service.worker import Worker
from bot.store.connection import connect
from bot.store.lanes import Lanes
from bot.store.pace import Pace
from bot.store.rooms import Rooms
from models.errors import CrosstalkError

log = logging.getLogger(__name__)


async def serve(config: Config, drop_webhook: bool = False) -> None:
    settings = config.telegram
    secret = _webhook_secret() if settings.webhook_url else ""
    interrupt_on_signal()
    async with AsyncExitStack() as stack:
        bot = await stack.enter_async_context(client())
        redis = await stack.enter_async_context(connect())
        for failures in count():
            if await sign_in(bot):
                break
            log.warning("Cannot reach Telegram; trying again. Is TELEGRAM_PROXY needed?")
            await asyncio.sleep(backoff(failures))
        dispatcher = Dispatcher(config)
        stopping = stop_on_signal()
        lanes, metrics = Lanes(redis, updates.stage_name(bot.bot)), Metrics()
        stage = TelegramStage(bot, settings, lanes, Pace(redis), metrics)
        rooms = await Rooms.open(redis, config.shows.retention_days)
        intake = Intake(bot, lanes, stage, dispatcher.resources)
        await serve_health(stack, lambda: health_app(lanes, metrics, intake.trouble), config.health)

        async def take_updates() -> None:
            if secret:
                url, kinds = settings.webhook_url, updates.ALLOWED
                async with listening(
                    intake.webhook(secret), settings.webhook_host, settings.webhook_port
                ):
                    # One connection, or a chat's updates could overtake each other on the way.
                    await _insist(lambda: bot.set_webhook(url, None, 1, kinds, secret_token=secret))
                    await stopping.wait()
            else:
                if drop_webhook:
                    await _insist(bot.delete_webhook)
                await intake.poll_when_leader()

        stage.errand(_register_menu(bot))
        taking = asyncio.create_task(take_updates())
        taking.add_done_callback(lambda _: stopping.set())
        log.info("On stage as @%s.", bot.username)
        working = asyncio.create_task(
            Worker(lanes, Handler(dispatcher, rooms, stage, metrics), stopping).run()
        )
        working.add_done_callback(lambda _: stopping.set())
        await stopping.wait()
        taking.cancel()
        with suppress(RedisError):
            await lanes.resign()
        await working
        with suppress(asyncio.CancelledError):
            await taking


def _webhook_secret() -> str:
    secret = os.environ.get("TELEGRAM_WEBHOOK_SECRET", "").strip()
    if not re.fullmatch(r"[\w-]{16,256}", secret, re.ASCII):
        raise CrosstalkError(
            "A webhook needs TELEGRAM_WEBHOOK_SECRET: 16 to 256 letters, digits, _ or -."
        )
    return secret


async def _register_menu(bot: Bot) -> None:
    await bot.set_my_commands(list(menu("en").items()))
    await bot.set_my_commands(list(menu("zh").items()), language_code="zh")


async def _insist(call: Callable[[], Awaitable[object]]) -> None:
    for failures in count():
        try:
            await call()
        except BadRequest as error:
            raise CrosstalkError(f"Telegram refused the webhook: {error.message}.") from None
        except TelegramError as error:
            await asyncio.sleep(pause_for(error, failures))
        else:
            return
