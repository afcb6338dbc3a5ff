"""A performer's wait, and a button's, in a group of 500 under Telegram's default limits.

python -m benchmarks.crowd
"""

import asyncio
import time
from collections import deque
from itertools import cycle
from pathlib import Path
from random import Random

import numpy as np
from aiohttp import web

from benchmarks.report import show
from benchmarks.running import running_bot
from benchmarks.sheets import stories
from tests.support.botapi import BotApi, Json, error
from tests.support.processes import until

GROUP, DOU, MEMBERS = -1, 1, range(100, 600)
TURNS, TYPING_SECONDS, FAR_SECONDS = 30, 5, 0.05
STORIES = Path(__file__).with_name("data") / "peng-validation.txt"
TOPICS = ("减肥", "养猫", "学车", "搬家", "相亲")


class GroupLimit:
    """Telegram's twenty messages a minute, which edits count towards."""

    def __init__(self) -> None:
        self._sends: deque[float] = deque(maxlen=20)
        self.refused = 0

    def __call__(self, method: str, _: Json) -> web.Response | None:
        if method in ("sendMessage", "editMessageText"):
            if len(self._sends) == 20 and time.monotonic() - self._sends[0] < 60:
                self.refused += 1
                return error(429, retry_after=5)
            self._sends.append(time.monotonic())
        return None


class Crowd:
    """Over the show each member heckles once and votes once. Half of them cheer each line within
    four seconds, and every tenth line all of them do, within two."""

    def __init__(self, api: BotApi, heckles: list[str]) -> None:
        self._api, self._rng = api, Random(0)
        self.pressed: dict[str, float] = {}
        later, seconds = asyncio.get_running_loop().call_later, TURNS * TYPING_SECONDS
        for member, heckle in zip(MEMBERS, cycle(heckles)):
            later(self._rng.uniform(0, seconds), api.say, GROUP, f"/heckle {heckle}", member)
            vote = f"/vote {self._rng.choice(TOPICS)}"
            later(self._rng.uniform(0, seconds), api.say, GROUP, vote, member)

    def cheer(self, turn: int, message: Json) -> None:
        data = message["reply_markup"]["inline_keyboard"][-1][0]["callback_data"]
        share, seconds = (1, 2) if turn % 10 == 5 else (0.5, 4)
        for member in self._rng.sample(MEMBERS, round(len(MEMBERS) * share)):
            delay = self._rng.uniform(0, seconds)
            asyncio.get_running_loop().call_later(delay, self._press, data, member)

    def _press(self, data: str, member: int) -> None:
        self.pressed[self._api.press(GROUP, data, member)["callback_query"]["id"]] = (
            time.monotonic()
        )


async def answer_to(api: BotApi, text: str) -> tuple[Json, float]:
    started, number = time.monotonic(), api.say(GROUP, text, DOU)["message"]["message_id"]

    def answers() -> list[Json]:
        quoting = (m for m in api.sent[GROUP] if "reply_parameters" in m)
        return [m for m in quoting if m["reply_parameters"]["message_id"] == number]

    await until(answers)
    return answers()[0], time.monotonic() - started


async def perform(api: BotApi) -> dict[str, float]:
    turns = [turn for story in stories(STORIES) for turn in story]
    lines = [text for kind, text in turns if kind not in ("heckle", "chat")]
    api.fault, api.delay = (limit := GroupLimit()), FAR_SECONDS
    await answer_to(api, "/dou")
    crowd, waits = Crowd(api, [text for kind, text in turns if kind == "heckle"]), []
    for turn in range(TURNS):
        message, wait = await answer_to(api, f"/say {lines[turn]}")
        waits.append(wait)
        if "reply_markup" in message:  # the safety policy's answers have no buttons
            crowd.cheer(turn, message)
        # The Dou's next line comes in the thick of every other round of applause.
        await asyncio.sleep(TYPING_SECONDS * (0.3 if turn % 2 else 1.7))
    await asyncio.sleep(TYPING_SECONDS)
    await until(lambda: crowd.pressed.keys() <= api.answered.keys())
    buttons = [api.answered[press] - at for press, at in crowd.pressed.items()]
    return {
        "a performer's wait, median, seconds": float(np.median(waits)),
        "95th percentile": float(np.percentile(waits, 95)),
        "button presses": len(buttons),
        "a button's wait, median, seconds": float(np.median(buttons)),
        "longest": max(buttons),
        "messages sent": len(api.sent[GROUP]),
        "edits of the board": len(api.calls["editMessageText"]),
        "429s": limit.refused,
    }


async def main() -> None:
    async with running_bot({}) as (api, _):
        show(await perform(api))


if __name__ == "__main__":
    asyncio.run(main())
