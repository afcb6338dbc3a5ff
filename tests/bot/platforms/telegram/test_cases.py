"""Things that go wrong for Telegram bots, against one running bot."""

import asyncio
import time

import pytest
import pytest_asyncio
from aiohttp import web

from persona.stock import load_stock
from tests.support.botapi import ME, BotApi, error
from tests.support.processes import MARKOV, Service, until

pytestmark = pytest.mark.asyncio(loop_scope="module")
MENTION = f"@{ME['username']}"


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def api(tmp_path_factory):
    async with BotApi().running() as running:
        bot = Service(tmp_path_factory.mktemp("bot"), MARKOV, TELEGRAM_API_URL=running.url)
        await until(lambda: bot.ready)
        yield running
        await bot.stop()
    assert running.invalid == []


def buttons(message):
    return {
        b["text"]: b["callback_data"]
        for row in message["reply_markup"]["inline_keyboard"]
        for b in row
    }


def replying(api, chat, **fields):
    return {"reply_to_message": api.message(chat, "…") | {"from": ME} | fields}


def topic(number):
    return {"message_thread_id": number, "is_topic_message": True}


def fail_once(api, method, chat, response):
    def fault(called, parameters):
        if (called, parameters.get("chat_id")) == (method, chat):
            api.fault = lambda *_: None
            return response

    api.fault = fault


async def test_start_offers_the_roles_and_a_button_opens_the_show(api, telegram):
    offered = buttons(await telegram.ask(1, "/start"))
    assert list(offered) == ["我来逗哏", "我来捧哏", "随机", "节目单", "对词", "玩游戏", "今日一乐"]
    press = api.press(1, offered["我来捧哏"])
    opened = await telegram.expect(1, 2)
    assert opened["text"].startswith("您是捧哏。\n\n")
    assert "提词" in buttons(opened)
    answered = api.calls["answerCallbackQuery"]
    await until(lambda: {"callback_query_id": press["callback_query"]["id"]} in answered)


async def test_other_languages_get_english(telegram):
    sender = {"id": 2, "is_bot": False, "first_name": "Sam", "language_code": "de"}
    assert "Pick one" in await telegram.text(2, "/start", **{"from": sender})


async def test_an_edit_gets_no_second_answer(api, telegram):
    await telegram.text(3, "我今天迟到了")
    await telegram.ignores(3, api.update(edited_message=api.message(3, "我今天早到了")))


async def test_markup_in_lines_and_names_stays_text(api, telegram):
    sender = {"id": 4, "is_bot": False, "first_name": "小花<i>_*", "language_code": "zh"}
    assert "小花<i>_*" in await telegram.text(-4, "/dou", **{"from": sender})
    await telegram.text(-4, "/say 我爱_*相声 <3 <b>", **{"from": sender})
    assert await telegram.human_lines(-4) == ["我爱_*相声 <3 <b>"]
    assert not any("parse_mode" in message for message in api.sent[-4])


async def test_private_and_group_shows_are_apart(telegram):
    await telegram.text(5, "我有个小秘密")
    await telegram.text(-5, "/say 今天天气不错")
    assert await telegram.human_lines(-5) == ["今天天气不错"]


async def test_each_forum_topic_has_its_own_show(telegram):
    for number, line in ((11, "我在学钢琴"), (12, "我在学做饭")):
        assert (await telegram.ask(-6, f"/say {line}", **topic(number)))[
            "message_thread_id"
        ] == number
    assert await telegram.human_lines(-6, **topic(11)) == ["我在学钢琴"]


async def test_a_reply_thread_is_not_a_topic(api, telegram):
    sent = await telegram.ask(-7, "我在学钢琴", message_thread_id=9, **replying(api, -7))
    assert "message_thread_id" not in sent


async def test_chat_in_a_topic_that_the_bot_opened_is_not_a_reply(api, telegram):
    opening = replying(api, -8, forum_topic_created={"name": "相声", "icon_color": 1})
    await telegram.ignores(-8, api.update(message=api.message(-8, "大家好", **opening, **topic(3))))


async def test_a_mention_after_an_emoji_is_found(telegram):
    await telegram.text(-9, f"😀 {MENTION.upper()} 我去钓鱼了")
    assert await telegram.human_lines(-9) == ["😀  我去钓鱼了"]


@pytest.mark.parametrize("text", ["/dou@other_bot", "/ban", "闲聊一句", f"{MENTION}2 你好"])
async def test_what_is_not_for_the_bot_gets_silence(api, telegram, text):
    await telegram.ignores(-10, api.update(message=api.message(-10, text)))


async def test_a_command_glued_to_its_argument(telegram):
    await telegram.text(11, "/dou")
    assert "春运" in await telegram.text(11, "/topic春运")


async def test_one_chats_429_delays_only_that_chat(api, telegram):
    held = True

    def fault(method, parameters):
        if held and (method, parameters.get("chat_id")) == ("sendMessage", 12):
            refusals.append(1)
            return error(429, retry_after=1)

    refusals, api.fault = [], fault
    api.say(12, "/start")
    await until(lambda: refusals)
    await telegram.text(13, "/start")
    assert api.sent[12] == []
    held = False
    await telegram.expect(12, 1)


async def test_a_5xx_is_retried(api, telegram):
    fail_once(api, "sendMessage", 14, error(502))
    assert "咱俩说段相声吧" in await telegram.text(14, "/start")


@pytest.mark.parametrize(("chat", "code"), [(15, 403), (16, 400)])
async def test_a_final_refusal_is_not_retried(api, telegram, chat, code):
    fail_once(api, "sendMessage", chat, error(code))
    await telegram.ignores(chat, api.update(message=api.message(chat, "/start")))


async def test_the_quote_may_be_gone(telegram):
    assert (await telegram.ask(-17, "/start"))["reply_parameters"]["allow_sending_without_reply"]


async def test_a_show_follows_its_group_into_a_supergroup(api, telegram):
    await telegram.text(-18, "/say 我在学钢琴")
    api.say(-18, None, migrate_to_chat_id=-1018)
    api.say(-1018, None, migrate_from_chat_id=-18)
    await telegram.text(-1018, "/say 邻居搬走了", 18)
    assert await telegram.human_lines(-1018) == ["我在学钢琴", "邻居搬走了"]


async def test_a_move_that_only_a_send_reveals(api, telegram):
    fail_once(api, "sendMessage", -19, error(400, migrate_to_chat_id=-1019))
    api.say(-19, "/say 我在学钢琴")
    await telegram.expect(-1019, 1)
    assert await telegram.human_lines(-1019) == ["我在学钢琴"]


async def test_only_admins_change_settings(api, telegram):
    api.admins.add(21)
    anonymous = {
        "from": {"id": 1087968824, "is_bot": True, "first_name": "Group"},
        "sender_chat": {"id": -20, "type": "supergroup", "title": "茶馆"},
    }
    assert "管理员" in await telegram.text(-20, "/persona 小满", 20)
    assert "小满来了" in await telegram.text(-20, "/persona 小满", 21)
    assert "麻花姐来了" in await telegram.text(-20, "/persona mahua", **anonymous)


async def test_only_an_admin_takes_a_part_that_is_held(api, telegram):
    api.admins.add(32)
    await telegram.text(-30, "/dou", 30)
    assert await telegram.text(-30, "/dou", 31) == "逗哏已经是观众30了。"
    assert (await telegram.text(-30, "/dou", 32)).startswith("观众32是逗哏。")


async def test_media_gets_a_nudge_in_private_and_from_a_performer_on_turn(api, telegram):
    video = {"video_note": {"file_id": "a", "file_unique_id": "b", "duration": 1, "length": 9}}
    assert await telegram.text(22, None, **video) in load_stock().nudge
    reply = {**video, **replying(api, -22)}
    await telegram.ignores(-22, api.update(message=api.message(-22, None, **reply)))
    await telegram.text(-22, "/dou")
    assert await telegram.text(-22, None, **reply) in load_stock().nudge
    await telegram.ignores(-22, api.update(message=api.message(-22, None, 99, **reply)))


async def test_a_voice_note_says_how_to_turn_voice_on(api, telegram):
    assert "./run setup voice" in await telegram.text(2201, None, voice=api.voice(b"sound", 1))


async def test_a_redelivered_update_changes_nothing_and_a_low_id_is_still_new(api, telegram):
    update = api.say(23, "我在学钢琴")
    await telegram.expect(23, 1)
    await until(lambda: not api.pending)

    batch = [update, {"update_id": 0, "message": api.message(23, "邻居搬走了")}]

    def redeliver(method, _):
        if method == "getUpdates":
            api.fault = lambda *_: None
            return web.json_response({"ok": True, "result": batch})

    api.fault = redeliver
    api.push(api.update())
    await telegram.expect(23, 2)
    assert await telegram.human_lines(23) == ["我在学钢琴", "邻居搬走了"]


@pytest.mark.parametrize("broken", [{"chat": 5}, {"text": "\ud800"}, {"date": "soon"}])
async def test_an_unreadable_update_holds_up_nothing(api, telegram, broken):
    await telegram.ignores(24, api.update(message=api.message(24, "你好") | broken))


async def test_lines_sent_at_once_stay_in_order_and_get_one_reply(api, telegram):
    lines = [f"我数到第{n}只羊了" for n in "一二三四五六"]
    for line in lines:
        api.say(25, line)
    await telegram.expect(25, 2)
    assert await telegram.human_lines(25) == lines
    assert [message["text"][:2] for message in api.sent[25][::2]] == ["您是", "逗："]


async def test_a_flood_is_recorded_with_one_notice(api, telegram):
    lines = [f"第{n}句来了" for n in range(40)]
    for line in lines:
        api.say(26, line)
    await until(lambda: any("慢点儿" in message["text"] for message in api.sent[26]))
    assert await telegram.human_lines(26) == lines
    assert len(api.sent[26]) == 3


async def test_a_long_transcript_is_split(api, telegram):
    for n in range(10):
        await telegram.text(27, f"第{n}回，" + "😀" * 400)
    api.say(27, "/transcript")
    await telegram.expect(27, 12)
    await telegram.text(27, "/help")
    await until(lambda: "/transcript" in api.sent[27][-1]["text"])
    assert "".join(message["text"] for message in api.sent[27][10:]).count("😀") == 4000


@pytest.mark.parametrize(
    "data",
    ["cheer:0000.1", "from an older release", "vote:没有的", "#0f", "say:你好", "moved:1", "late:"],
)
async def test_a_button_that_is_long_gone(api, data):
    press = api.press(-28, data)["callback_query"]["id"]
    toast = {"callback_query_id": press, "text": "这个按钮已经过期了。"}
    await until(lambda: toast in api.calls["answerCallbackQuery"])
    assert api.sent[-28] == []


async def test_inline_mode_shares_a_bit(api):
    query = {"id": "q", "from": api.message(29, "")["from"], "query": "减肥", "offset": ""}
    api.push(api.update(inline_query=query))
    await until(lambda: api.calls["answerInlineQuery"])
    [answer] = api.calls["answerInlineQuery"]
    assert answer["is_personal"]
    assert "减肥" in answer["results"][0]["title"]
    assert answer["results"][0]["input_message_content"]["message_text"].startswith("逗：")


async def test_many_chats_at_once_each_get_their_own_show(telegram):
    chats = range(100, 112)
    await asyncio.gather(*(telegram.text(chat, f"我家住{chat}号") for chat in chats))
    for chat in chats:
        assert await telegram.human_lines(chat) == [f"我家住{chat}号"]


async def test_polls_name_the_updates_that_they_want(api):
    assert all("message" in call["allowed_updates"] for call in api.calls["getUpdates"])
    assert api.calls["deleteWebhook"] == []


async def test_a_caption_is_a_line(telegram):
    photo = [{"file_id": "a", "file_unique_id": "a", "width": 1, "height": 1}]
    assert "12356" in await telegram.text(71, None, photo=photo, caption="我不想活了")
    await telegram.ask(72, None, photo=photo, caption="我昨天去钓鱼了")
    assert await telegram.human_lines(72) == ["我昨天去钓鱼了"]


async def test_a_command_after_a_mention_and_a_mention_by_name(telegram):
    entity = {"type": "text_mention", "offset": 3, "length": 2, "user": ME}
    await telegram.text(-40, "😀 相声 我在学钢琴", entities=[entity])
    assert await telegram.human_lines(-40) == ["😀  我在学钢琴"]
    assert "本场结束" in await telegram.text(-40, f"{MENTION} /end")


async def test_a_performer_who_leaves_the_group_frees_the_seat_in_any_topic(api, telegram):
    await telegram.text(-41, "/dou", 41, **topic(5))
    gone = await telegram.ask(-41, None, 42, left_chat_member=api.message(41, "")["from"])
    assert (gone["text"][:7], gone["message_thread_id"]) == ("观众41下台了", 5)


async def test_being_added_to_a_group_gets_one_greeting_that_names_the_bot(api, telegram):
    message = api.message(-43, None, new_chat_members=[ME])
    change = {name: message[name] for name in ("chat", "from", "date")}
    states = {"old_chat_member": "left", "new_chat_member": "member"}
    change |= {name: {"status": status, "user": ME} for name, status in states.items()}
    api.push(api.update(my_chat_member=change))
    greeting = await telegram.expect(-43, 1)
    assert f"/say{MENTION}" in greeting["text"]
    assert "我来逗哏" in buttons(greeting)
    await telegram.ignores(-43, api.update(message=message))
    assert f"\n/end{MENTION} " in api.sent[-43][-1]["text"]


async def test_sixty_over_long_lines_get_one_refusal(api, telegram):
    pasted = int(time.time())  # at one moment, however long the first refusal takes
    assert "太长了" in await telegram.text(44, "长" * 600, date=pasted)
    for _ in range(59):
        api.say(44, "长" * 600, date=pasted)
    api.say(44, "/help")
    await until(lambda: "/transcript" in api.sent[44][-1]["text"])
    assert sum("太长了" in message["text"] for message in api.sent[44]) == 1


async def test_the_clock_starts_when_a_late_cue_is_delivered(api, telegram):
    await telegram.text(-45, "/dou", 45, date=int(time.time()) - 400)
    assert await telegram.text(-45, "/dou", 46) == "逗哏已经是观众45了。"


async def test_buttons_are_answered_while_the_chat_is_stuck(api, telegram):
    offered = buttons(await telegram.ask(-47, "/peng"))
    refused = []
    api.fault = lambda method, parameters: (
        (refused.append(1) or error(429, retry_after=1))
        if (method, parameters.get("chat_id")) == ("sendMessage", -47)
        else None
    )
    api.say(-47, "/say 然后呢")
    await until(lambda: refused)
    presses = [api.press(-47, offered[label], 48)["callback_query"]["id"] for label in offered]
    await until(lambda: all(press in api.answered for press in presses))
    assert "好！×1　噫～×0" in [call.get("text") for call in api.calls["answerCallbackQuery"]]
    api.fault = lambda *_: None
