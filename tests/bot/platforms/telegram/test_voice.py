"""Real Opus files through the Bot API's stand-in. All the speech is synthetic."""

import asyncio

import pytest
from aiohttp import web

from bot.service.http import listening
from models.speech import audio
from models.speech.parts import silence
from tests.support.botapi import ME, error
from tests.support.browser import WITHOUT_NETWORK
from tests.support.processes import until

LINE = "今天天气很好，我们一起去公园"
ON = {"hearing": "bundled", "speaking": "bundled"}


@pytest.fixture
def start(start_bot, redis_server):
    return lambda **voice: start_bot(
        {"voice": ON | voice}, program=WITHOUT_NETWORK, REDIS_URL=redis_server.url
    )


@pytest.fixture
def speak(api, telegram, note):
    async def send(chat, text, user=0, **fields):
        sound = await asyncio.to_thread(note, text) if isinstance(text, str) else text
        return await telegram.ask(chat, None, user, voice=api.voice(sound, 4), **fields)

    return send


async def test_a_show_out_loud(start, api, telegram, speak, speech, redis_server):
    await start()
    await telegram.ask(1, "/peng 养猫")
    answer = await speak(1, LINE)
    heard, _, said = answer["caption"].partition("\n\n")
    assert heard.startswith("🎤 今天天气")
    _, sound = answer["voice"]
    assert b"OpusHead" in sound[:64]
    back = (await asyncio.to_thread(speech.transcribe, sound, 60)).text
    assert len(set(back) & set(said)) > len(set(said)) / 2
    assert "公园" in await telegram.text(1, "/undo")

    assert "voice" not in await telegram.ask(1, "然後呢，後來怎麼樣")
    assert "公園" in (await speak(1, LINE))["caption"]
    await telegram.ask(1, "/voice 文字")
    assert "🎤" in (await speak(1, LINE))["text"]
    await telegram.ask(1, "/voice voice")
    assert (await telegram.ask(1, "然后呢")).keys() & {"voice", "caption", "text"} == {"voice"}

    care = await speak(2, "我真的不想活了")
    assert ("12356" in care["text"], "不想活" in care["text"]) == (True, False)
    assert "没听见词儿" in (await speak(3, audio.encode(silence(3), "ogg")))["text"]
    assert "没听成" in (await speak(3, b"no sound at all"))["text"]
    fetched = len(api.calls["getFile"])
    assert "60 秒" in await telegram.text(3, None, voice=api.voice(b"long", 61))
    api.say(-1, "/dou", 1)
    await telegram.expect(-1, 1)
    to_bot = {"reply_to_message": api.message(-1, "…") | {"from": ME}}
    await telegram.ignores(
        -1, api.update(message=api.message(-1, None, 2, voice=api.voice(b"x", 2), **to_bot))
    )
    assert len(api.calls["getFile"]) == fetched
    assert "公园" in (await speak(-1, LINE, 1, **to_bot))["caption"]

    api.fault = lambda method, _: (
        error(400, "VOICE_MESSAGES_FORBIDDEN") if method == "sendVoice" else None
    )
    assert "公园" in (await speak(4, LINE))["text"]
    await telegram.ask(4, "/score")
    assert len(api.sent[4]) == 2
    stored = b"".join(path.read_bytes() for path in redis_server.folder.rglob("*.aof"))
    assert ("公园".encode() in stored, b"OpusHead" in stored, b"T2dnUw" in stored) == (
        True,
        False,
        False,
    )


async def test_practice_out_loud_and_a_recording_to_take_away(start, api, telegram, speak, speech):
    await start()
    await telegram.ask(1, "/patter 找钥匙")
    scored = await speak(1, "搜完卧室搜厨房，搜完厨房搜冰箱，搜完冰箱开门看，钥匙插着正乘凉")
    await until(lambda: "voice" in api.sent[1][-1])
    assert scored["text"].startswith("🎤")
    assert all(part in api.sent[1][-2]["text"] for part in ("准头", "每秒", "✓"))

    script = f"甲：您吃饭了吗？\n乙：{LINE}。\n甲：可是外面下雨了。\n乙：那就回家吧。"
    await telegram.ask(2, "/rehearse 乙", document=api.document("本子.txt", script.encode()))
    assert "可是外面下雨了" in (await speak(2, LINE))["caption"]
    assert "正在录音" in await telegram.text(2, "/audio")
    await until(lambda: "audio" in api.sent[2][-1])
    name, sound = api.sent[2][-1]["audio"]
    heard = (await asyncio.to_thread(speech.transcribe, sound, 60)).text
    assert (name.endswith(".mp3"), "吃饭" in heard, "回家" in heard) == (True, True, True)


async def test_a_recording_holds_up_nothing_and_is_erased_with_the_chat(
    start_bot, redis_server, redis, api, telegram
):
    asked, finish = asyncio.Event(), asyncio.Event()

    async def speak(_):
        asked.set()
        await finish.wait()
        return web.Response(body=audio.encode(silence(1) + 0.5, "wav"))

    app = web.Application()
    app.router.add_post("/v1/audio/speech", speak)
    async with listening(app, "127.0.0.1", 0) as port:
        voice = {"hearing": "none", "speaking": f"http://127.0.0.1:{port}/v1#tts"}
        await start_bot({"voice": voice}, program=WITHOUT_NETWORK, REDIS_URL=redis_server.url)
        await telegram.ask(1, "我昨天去钓鱼了。")
        await telegram.ask(1, "/audio")
        await asked.wait()
        assert "全删了" in await telegram.text(1, "/forget")
        finish.set()
        while await redis.keys("crosstalk:outbox:*"):
            await asyncio.sleep(0.05)
    assert api.calls["sendAudio"] == []


async def test_if_speech_fails_the_text_comes_once(start, api, telegram, tmp_path):
    await start(speaking=str(tmp_path / "no model"))
    await telegram.ask(1, "/voice both")
    assert await telegram.text(1, "我昨天去钓鱼了。")
    assert "逗：" in await telegram.text(1, "/script 养猫")
    assert "没录成" in (await telegram.expect(1, 4))["text"]
    assert api.calls["sendVoice"] == api.calls["sendAudio"] == []
