"""Bytes added to Redis's append-only file by a line and by a cheer, early and late in a show.

python -m benchmarks.writes
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

from benchmarks.report import show
from benchmarks.running import running_bot
from bot.chat.show import Line
from bot.store import keys
from bot.store.rooms import Rooms
from tests.support.botapi import ME, BotApi
from tests.support.processes import MARKOV, until
from tests.support.stored import commit

GROUP, DOU = -1, 1
PLATFORM = f"telegram:{ME['id']}"
LINES, MEMBERS = 10, 200


@asynccontextmanager
async def measured(api: BotApi, redis: Any, name: str, events: int) -> AsyncIterator[None]:
    """All that is written counts: queues, leases, send limits and the board too."""
    queue = keys.QueueKeys.of(PLATFORM)
    before = (await redis.info("persistence"))["aof_current_size"]
    yield
    await until(lambda: not api.pending)
    while await redis.exists(queue.busy, queue.timers):
        await asyncio.sleep(0.01)
    written = (await redis.info("persistence"))["aof_current_size"] - before
    show({f"{name}, bytes": written // events})


async def say(api: BotApi, text: str) -> None:
    sent = len(api.sent[GROUP])
    api.say(GROUP, text, DOU)
    await until(lambda: any("👉" in message["text"] for message in api.sent[GROUP][sent:]))


async def lengthen(redis: Any, lines: int) -> None:
    rooms, chat = Rooms(redis), f"{PLATFORM}:{GROUP}"
    room = (before := await rooms.load(chat)).working_copy()
    while room.show and len(room.show.lines) < lines:
        room.show.add(Line(role="dou", text=f"这是第{room.show.numbered}句"))
        room.show.add(Line(role="peng", text=f"回的第{room.show.numbered}句", source="model"))
    await commit(redis, rooms.save(chat, "", before, room))


async def play(api: BotApi, redis: Any) -> None:
    await redis.config_set("auto-aof-rewrite-percentage", 0)
    await say(api, "/dou")
    for length in (0, 1950):
        await lengthen(redis, length)
        await say(api, "/say 咱们接着说")
        async with measured(api, redis, f"a line and its answer, from line {length}", LINES):
            for number in range(LINES):
                await say(api, f"/say 我昨天第{number}回去钓鱼，又是一条也没钓着")
        cheer = api.sent[GROUP][-1]["reply_markup"]["inline_keyboard"][-1][0]["callback_data"]
        async with measured(api, redis, f"a cheer among {MEMBERS}, at line {length}", MEMBERS):
            for member in range(100, 100 + MEMBERS):
                press = api.press(GROUP, cheer, member)["callback_query"]["id"]
                await until(partial(api.answered.get, press))
        async with measured(api, redis, f"a cheer with its own redrawing, at line {length}", 1):
            api.press(GROUP, cheer, 99)


async def main() -> None:
    limits = {**MARKOV["telegram"], "group_messages_a_minute": 200}
    async with running_bot({**MARKOV, "telegram": limits}) as (api, redis):
        await play(api, redis)


if __name__ == "__main__":
    asyncio.run(main())
