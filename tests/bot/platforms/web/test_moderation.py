"""The host removes the audience's text, or holds it for approval."""

import pytest
from playwright.async_api import expect

from tests.support.browser import (
    PHONE,
    VOICE,
    answered,
    button,
    caught_up,
    in_view,
    links,
    press,
    say,
    shout,
    steer,
    watch,
)


async def test_one_tap_removes_a_heckle_or_a_topic_everywhere(site, browse):
    host = await browse(site.url)
    await say(host, "我昨天加班到半夜。")
    projector, guest = [await browse(link) for link in await links(host)]
    await shout(guest, "养金鱼", "点题")
    await shout(guest, "来段新的")
    await shout(guest, "大点儿声")
    await press(host.locator("#held"), "撤下")
    await expect(host.locator("#held")).to_be_hidden()
    for text, place in (("来段新的", ".line.heckle"), ("养金鱼", ".choice")):
        await expect(projector.locator("body")).to_contain_text(text)
        await press(host.locator(place).filter(has_text=text), "撤下")
        for page in (host, projector, guest):
            await expect(page.locator("body")).not_to_contain_text(text)
    await say(host, "我爬到了六楼。")
    await expect(host.locator(".line")).to_have_count(4)


async def test_a_removed_line_leaves_the_projectors_queue_and_voice(site, browse):
    host = await browse(site.url)
    to_projector, to_audience = await links(host)
    projector, guest = await browse(to_projector, VOICE, paused=True), await browse(to_audience)
    await projector.click("#speech")
    await say(host, "我说漏了嘴。")
    await shout(guest, "来段新的")
    await expect(host.locator(".line.heckle")).to_be_visible()
    await caught_up(projector, host)
    for line in (".line.heckle", ".line.human"):  # one that waits, and the one being said
        await press(host.locator(line), "撤下")
        await expect(host.locator(line)).to_have_count(0)
    await caught_up(projector, host)
    await expect(projector.locator("#exchange")).not_to_contain_text("我说漏了嘴")
    assert await projector.evaluate("hushed") == 1
    assert [text for text, _ in await watch(projector)] == [await host.text_content(".line p")]
    assert "来段新的" not in await projector.evaluate("spoken.map(({ text }) => text).join()")


async def test_a_line_removed_far_back_in_the_projectors_queue_is_not_shown(site, browse):
    host = await browse(site.url)
    to_projector, to_audience = await links(host)
    projector, guest = await browse(to_projector, paused=True), await browse(to_audience)
    await say(host, "我昨天加班到半夜。")
    await shout(guest, "来段新的")
    await expect(host.locator(".line.heckle")).to_be_visible()
    for floor in range(1, 8):
        await say(host, f"我爬到了{floor}楼。")
    await press(host.locator(".line.heckle"), "撤下")
    await say(host, "我到顶了。")
    await caught_up(projector, host)
    shown = "".join(text for text, _ in await watch(projector))
    assert "我到顶了" in shown
    assert "来段新的" not in shown


async def test_held_text_is_shown_only_once_approved(site, browse):
    host = await browse(site.url, screen=PHONE)
    await say(host, "我昨天加班到半夜。")
    projector, guest = [await browse(link) for link in await links(host)]
    await press(host, "后台")
    await steer(host, "起哄和点题先经我过目")
    await expect(host.locator("#hold")).to_have_attribute("aria-pressed", "true")
    await press(host, "回台前")
    held = host.locator("#held li")
    await shout(guest, "<b>来段新的")
    place = await button(held.first, "放行").bounding_box()
    await shout(guest, "养金鱼", "点题")
    await shout(guest, "大点儿声")
    await expect(held.locator("p")).to_have_text(["<b>来段新的", "养金鱼", "大点儿声"])
    assert await button(held.first, "放行").bounding_box() == pytest.approx(place, abs=1)
    await in_view(button(held.first, "放行"), host.locator(".line p").last)
    for page in (projector, guest):
        await expect(page.locator("body")).not_to_contain_text("来段新的")

    for text, verdict in (("大点儿声", "撤下"), ("养金鱼", "放行"), ("来段新的", "放行")):
        await press(held.filter(has_text=text), verdict)
        await answered(host)
    await expect(held).to_have_count(0)
    await expect(projector.locator("#ballot")).to_contain_text("养金鱼")
    await expect(guest.locator(".line.heckle")).to_have_count(1)
