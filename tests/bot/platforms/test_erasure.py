"""Erased means gone: from every key in Redis, of whatever kind, and from its files.

A feature that stores anything of a person belongs in what the person does here.
"""

import hashlib
from contextlib import AsyncExitStack

import pytest

from bot.store import keys
from bot.store.rooms import pseudonym
from tests.support.processes import MARKOV, WITH_GUESSING, Service, free_port, until
from tests.support.stored import traces, traces_left
from tests.support.visitor import Client

LINE, HECKLE, TOPIC, GUESS = "我养了一只蓝色的骆驼", "骆驼去哪儿了", "沙漠骑行", "骆驼刺果"
TEXTS = [LINE, HECKLE, TOPIC]
SCRIPT, PASTE = "骆驼考上了驾照", "骆驼还没写完的本子"
OTHERS_LINE = "我家的猫会开门"
USER, OTHER, GROUP = 7_654_321_987, 8_765_432_198, -55
NAME = f"观众{USER}"


@pytest.fixture
async def start(tmp_path, api, redis_server):
    (study := tmp_path / "study.yaml").write_text("name: trial\narms: {usual: {}}")
    started = []

    async def start(*command, **settings):
        config = {**MARKOV, "experiment": str(study), **settings}
        variables = {"REDIS_URL": redis_server.url, "TELEGRAM_API_URL": api.url}
        started.append(Service(tmp_path / "bot", config, command, WITH_GUESSING, **variables))
        await until(lambda: started[-1].ready)
        return started[-1]

    yield start
    for service in started:
        service.kill()
        assert " ERROR " not in service.log


async def ids(redis, user):
    return [user.partition(":")[2], pseudonym(await redis.hget(keys.META, "secret"), user)]


async def idle(api, redis):
    queue = keys.QueueKeys.of("telegram:123456")
    await until(lambda: not api.pending)
    while await redis.exists(queue.busy, queue.timers):
        pass


async def take_part_in_telegram(api, redis):
    """In private, as a performer in a group, as its audience, and in other kinds of play."""

    async def say(chat, text, user=USER):
        api.say(chat, text, user)
        await idle(api, redis)

    async def press(chat, kind):
        rows = (row for m in api.sent[chat] for row in (m.get("reply_markup") or {}).values())
        data = [b["callback_data"] for keyboard in rows for row in keyboard for b in row]
        api.press(chat, [d for d in data if d.startswith(kind)][-1], USER)
        await idle(api, redis)

    for chat in (USER, GROUP):
        for text in (f"/dou {TOPIC}", f"/say {LINE}", "/say 我奶奶去世了", "/stage", "/end"):
            await say(chat, text)
        await press(chat, "rate")
    for _ in range(3):  # the first of these shows is then only in the study
        for text in ("/dou", f"/say {OTHERS_LINE}"):
            await say(GROUP, text, OTHER)
        await say(GROUP, f"/heckle {HECKLE}")
        await press(GROUP, "cheer")
        await say(GROUP, "/end", OTHER)
        await press(GROUP, "rate")
    await say(GROUP, f"/vote {TOPIC}")
    for chat in (USER, GROUP):
        await say(chat, f"/rehearse 甲：{SCRIPT}\n乙：真的？")
        await press(chat, "rehearse_part")
        await say(chat, f"/rehearse 甲：{PASTE}")
    for text in ("/guess", f"/say {GUESS}"):
        await say(GROUP, text)


@pytest.mark.parametrize("way", ["forget", "decline", "retention"])
async def test_nothing_is_left_of_a_telegram_user(start, api, redis, redis_server, way):
    bot = await start("serve")
    await take_part_in_telegram(api, redis)
    needles = [*TEXTS, SCRIPT, PASTE, GUESS, NAME, *await ids(redis, f"telegram:{USER}")]
    assert {needle for needle, _ in await traces(redis, redis_server, needles)} == set(needles)

    if way == "forget":
        api.say(USER, "/forget")
    elif way == "decline":
        api.press(GROUP, "decline:", USER)
        await idle(api, redis)
        # Their own chat is still theirs to play in, and is kept under its id.
        assert {place for _, place in await traces(redis, redis_server, needles)} & {
            keys.ROOMS + f"telegram:123456:{USER}"
        }
        needles.remove(str(USER))
    else:
        await bot.stop()
        await start("serve", shows={"retention_days": 1 / 86400})
    assert await traces_left(redis, redis_server, needles) == []
    if way == "retention":
        assert await redis.keys(keys.LINK + "*") == []
    else:
        assert await traces(redis, redis_server, [OTHERS_LINE])


async def test_forget_in_a_group_leaves_the_private_chat_and_the_others(
    start, api, redis, redis_server
):
    await start("serve")
    await take_part_in_telegram(api, redis)
    api.say(GROUP, "/forget", USER)
    assert await traces_left(redis, redis_server, [HECKLE, GUESS]) == []
    needles = [*TEXTS, SCRIPT, PASTE, NAME, *await ids(redis, f"telegram:{USER}")]
    places = {place for _, place in await traces(redis, redis_server, needles)}
    chats = {keys.chat_of(place) for place in places if place.startswith(keys.PREFIX)}
    chats -= set(await redis.hvals(f"{keys.TOKENS}telegram:123456:{USER}"))  # its link
    assert chats == {f"telegram:123456:{USER}"}

    api.admins.add(OTHER)
    api.say(GROUP, "/forget", OTHER)
    assert await traces_left(redis, redis_server, [OTHERS_LINE, f"123456:{GROUP}"]) == []


@pytest.mark.parametrize("way", ["host", "audience", "audience after the link", "decline"])
async def test_nothing_is_left_of_a_web_visitor(start, redis, redis_server, way):
    port = free_port()
    await start("web", "--port", str(port))
    async with AsyncExitStack() as stack:
        root = f"http://127.0.0.1:{port}"
        host = await Client.enter(stack, root)
        await host.do("typed", LINE)
        guest = await Client.enter(stack, root, (await host.invite())[1])
        line = guest.state["room"]["lines"][0]["key"]
        for move in (("heckle", HECKLE), ("suggest", TOPIC), ("cheer", line)):
            await guest.do(*move)
        for move in (("transcript", ""), ("end", "")):
            await host.do(*move)
        for visitor in (host, guest):
            await visitor.do("rate", f"{line.partition('.')[0]}.humour.4")
        await host.do("typed", f"/rehearse 甲：{SCRIPT}\n乙：真的？")

        person, texts = (host, [*TEXTS, SCRIPT]) if way == "host" else (guest, [HECKLE, TOPIC])
        [cookie] = person.session.cookie_jar
        user = f"web:{hashlib.sha256(cookie.value.encode()).hexdigest()[:32]}"
        needles = [*texts, *await ids(redis, user)]
        assert {needle for needle, _ in await traces(redis, redis_server, needles)} == set(needles)
        if way == "audience after the link":
            await host.do("stage", "off")
            assert await guest.post("forget") == 202
        else:
            assert "删" in await person.do("decline" if way == "decline" else "forget")
        assert await traces_left(redis, redis_server, needles) == []
        assert bool(await traces(redis, redis_server, [LINE])) == (way != "host")
