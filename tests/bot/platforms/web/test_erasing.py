"""The erase buttons, and what the browser keeps after them."""

import asyncio

from playwright.async_api import expect

from bot.store.studies import Studies
from tests.support.browser import PATIENCE, PHONE, WITHOUT_NETWORK, links, press, say, shout, steer

STORED = "[...Object.keys(localStorage), ...Object.keys(sessionStorage)]"


async def test_erasing_clears_the_page_and_the_browsers_storage(site, browse):
    host = await browse(site.url)
    await say(host, "我昨天加班到半夜。")
    guest = await browse((await links(host))[1], screen=PHONE)
    await shout(guest, "养金鱼", "点题")
    await host.get_by_role("button", name="养金鱼").click()
    await expect(guest.locator("#ballot")).to_contain_text("养金鱼 ×2")
    for page in (guest, host):
        await page.fill("#draft", "说到一半")
        assert await page.evaluate(STORED)
        await page.click("#forget")
        await expect(page.locator(".toast")).to_contain_text("删")
        await expect(page.locator("#draft")).to_have_value("")
        assert await page.evaluate(STORED) == []
    await expect(host.locator(".line")).to_have_count(0)


async def test_the_audience_can_erase_after_the_link_is_revoked(start_web, browse, study, redis):
    host = await browse((await start_web(WITHOUT_NETWORK, experiment=study)).url)
    await steer(host, "我来捧哏")
    to_audience = (await links(host))[1]
    guests = [await browse(to_audience, screen=PHONE) for _ in range(2)]
    await steer(host, "谢幕")
    for guest in guests:
        await guest.click("[value='humour.4']")
        await expect(guest.locator(".toast")).to_contain_text("记下了")
    await steer(host, "收回链接")
    assert (await guests[1].reload()).status == 404

    studies = Studies(redis)
    for left, guest in zip((1, 0), guests, strict=True):
        await expect(guest.locator("body")).to_contain_text("这个链接已经失效了")
        await press(guest, "删除我的记录")
        await expect(guest.locator("#erased")).to_have_text("您的记录已删除。")
        assert await guest.evaluate(STORED) == []
        async with asyncio.timeout(PATIENCE):
            while len([rating async for rating in studies.ratings()]) != left:
                pass
