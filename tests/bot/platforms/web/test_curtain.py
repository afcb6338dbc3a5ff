"""What stays in view, and within reach, when a show ends."""

import pytest
from playwright.async_api import expect

from tests.support.browser import LAPTOP, PHONE, button, in_view, links, press, say, shout, steer


@pytest.mark.parametrize("screen", [PHONE, LAPTOP], ids=["phone", "laptop"])
async def test_the_last_exchange_stays_in_view(site, browse, screen):
    host = await browse(site.url, screen=screen)
    for floor in range(1, 5):
        await say(host, f"我爬到了{floor}楼。")
    await steer(host, "谢幕")
    await expect(host.locator("#title")).to_have_text("本场结束")
    lines = host.locator(".line p")
    await in_view(lines.nth(-2), lines.last, button(host, "再来一段"), button(host, "全文"))
    await press(host, "再来一段")
    await in_view(lines.last, button(host, "我来逗哏"))


async def test_a_new_show_starts_on_purpose_and_the_last_is_one_tap_away(site, browse):
    host = await browse(site.url, screen=PHONE)
    await say(host, "我昨天加班到半夜。")
    await steer(host, "谢幕")
    await expect(host.locator("#title")).to_have_text("本场结束")
    said = await host.locator(".line p").all_text_contents()
    for line in ("去你的吧", "请大家打个分"):
        await say(host, line)
        await in_view(host.locator("#note"))
        await expect(host.locator(".line p")).to_have_text(said)

    await press(host, "再来一段")
    await press(host.locator("#casting"), "我来捧哏")
    await expect(host.locator(".line")).to_have_count(1)
    await press(host, "上一场")
    await expect(host.locator("#reader p")).to_contain_text(said)


async def test_a_line_typed_after_the_curtain_can_open_the_next_show(site, browse):
    host = await browse(site.url, screen=PHONE)
    await say(host, "我昨天加班到半夜。")
    await steer(host, "谢幕")
    await say(host, "我爬到了六楼。")
    await steer(host, "就用这句开场")
    await expect(host.locator(".line.human p")).to_have_text(["我爬到了六楼。"])
    await expect(host.locator("#draft")).to_have_value("")


async def test_a_heckle_that_waits_at_the_curtain_is_answered(site, browse):
    host = await browse(site.url)
    await say(host, "我昨天加班到半夜。")
    guest = await browse((await links(host))[1], screen=PHONE)
    for heckle in ("来段新的", "大点儿声"):
        await shout(guest, heckle)
    await expect(host.locator("#held")).to_contain_text("大点儿声")
    await steer(host, "谢幕")
    await expect(guest.locator(".line.heckle")).to_contain_text(["来段新的", "大点儿声"])
    await expect(host.locator("#held")).to_be_hidden()
