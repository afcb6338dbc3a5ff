"""`crosstalk serve` with a model server."""

import re

import aiohttp

from tests.support.browser import WITHOUT_NETWORK
from tests.support.processes import until
from tests.support.providers import LINE, refusal

CHATS = range(1, 101)


async def test_a_hundred_chats_wait_at_once_and_sigterm_waits_for_none(server, start_bot, api):
    config = {"generator": server.url, "generator_timeout_seconds": 600}
    bot = await start_bot(config, program=WITHOUT_NETWORK, CROSSTALK_API_KEY="hunter2")
    server.loaded.clear()
    for chat in CHATS:
        api.say(chat, "我那车哪儿都响。")
    await until(lambda: len(server.requests) == len(CHATS))
    server.loaded.set()
    await until(lambda: all(api.sent[chat] for chat in CHATS))
    assert all(LINE in api.sent[chat][0]["text"] for chat in CHATS)

    server.answers = [refusal("hunter2 may not say 铃铛", 401)]
    api.say(1, "就铃铛不响。")
    await until(lambda: len(api.sent[1]) == 2)
    metrics = re.search(r"(http\S+)/health", bot.log)[1] + "/metrics"
    async with aiohttp.ClientSession() as http, http.get(metrics) as response:
        assert 'crosstalk_lines_total{source="stand-in"} 1.0' in await response.text()

    server.trickles = True
    api.say(2, "就铃铛不响。")
    await until(lambda: server.waiting)
    assert (await bot.stop(), len(api.sent[2])) == (0, 2)
    assert "HTTP 401" in bot.log
    assert not re.search("hunter2|铃铛|Traceback", bot.log)
