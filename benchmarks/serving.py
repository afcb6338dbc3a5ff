"""`crosstalk serve` with default settings, from an update going in to its message coming out."""

import asyncio
import re
import tempfile
import time
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles

from benchmarks.sheets import stories
from tests.support.botapi import BotApi
from tests.support.processes import NO_SEND_LIMITS, Service, until

# Not the chat between stories, which may ask to swap parts.
LINES = [
    text
    for story in stories(Path(__file__).parent / "data" / "peng-test.txt")
    for kind, text in story
    if kind not in ("heckle", "chat")
]


class Run:
    def __init__(self, api: BotApi) -> None:
        self._api = api
        self._lines: Iterator[str] = cycle(LINES)

    async def turn(self, chat: int, text: str = "") -> float:
        sent, started = self._api.sent[chat], time.monotonic()
        count = len(sent)
        self._api.say(chat, text or next(self._lines))
        await until(lambda: len(sent) > count)
        return float(sent[count]["at"] - started) * 1000

    async def show(self, chat: int, turns: int) -> list[float]:
        return [await self.turn(chat) for _ in range(turns)]


async def measure() -> dict[str, float]:
    figures = {}
    with tempfile.TemporaryDirectory() as folder:
        async with BotApi().running() as api:
            run = Run(api)
            bot = Service(Path(folder), {"telegram": NO_SEND_LIMITS}, TELEGRAM_API_URL=api.url)
            try:
                figures["start to first reply, ms"] = await run.turn(1)
                for chat in (2, *range(100, 132)):
                    await run.turn(chat, "/dou")
                show = await run.show(2, 40)
                figures["/transcript at 40 turns, ms"] = await run.turn(2, "/transcript")
                show += await run.show(2, 380)
                figures["/transcript at 420 turns, ms"] = await run.turn(2, "/transcript")
                figures["whole reply, median ms"] = median(show)
                figures["whole reply, p95 ms"] = quantiles(show, n=20)[-1]
                figures["turns 380-420 against 10-50"] = median(show[380:]) / median(show[10:50])
                figures["one chat, replies a second"] = 1000 * len(show) / sum(show)
                figures["/script, ms"] = await run.turn(3, "/script 减肥")

                started = time.monotonic()
                shows = await asyncio.gather(*(run.show(100 + chat, 10) for chat in range(32)))
                figures["32 chats, replies a second"] = 320 / (time.monotonic() - started)
                figures["32 chats, median wait ms"] = median(ms for show in shows for ms in show)
                figures["32 chats, longest wait ms"] = max(map(max, shows))

                for first in range(1000, 2000, 50):
                    await asyncio.gather(*(run.turn(chat) for chat in range(first, first + 50)))
                status = Path(f"/proc/{bot.process.pid}/status").read_text()
                peak = re.findall(r"VmHWM:\s+(\d+)", status)[0]
                figures["peak memory with 1,000 chats, MB"] = int(peak) / 1024
            finally:
                await bot.stop()
    return figures
