"""A party and /daily through the Bot API's stand-in, with real processes and a real Redis."""

import asyncio
import json
import re
import time
from collections import Counter
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.config import Telegram
from bot.store.backup import back_up, restore
from models.corpus.everyday import read_everyday
from tests.support.botapi import ME
from tests.support.browser import WITHOUT_NETWORK
from tests.support.processes import until

GROUP = -100
PLAYERS = range(1, 13)
REAL_LIMITS = Telegram().model_dump(include={f for f in Telegram.model_fields if "_a_" in f})
SLOW = {"answer_seconds": 600, "vote_seconds": 600, "result_seconds": 0.1}


@pytest.fixture
async def start(start_bot, redis_server):
    return lambda name="bot", **config: start_bot(
        {"games": SLOW, **config}, name=name, program=WITHOUT_NETWORK, REDIS_URL=redis_server.url
    )


class Group:
    def __init__(self, api):
        self.api = api

    async def card(self, *parts):
        def found():
            return [m for m in self.api.sent[GROUP] if all(part in m["text"] for part in parts)]

        await until(found)
        return found()[-1]

    async def press(self, card, label, user):
        """Returns the answer to the press."""
        rows = card["reply_markup"]["inline_keyboard"]
        [data] = [b["callback_data"] for row in rows for b in row if label in b["text"]]
        press = self.api.press(GROUP, data, user)["callback_query"]["id"]
        await until(lambda: press in self.api.answered)
        calls = self.api.calls["answerCallbackQuery"]
        return next(call for call in calls if call["callback_query_id"] == press)

    async def open(self, players, options=""):
        self.api.say(GROUP, f"/party {options}", players[0])
        lobby = await self.card("入座")
        for user in players[1:]:
            await self.press(lobby, "入座", user)
        await self.press(lobby, "开锣", players[0])

    def reply(self, text, user):
        self.api.say(
            GROUP, text, user, reply_to_message=self.api.message(GROUP, "…") | {"from": ME}
        )


async def test_an_evening_of_twelve_with_a_kill(start, api, telegram):
    posted = []
    api.fault = lambda method, asked: (
        posted.append(time.monotonic())
        if method in ("sendMessage", "editMessageText") and asked["chat_id"] == GROUP
        else None
    )
    bot, group, expected = await start(telegram=REAL_LIMITS), Group(api), Counter()

    async def kill():
        bot.kill()
        bot.start()
        await until(lambda: bot.ready)

    await group.open(PLAYERS, "3")
    for round in (1, 2, 3):
        card = await group.card(f"第 {round}/3 轮", "悄悄写")
        for user in PLAYERS:
            if user % 4 == 0:
                group.reply(f"{user}号的第{round}句", user)
                continue
            link = (await group.press(card, "悄悄写", user))["url"]
            assert link.startswith(f"https://t.me/{ME['username']}?start=")
            assert "就写在这儿" in await telegram.text(user, f"/start {link.partition('=')[2]}")
            assert "收到" in await telegram.text(user, f"{user}号的第{round}句")
            if (round, user) == (1, 6):
                await kill()
        for heat in ("第 1 组", "第 2 组", "决赛"):
            card = dict(await group.card(f"第 {round}/3 轮", heat))
            ballot = dict(re.findall(r"^(\d)\. (\d+)号的", card["text"], re.MULTILINE))
            numbers = sorted(ballot, key=lambda number: int(ballot[number]))
            for user in PLAYERS:
                number = next(n for n in numbers if int(ballot[n]) != user)
                await group.press(card, number, user)
                expected[f"观众{ballot[number]}"] += 1
                if (round, heat, user) == (2, "第 2 组", 5):
                    await kill()
        expected[f"观众{ballot[numbers[0]]}"] += 2

    curtain = (await group.card("今晚的角儿"))["text"]
    table = {name: int(n) for name, n in re.findall(r"^\d+\. (\S+) (\d+)", curtain, re.MULTILINE)}
    assert (len(table), +Counter(table)) == (13, expected)
    assert len(api.sent[GROUP]) <= 1 + 3 * 4 + 1
    assert min(later - at for at, later in zip(posted, posted[20:], strict=False)) >= 59
    assert "收到" not in await telegram.text(1, "我昨天去钓鱼了。")  # the chat is their own again


async def test_only_members_who_pressed_the_button_get_in(start, api, telegram):
    await start(telegram={"allowed_chats": [GROUP, 7, 8]})
    await (group := Group(api)).open([1, 2, 3])
    card, api.outsiders = await group.card("收到 0 份"), {8}
    assert "url" not in await group.press(card, "悄悄写", 8)
    for outsider in (7, 8):
        assert "说段相声" in await telegram.text(outsider, "/start answer")
    await group.press(card, "悄悄写", 1)
    assert "就写在这儿" in await telegram.text(1, "/start answer")
    before = len(api.sent[GROUP])
    assert "12356" in await telegram.text(1, "我不想活了")
    assert len(api.sent[GROUP]) == before

    await group.press(card, "悄悄写", 7)
    api.say(GROUP, None, 7, left_chat_member=api.message(GROUP, None, 7)["from"])
    assert "收到" not in await telegram.text(7, "我已经退群了。")


async def test_a_study_exports_winning_lines_until_they_are_erased(
    start, api, redis_server, crosstalk, tmp_path
):
    (tmp_path / "study.yaml").write_text("name: trial\narms: {one: {}}")
    await start(experiment=str(tmp_path / "study.yaml"))
    await (group := Group(api)).open([1, 2, 3], "1")
    await group.card("收到 0 份")
    for user in (1, 2, 3):
        group.reply(f"第{user}位的词儿", user)
    card = dict(await group.card("哪句最逗"))
    for user, author in ((1, 2), (2, 1), (3, 2)):
        await group.press(card, re.search(rf"(\d)\. 第{author}位", card["text"])[1], user)
    await group.card("今晚的角儿")

    def export():
        crosstalk("report", "--cheered", "out", REDIS_URL=redis_server.url)
        return [dialogue.turns[-1].text for dialogue in read_everyday(tmp_path / "out")]

    assert await asyncio.to_thread(export) == ["第2位的词儿"]
    api.say(GROUP, "/forget", 2)
    await group.card("都删了")
    assert await asyncio.to_thread(export) == []


async def test_daily_is_sent_once_by_two_workers_and_outlives_a_restore(
    start, api, telegram, redis, tmp_path
):
    timers = f"crosstalk:timers:telegram:{ME['id']}"
    first = await start()
    passed = datetime.now(ZoneInfo("Asia/Shanghai")).replace(second=0, microsecond=0)
    await telegram.ask(1, f"/daily {passed:%H:%M}")
    [(event, due)] = await redis.zrange(timers, 0, -1, withscores=True)
    assert due == (passed + timedelta(1)).timestamp()
    await first.stop()

    # A day passes while no bot runs, and the data comes back from a backup.
    await back_up(redis, backup := tmp_path / "backup")
    backup.write_text(backup.read_text().replace(str(due), str(passed.timestamp())))
    await redis.flushall()
    await restore(redis, backup)
    await asyncio.gather(start("one"), start("two"))
    assert "今日灯谜" in (await telegram.expect(1, 2))["text"]
    assert "学徒" in await telegram.text(1, "/score")
    assert [json.loads(e) for e in await redis.zrange(timers, 0, -1)] == [json.loads(event)]
    await telegram.ask(1, "/forget")
    assert (len(api.sent[1]), await redis.exists(timers)) == (4, 0)
