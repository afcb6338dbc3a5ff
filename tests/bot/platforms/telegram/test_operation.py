"""Starting, stopping, outages, webhooks, proxies and limits."""

import asyncio
import re
from contextlib import asynccontextmanager, suppress
from itertools import pairwise

import aiohttp
import pytest

from tests.support.botapi import TOKEN, error
from tests.support.processes import free_port, until

SECRET = "a-secret-of-enough-length"


async def fails_with(bot, words):
    await until(lambda: bot.process.poll() is not None)
    assert bot.process.returncode == 1
    last = bot.log.splitlines()[-1]
    assert words in last
    assert "Traceback" not in bot.log
    return bot.log


@pytest.mark.parametrize(
    ("variables", "words"),
    [
        ({"TELEGRAM_BOT_TOKEN": ""}, "TELEGRAM_BOT_TOKEN is not set"),
        ({"TELEGRAM_BOT_TOKEN": "999999:hunter2"}, "rejected TELEGRAM_BOT_TOKEN"),
        ({"REDIS_URL": f"redis://:hunter2@127.0.0.1:{free_port()}"}, "Cannot reach Redis"),
        ({"REDIS_URL": "localhost"}, "REDIS_URL should look like"),
    ],
)
async def test_a_failed_start_is_one_sentence(start_bot, variables, words):
    log = await fails_with(await start_bot(wait=False, **variables), words)
    assert len(log.splitlines()) == 1
    assert "hunter2" not in log


async def test_a_failed_download_is_one_sentence(start_bot, api, tmp_path):
    empty = str(tmp_path / "cache")
    bot = await start_bot(
        wait=False, models=True, XDG_CACHE_HOME=empty, HF_HOME=empty, HF_ENDPOINT=api.url
    )
    await fails_with(bot, "Could not download")


async def test_a_webhook_is_not_removed_unasked(start_bot, api, telegram):
    api.webhook = "https://example.org/hook"
    await fails_with(await start_bot(wait=False), "--drop-webhook")
    await start_bot({}, "--drop-webhook")
    assert "咱俩说段相声吧" in await telegram.text(1, "/start")


async def test_a_webhook_needs_its_secret(start_bot, api, telegram):
    port = free_port()
    url = f"http://127.0.0.1:{port}/hook"
    config = {"telegram": {"webhook_url": url, "webhook_port": port}}
    await fails_with(await start_bot(config, wait=False), "TELEGRAM_WEBHOOK_SECRET")
    await start_bot(config, TELEGRAM_WEBHOOK_SECRET=SECRET)
    await until(lambda: api.webhook == url)
    assert api.calls["setWebhook"][0]["secret_token"] == SECRET

    async with aiohttp.ClientSession() as http:

        async def post(secret, **body):
            headers = {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}
            return (await http.post(url, headers=headers, **body)).status

        forged, real = (api.update(message=api.message(1, text)) for text in ("假的", "我来了"))
        assert [await post(secret, json=forged) for secret in ("", "wrong")] == [403, 403]
        assert await post(SECRET, data="{") == 400
        assert await post(SECRET, data="0" * (1 << 20) + "0") == 413
        assert [await post(SECRET, json=real) for _ in range(2)] == [200, 200]
        await post(SECRET, json=api.update(message=api.message(1, "/transcript")))
    assert (await telegram.expect(1, 2))["text"].startswith("逗：我来了\n捧：")


async def test_outages_are_ridden_out(redis_server, start_bot, api, telegram):
    refused = []
    api.fault = lambda method, _: refused.append(method) or error(503)
    bot = await start_bot(wait=False, REDIS_URL=redis_server.url)
    await until(lambda: refused.count("getMe") > 1)
    api.fault = lambda *_: None
    await telegram.text(1, "我在学钢琴")
    health = re.search(r"http://\S+/health", bot.log)[0]

    async with aiohttp.ClientSession() as http:
        redis_server.kill()
        update = api.say(1, "邻居搬走了")
        assert (await http.get(health)).status == 503
        assert update in api.pending  # Telegram has not been told that we have it
        redis_server.start()
        await telegram.expect(1, 2)
        assert (await http.get(health)).status == 200
        metrics = await (await http.get(health.replace("health", "metrics"))).text()
    assert 'crosstalk_events_total{kind="say"} 2.0' in metrics

    api.hang.add("sendMessage")
    assert await telegram.human_lines(1) == ["我在学钢琴", "邻居搬走了"]
    assert TOKEN not in bot.log


async def test_a_reply_survives_a_kill_and_another_worker_sends_it(
    redis_server, start_bot, api, telegram
):
    refused = []
    api.fault = lambda method, _: (
        (refused.append(1) or error(500)) if method == "sendMessage" else None
    )
    first = await start_bot(name="first", REDIS_URL=redis_server.url)
    api.say(1, "我在学钢琴")
    await until(lambda: refused)
    await start_bot(name="second", REDIS_URL=redis_server.url)
    first.kill()
    api.fault = lambda *_: None
    await telegram.expect(1, 1)
    assert await telegram.human_lines(1) == ["我在学钢琴"]
    assert len(api.sent[1]) == 2


async def test_sigterm_finishes_the_turn_in_hand(start_bot, api):
    bot = await start_bot()

    def fault(method, _):
        if method == "sendMessage":
            api.fault = lambda *_: None
            bot.process.terminate()
            return error(429, retry_after=1)

    api.fault = fault
    api.say(1, "我在学钢琴")
    await until(lambda: bot.process.poll() is not None)
    assert (bot.process.returncode, len(api.sent[1])) == (0, 1)


async def test_allowed_chats_and_send_limits_across_workers(redis_server, start_bot, api, telegram):
    config = {"telegram": {"allowed_chats": [1, 2, 3], "messages_a_second": 2}}
    for name in ("first", "second"):
        await start_bot(config, name=name, REDIS_URL=redis_server.url)
    for chat in (9, 1, 2, 3, 1, 2, 3):
        api.say(chat, "/start")
    await asyncio.gather(*(telegram.expect(chat, 2) for chat in (1, 2, 3)))
    times = sorted(message["at"] for chat in (1, 2, 3) for message in api.sent[chat])
    assert sum(later - earlier for earlier, later in pairwise(times)) > 1.2
    assert api.sent[9] == []


@asynccontextmanager
async def proxy(scheme, port, target):
    """Passes everything on to the stand-in, and to nowhere else."""
    used = []

    async def pipe(reader, writer):
        with suppress(OSError):
            while chunk := await reader.read(65536):
                writer.write(chunk)
        writer.close()

    async def serve(reader, writer):
        used.append(1)
        if scheme == "socks5":
            for reply in (b"\5\0", b"\5\0\0\1\x7f\0\0\1\0\0"):
                await reader.read(512)
                writer.write(reply)
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", target)
        await asyncio.gather(pipe(reader, far_writer), pipe(far_reader, writer))

    server = await asyncio.start_server(serve, "127.0.0.1", port)
    yield used
    server.close()


@pytest.mark.parametrize("scheme", ["http", "socks5"])
async def test_a_proxy_that_is_dead_at_first(start_bot, api, telegram, scheme):
    port = free_port()
    bot = await start_bot(wait=False, TELEGRAM_PROXY=f"{scheme}://127.0.0.1:{port}")
    await until(lambda: "Cannot reach Telegram" in bot.log)
    async with proxy(scheme, port, int(api.url.rpartition(":")[2])) as used:
        assert "咱俩说段相声吧" in await telegram.text(1, "/start")
        await bot.stop()
    assert used


async def test_doctor_checks_the_token_and_privacy_mode(api, crosstalk):
    variables = {"TELEGRAM_API_URL": api.url, "TELEGRAM_BOT_TOKEN": TOKEN}
    well = await asyncio.to_thread(crosstalk, "doctor", **variables)
    assert (well.returncode, well.stdout.count("ok  ")) == (0, 4)
    assert "privacy mode is on" in well.stdout
    ill = await asyncio.to_thread(crosstalk, "doctor")
    assert ill.returncode == 1
    assert (
        "FAIL  telegram: TELEGRAM_BOT_TOKEN is not set: get a token from @BotFather." in ill.stdout
    )
