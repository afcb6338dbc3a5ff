"""A newly registered play, and each kind of reply, through Telegram."""

from tests.support.botapi import error
from tests.support.guessing import LONG_CHOICE, RULES
from tests.support.processes import WITH_GUESSING, until


async def test_a_registered_play_and_every_kind_of_reply(
    redis_server, redis, start_bot, api, telegram
):
    bot = await start_bot(program=WITH_GUESSING, REDIS_URL=redis_server.url)
    await until(lambda: len(api.calls["setMyCommands"]) == 2)
    assert {"command": "guess", "description": "Guess a fruit"} in api.calls["setMyCommands"][0][
        "commands"
    ]

    question = await telegram.ask(1, "/guess")
    assert question["text"] == f"猜猜是什么水果？\n规则 {RULES}"
    tally = await telegram.expect(1, 2)
    assert tally["text"] == "猜了 0 次"
    wrong, right = question["reply_markup"]["inline_keyboard"][0]

    assert await bot.stop() == 0  # the state, the long button and the message's id are all stored
    bot.start()
    api.press(1, wrong["callback_data"])
    await until(lambda: tally["text"] == "猜了 1 次")
    assert await telegram.text(1, "香蕉") == "还不对。"
    assert await telegram.text(1, "/hint") == "· 西瓜"  # its unchanged tally is not sent again
    api.press(1, right["callback_data"])
    await until(lambda: tally["text"] == "猜了 3 次")
    assert [message["text"] for message in api.sent[1][2:]] == [
        "不对。",
        "还不对。",
        "· 西瓜",
        "猜对了！",
    ]
    [sent] = api.calls["sendDocument"]
    name, content = sent["document"]
    assert (name, content.decode("utf-16").splitlines()) == (
        "记录.txt",
        [LONG_CHOICE, "香蕉", "西瓜"],
    )

    gone = error(400, "Bad Request: message to edit not found")
    api.fault = lambda method, _: gone if method == "editMessageText" else None
    await telegram.ask(1, "/guess")
    assert (await telegram.expect(1, 8))["text"] == "猜了 0 次"

    assert "全删了" in await telegram.text(1, "/forget")
    assert await redis.keys("crosstalk:sent:*") == await redis.keys("crosstalk:rooms:*") == []
