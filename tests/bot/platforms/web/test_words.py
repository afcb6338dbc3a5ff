"""The pages' words are all there, in Chinese, and are not Telegram's."""

import re

from playwright.async_api import expect

from bot.platforms.web.words import vocabulary
from bot.selection.scorer import WEIGHTS
from tests.support.browser import links, say, shout

TELEGRAMS = re.compile(r"群|管理员|聊天|/[a-z]")
WORDS = vocabulary({}, [])["zh-Hans"]


def test_every_source_and_signal_has_a_name():
    signals = {name for source in WEIGHTS.values() for by in source.values() for name in by}
    wanted = {f"source.{source}" for source in WEIGHTS} | {f"signal.{name}" for name in signals}
    assert wanted - set(WORDS) == {"signal.bias"}


def test_no_word_is_telegrams():
    assert [key for key, text in WORDS.items() if TELEGRAMS.search(text)] == []


async def test_the_bots_messages_suit_the_page_too(site, browse):
    host = await browse(site.url)
    guest = await browse((await links(host))[1])
    await guest.evaluate("document.querySelector('[value=heckle]').disabled = false")
    await shout(guest, "来段新的")  # as when the curtain falls while it is on its way
    await expect(guest.locator("#note p")).to_have_text("还没开场呢，台上得先有人。")
    await say(host, "我買了一斤地瓜乾。")
    await host.click("#forget")
    await expect(host.locator(".toast")).to_have_text(
        re.compile("^(这里的记录全删|這[裡里]的記錄全刪)了。$")
    )
