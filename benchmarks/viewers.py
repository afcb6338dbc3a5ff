"""`crosstalk web` with many viewers: how long a line takes to reach the last of its viewers.

The host plays Peng. The viewers are event streams in this process, which is also told by Redis when
each turn is committed. Run it with `python -m benchmarks.viewers`.
"""

import asyncio
import json
import secrets
import tempfile
import time
from argparse import ArgumentParser
from collections import defaultdict
from contextlib import AsyncExitStack
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from typing import Any

from aiohttp import ClientSession, ClientTimeout, CookieJar
from redis.asyncio import Redis

from benchmarks import report
from bot.store import keys
from tests.support.processes import MARKOV, RedisServer, Service, free_port, until

REPLIES = ("是吗？", "后来呢？", "这是怎么回事？", "没听说过！", "您接着说。")
_PAUSE_SECONDS = 0.35  # keeps the host within the rate limit


class Audience:
    def __init__(self, root: str, stack: AsyncExitStack) -> None:
        self._root, self._stack = root, stack
        self.latest: dict[str, Any] = {}
        self.arrivals: dict[str, list[float]] = defaultdict(list)
        """For each line, when each viewer first had it."""
        self.commits: list[float] = []

    async def enter(self, path: str = "") -> ClientSession:
        session = ClientSession(self._root, cookie_jar=CookieJar(unsafe=True))
        await self._stack.enter_async_context(session)
        async with session.get(path or "/", raise_for_status=True):
            self._stack.callback(asyncio.create_task(self._watch(session, path)).cancel)
        return session

    async def move(self, host: ClientSession, kind: str, text: str = "") -> None:
        move = {"id": secrets.token_hex(8), "kind": kind, "text": text}
        async with host.post("/moves", json=move, headers={"Origin": self._root}) as response:
            response.raise_for_status()

    async def hear_commits(self, url: str) -> None:
        redis = await self._stack.enter_async_context(Redis.from_url(url))
        channel = await self._stack.enter_async_context(redis.pubsub())
        await channel.psubscribe(
            **{keys.ROOM_CHANGED + "*": lambda _: self.commits.append(time.monotonic())}
        )
        self._stack.callback(asyncio.create_task(channel.run()).cancel)

    @property
    def last_line(self) -> str:
        lines = self.latest.get("room", {}).get("lines")
        return lines[-1]["key"] if lines else ""

    async def reached(self, viewers: int, after: str = "") -> list[float]:
        await until(lambda: self.last_line != after)
        await until(lambda: len(self.arrivals[self.last_line]) == viewers)
        return self.arrivals[self.last_line]

    async def _watch(self, session: ClientSession, path: str) -> None:
        name, seen = "", ""
        async with session.get(f"{path}/events", timeout=ClientTimeout()) as response:
            async for line in response.content:
                field, _, value = line.decode().strip().partition(": ")
                if field == "event":
                    name = value
                elif field == "data" and not path:
                    self.latest[name] = json.loads(value)
                elif field == "data" and name == "room":
                    key = json.loads(value)["lines"][-1]["key"]
                    if key != seen:
                        self.arrivals[seen := key].append(time.monotonic())


async def measure(viewers: int, turns: int, settings: dict[str, Any]) -> dict[str, float]:
    async with AsyncExitStack() as stack:
        folder, port = Path(stack.enter_context(tempfile.TemporaryDirectory())), free_port()
        redis = RedisServer(folder / "redis")
        stack.callback(redis.kill)
        service = Service(folder, settings, ("web", "--port", str(port)), REDIS_URL=redis.url)
        stack.push_async_callback(service.stop)
        await until(lambda: service.ready)

        audience = Audience(f"http://127.0.0.1:{port}", stack)
        await audience.hear_commits(redis.url)
        host = await audience.enter()
        await audience.move(host, "take", "peng")
        await audience.move(host, "stage")
        await until(lambda: audience.latest.get("invite", {}).get("path"))
        for _ in range(viewers):
            await audience.enter(audience.latest["invite"]["path"])
        await audience.reached(viewers)

        times: dict[str, list[float]] = defaultdict(list)
        moves = [*(("say", reply) for reply in REPLIES), ("topic", "")]  # so that no curtain falls
        for kind, text in islice(cycle(moves), turns):
            await asyncio.sleep(_PAUSE_SECONDS)
            audience.commits.clear()
            before, sent = audience.last_line, time.monotonic()
            await audience.move(host, kind, text)
            last = max(await audience.reached(viewers, before))
            times["commit to the last viewer"].append(last - audience.commits[0])
            times["host's send to the last viewer, with the bot's answer"].append(last - sent)
    figures = {}
    for span, seconds in times.items():
        figures[f"{viewers} viewers, {span}, median ms"] = 1000 * median(seconds)
        figures[f"{viewers} viewers, {span}, longest ms"] = 1000 * max(seconds)
    return figures


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--viewers", type=int, default=200)
    parser.add_argument("--turns", type=int, default=40)
    parser.add_argument("--no-models", action="store_true", help="a Markov chain, no classifier")
    given = parser.parse_args()
    settings = MARKOV if given.no_models else {}
    report.show(asyncio.run(measure(given.viewers, given.turns, settings)))


if __name__ == "__main__":
    main()
