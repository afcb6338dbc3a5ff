"""The connection to the Bot API."""

import os
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from telegram import Bot
from telegram.error import InvalidToken, TelegramError
from telegram.request import HTTPXRequest

from models.errors import CrosstalkError

REJECTED = "Telegram rejected TELEGRAM_BOT_TOKEN: copy it again from @BotFather."


def token() -> str:
    value = os.environ.get("TELEGRAM_BOT_TOKEN", "").strip().strip("\"'")
    if not value:
        raise CrosstalkError("TELEGRAM_BOT_TOKEN is not set: get a token from @BotFather.")
    if not re.fullmatch(r"[\w:-]+", value, re.ASCII):
        raise CrosstalkError("TELEGRAM_BOT_TOKEN is not a token: copy it again from @BotFather.")
    return value


@asynccontextmanager
async def client() -> AsyncIterator[Bot]:
    """Not yet signed in. Polls and sends share one pool, and so one proxy."""
    root = os.environ.get("TELEGRAM_API_URL", "").strip().rstrip("/") or "https://api.telegram.org"
    if not root.startswith(("http://", "https://")):
        raise CrosstalkError("TELEGRAM_API_URL should start with http:// or https://.")
    try:
        request = HTTPXRequest(
            connection_pool_size=32,
            read_timeout=15,
            pool_timeout=60,
            proxy=os.environ.get("TELEGRAM_PROXY") or None,
        )
    except ValueError as error:
        raise CrosstalkError("The proxy should be an http:// or socks5:// address.") from error
    async with request:
        yield Bot(token(), f"{root}/bot", f"{root}/file/bot", request, get_updates_request=request)


async def sign_in(bot: Bot) -> bool:
    """False when Telegram cannot be reached just now."""
    try:
        await bot.get_me()
    except InvalidToken:
        raise CrosstalkError(REJECTED) from None
    except TelegramError:
        return False
    return True
