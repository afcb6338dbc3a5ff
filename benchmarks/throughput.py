"""Updates a second beside a plain echo bot, and Redis memory for each chat.

python -m benchmarks.throughput
"""

import asyncio
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

from benchmarks.faults import line
from benchmarks.report import show
from benchmarks.running import running_bot
from tests.support.botapi import TOKEN, BotApi
from tests.support.processes import MARKOV, environment, until

FAR_MILLISECONDS = 50


def _sent(api: BotApi, count: int) -> bool:
    return len(api.calls["sendMessage"]) >= count


async def rate(api: BotApi, chats: range, each: int) -> float:
    """Each chat speaks again once it is answered, or its lines would get one answer in all."""
    before, started = len(api.calls["sendMessage"]), time.monotonic()
    for number in range(each):
        for chat in chats:
            api.say(chat, line(chat, number))
        await until(partial(_sent, api, before + len(chats) * (number + 1)), 600)
    return len(chats) * each / (time.monotonic() - started)


async def both_rates(api: BotApi, name: str) -> dict[str, float]:
    await rate(api, range(1, 3), 1)  # waits for start-up
    figures = {f"{name}, updates a second": await rate(api, range(100, 300), 10)}
    api.delay = FAR_MILLISECONDS / 1000
    figures[f"{name}, with {FAR_MILLISECONDS} ms to Telegram"] = await rate(api, range(300, 400), 3)
    api.delay = 0
    return figures


async def main() -> None:
    async with BotApi().running() as api:
        variables = environment(Path(), TELEGRAM_API_URL=api.url, TELEGRAM_BOT_TOKEN=TOKEN)
        with subprocess.Popen([sys.executable, "-m", "benchmarks.echo"], env=variables) as echo:
            try:
                show(await both_rates(api, "echo bot"))
            finally:
                echo.kill()
    async with running_bot(MARKOV) as (api, redis):
        show(await both_rates(api, "crosstalk"))
        for label, chats, each in (
            ("1 turn", range(10_000, 12_000), 1),
            ("20 turns", range(500, 550), 20),
        ):
            await asyncio.sleep(4)  # the send windows expire
            before = (await redis.info("memory"))["used_memory"]
            await rate(api, chats, each)
            await asyncio.sleep(4)
            grown = (await redis.info("memory"))["used_memory"] - before
            show({f"Redis bytes a chat, {len(chats)} chats of {label}": grown // len(chats)})


if __name__ == "__main__":
    asyncio.run(main())
