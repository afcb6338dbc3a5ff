"""The product end to end: a real process, its own Redis, the shipped model."""

import time

from bot.safety.repetition import repetition
from models.text import HAN
from persona.stock import load_stock
from tests.support.botapi import TOKEN
from tests.support.processes import until

AS_DOU = [
    "我最近报了个游泳班",
    "学了一个月，还在浅水区站着",
    "教练说我水性挺好，一节课能喝半池子",
    "昨天我终于游了五米",
    "是竖着游的",
    "救生员都认识我了",
    "我一下水他就开始热身",
    "现在游泳馆要退我钱",
    "还多给二百，让我去对面那家",
    "我打算改学滑冰了",
]
AS_PENG = [
    "是吗？",
    "然后呢",
    "真的假的",
    "嗯",
    "花了多少钱？",
    "哈哈哈",
    "后来呢",
    "那可够呛",
    "我不信",
    "结果呢",
]


async def test_ten_turns_in_each_role_across_a_kill(start_bot, telegram, api, tmp_path):
    bot = await start_bot(models=True)
    assert "逗哏" in await telegram.text(1, "/dou")
    replies = {1: [], 2: [(await telegram.text(2, "/peng")).splitlines()[-1]]}
    for turn, lines in enumerate(zip(AS_DOU, AS_PENG, strict=True)):
        if turn == 5:
            await telegram.text(3, "/start")  # by now the last reply is recorded as sent
            bot.kill()
            bot.start()
        for chat, line in enumerate(lines, 1):
            replies[chat].append(await telegram.text(chat, line))

    for chat, said in ((1, AS_DOU), (2, AS_PENG)):
        transcript = await telegram.text(chat, "/transcript")
        print(transcript)
        rows = [row[2:].removesuffix(" ※") for row in transcript.split("\n\n")[0].splitlines()]
        assert rows[chat - 1 :: 2] == said
        assert rows[2 - chat :: 2] == replies[chat]
        fallbacks = load_stock().fallback["peng" if chat == 1 else "dou"]
        assert sum(line in fallbacks for line in replies[chat]) <= 3
        for at, line in enumerate(replies[chat]):
            assert HAN.search(line)
            assert repetition(line, replies[chat][:at]) is None
    assert {call.get("language_code") for call in api.calls["setMyCommands"]} == {None, "zh"}
    assert api.calls["sendChatAction"]

    assert await bot.stop() == 0
    await until(lambda: not (tmp_path / "bot" / "redis" / "redis.sock").exists())
    assert TOKEN not in bot.log
    assert "游泳" not in bot.log
    assert "Traceback" not in bot.log


async def test_a_backlog_is_recorded_and_answered_once(start_bot, telegram, api):
    for line in AS_DOU[:4]:
        api.say(1, line, date=int(time.time()) - 3600)
    await start_bot()
    await telegram.expect(1, 2)  # that they are the Dou, and one answer
    assert await telegram.human_lines(1) == AS_DOU[:4]
    assert len(api.sent[1]) == 3
