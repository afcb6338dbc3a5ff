"""Kills workers and Redis under load, on loopback, and counts what went wrong.

python -m benchmarks.faults
"""

import asyncio
import re
import tempfile
import time
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from random import Random
from typing import Any

from aiohttp import web
from redis import Redis
from redis.asyncio import Redis as AsyncRedis

from benchmarks.report import show
from bot.chat.show import HUMAN
from bot.store import keys
from bot.store.rooms import Rooms
from tests.support.botapi import ME, BotApi, Json, error
from tests.support.processes import MARKOV, RedisServer, Service, until

PLATFORM = f"telegram:{ME['id']}"


@dataclass(frozen=True)
class Load:
    chats: int = 200
    updates: int = 10_000
    workers: int = 3
    kills: int = 50
    redis_restarts: int = 5
    seed: int = 0


def line(chat: int, number: int) -> str:
    return f"{chat}号桌的第{number}道菜来了"


class FaultInjector:
    """Makes the stand-in fail now and then, and deliver old updates again."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self.confirmed: list[Json] = []
        self.counts = {"429s": 0, "5xx": 0, "duplicate updates": 0}

    def __call__(self, method: str, _: Json) -> web.Response | None:
        roll = self._rng.random()
        if roll < 0.02:
            self.counts["5xx"] += 1
            return error(502)
        if roll < 0.03 and method == "sendMessage":
            self.counts["429s"] += 1
            return error(429, retry_after=1)
        if roll < 0.2 and method == "getUpdates" and self.confirmed:
            again = self._rng.choices(self.confirmed, k=5)
            self.counts["duplicate updates"] += len(again)
            return web.json_response({"ok": True, "result": again})
        return None


async def run(load: Load, folder: Path) -> dict[str, float]:
    rng, started = Random(load.seed), time.monotonic()
    server, injector = RedisServer(folder / "redis"), FaultInjector(Random(load.seed))
    each = load.updates // load.chats
    todo = [(chat, n) for n in range(each) for chat in range(1, load.chats + 1)]
    kills = ["worker"] * load.kills + ["redis"] * load.redis_restarts
    rng.shuffle(kills)
    async with BotApi().running() as api:
        api.fault = injector
        workers = [
            Service(folder / f"w{n}", MARKOV, TELEGRAM_API_URL=api.url, REDIS_URL=server.url)
            for n in range(load.workers)
        ]
        try:
            for number, target in enumerate(kills):
                await until(lambda: all(worker.ready for worker in workers) and not api.pending)
                share = todo[
                    len(todo) * number // len(kills) : len(todo) * (number + 1) // len(kills)
                ]
                sent = [api.say(chat, line(chat, n)) for chat, n in share]
                await asyncio.sleep(rng.uniform(0.02, 0.5))  # so that the kill interrupts work
                victim = server if target == "redis" else rng.choice(workers)
                victim.kill()
                victim.start()
                await until(lambda: not api.pending)
                injector.confirmed += sent
            redis: Any = Redis.from_url(server.url, decode_responses=True)
            await until(lambda: not redis.hlen(keys.QueueKeys.of(PLATFORM).busy))
            async with AsyncRedis.from_url(server.url, decode_responses=True) as client:
                figures = await _audit(api, Rooms(client), load.chats, each)
        finally:
            for worker in workers:
                worker.kill()
            server.kill()
    return {**figures, **injector.counts, "seconds": time.monotonic() - started}


async def _audit(api: BotApi, rooms: Rooms, chats: int, each: int) -> dict[str, float]:
    names = ("lines lost", "recorded twice", "chats out of order", "strays", "replies unsent")
    faults = dict.fromkeys((*names, "double sends", "replies"), 0.0)
    for chat in range(1, chats + 1):
        room = await rooms.load(f"{PLATFORM}:{chat}")
        lines = room.show.lines if room.show else []
        wanted = [line(chat, n) for n in range(each)]
        recorded = [said.text for said in lines if said.source == HUMAN]
        replies = [said.text for said in lines if said.source != HUMAN]
        messages = [message["text"] for message in api.sent[chat]]
        once = [text for text, _ in groupby(messages)]  # the bot never says a line twice running
        delivered = [last for text in once if (last := text.splitlines()[-1]) in replies]
        tables = re.findall(r"(\d+)号桌", "\n".join([*recorded, *messages]))
        faults["lines lost"] += len(set(wanted) - set(recorded))
        faults["recorded twice"] += len(recorded) - len(set(recorded))
        faults["chats out of order"] += recorded != wanted or delivered != replies
        faults["strays"] += sum(int(table) != chat for table in tables)
        faults["replies unsent"] += (
            len(replies) - len(delivered) + (lines[-1].source == HUMAN if lines else 1)
        )
        faults["double sends"] += len(messages) - len(once)
        faults["replies"] += len(replies)
    return {**faults, "invalid requests": len(api.invalid)}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        show(asyncio.run(run(Load(), Path(scratch))))
