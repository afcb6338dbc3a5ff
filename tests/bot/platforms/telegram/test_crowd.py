"""A large audience, and a person who types in bursts."""

from tests.support.botapi import error
from tests.support.processes import until

GROUP = -1


def is_board(message):
    return "下一段说什么" in message.get("text", "") or "📣" in message.get("text", "")


async def test_a_crowd_shares_one_message_and_holds_up_no_performer(start_bot, api, telegram):
    await start_bot()
    opening = await telegram.ask(GROUP, "/peng", 1)
    cheer = opening["reply_markup"]["inline_keyboard"][-1][0]["callback_data"]
    refused = []

    def refuse_the_board(method, parameters):
        if method == "sendMessage" and is_board(parameters):
            refused.append(1)
            return error(429, retry_after=1)

    api.fault = refuse_the_board
    for member in range(100, 160):
        api.say(GROUP, "/vote 钓鱼", member)
        api.press(GROUP, cheer, member)
    await until(lambda: refused)
    assert "轮到观众1" in await telegram.text(GROUP, "/say 然后呢", 1)

    api.fault = lambda *_: None
    await until(lambda: "“钓鱼”现在 60 票" in api.sent[GROUP][-1]["text"])
    await until(lambda: "本场：好！×60" in api.sent[GROUP][-1]["text"])
    assert len(api.sent[GROUP]) == 3


async def test_the_audience_cannot_use_up_a_groups_messages(start_bot, api, telegram):
    await start_bot({"telegram": {"group_messages_a_minute": 20}})
    await telegram.ask(GROUP, "/peng", 1)
    for member in range(100, 130):
        api.say(GROUP, "/end", member)
    await telegram.expect(GROUP, 7)
    for _ in range(10):
        assert "轮到观众1" in await telegram.text(GROUP, "/say 然后呢", 1)


async def test_a_fragment_waits_for_the_rest_of_the_thought(start_bot, api, telegram):
    await start_bot({"telegram": {"pause_seconds": 8}})
    await telegram.text(1, "/dou")
    api.say(1, "我跟你说")
    await until(lambda: len(api.calls["sendChatAction"]) and not api.pending)
    await telegram.ask(1, "昨天我去医院了。")
    rows = (await telegram.text(1, "/transcript")).splitlines()
    assert [row[0] for row in rows[:3]] == ["逗", "逗", "捧"]
