"""Runs `crosstalk serve`."""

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

from bot.chat.command_table import CommandTable
from bot.config import Config
from bot.platforms.telegram import updates
from bot.platforms.telegram.client import client, sign_in
from bot.platforms.telegram.intake import Intake
from bot.platforms.telegram.platform import TelegramPlatform, backoff, pause_for
from bot.platforms.telegram.references import References
from bot.service.http import (
    interrupt_on_signal,
    listening,
)
from bot.service.wiring import Runtime
from bot.store.connection import connect
from bot.store.send_limiter import SendLimiter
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
        runtime = await Runtime.load(config, redis, updates.platform_name(bot.bot))
        stopping, references = runtime.stopping, References(redis, config.shows.retention_days)
        platform = TelegramPlatform(bot, runtime, SendLimiter(redis), references)
        handler = runtime.handler(platform)
        intake = Intake(bot, runtime, runtime.receiver(handler), platform, references)
        await runtime.serve_health(stack, intake.problem)

        async def take_updates() -> None:
            if secret:
                url, kinds = settings.webhook_url, updates.ALLOWED
                async with listening(
                    intake.webhook(secret), settings.webhook_host, settings.webhook_port
                ):
                    # One connection, or a chat's updates could overtake each other on the way.
                    await _until_accepted(
                        lambda: bot.set_webhook(url, None, 1, kinds, secret_token=secret)
                    )
                    await stopping.wait()
            else:
                if drop_webhook:
                    await _until_accepted(bot.delete_webhook)
                await intake.poll_when_leader()

        platform.spawn(_register_menu(bot, runtime.dispatcher.commands))
        taking = asyncio.create_task(take_updates())
        taking.add_done_callback(lambda _: stopping.set())
        log.info("On stage as @%s.", bot.username)
        working = asyncio.create_task(runtime.work(handler))
        working.add_done_callback(lambda _: stopping.set())
        await stopping.wait()
        taking.cancel()
        with suppress(RedisError):
            await runtime.queue.stop_leading()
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


async def _register_menu(bot: Bot, commands: CommandTable) -> None:
    await bot.set_my_commands(list(commands.menu("en").items()))
    await bot.set_my_commands(list(commands.menu("zh").items()), language_code="zh")


async def _until_accepted(call: Callable[[], Awaitable[object]]) -> None:
    for failures in count():
        try:
            await call()
        except BadRequest as error:
            raise CrosstalkError(f"Telegram refused the webhook: {error.message}.") from None
        except TelegramError as error:
            await asyncio.sleep(pause_for(error, failures))
        else:
            return
