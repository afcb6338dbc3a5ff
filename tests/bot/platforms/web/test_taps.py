"""A double tap acts once, and never on what the first tap brought up."""

import pytest
from playwright.async_api import expect

from tests.support.browser import LAPTOP, PHONE, answered, button, press, say, steer


async def middle(locator):
    box = await locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


async def double_tap(host, screen, name):
    """The first tap is answered, and the page redrawn, before the second lands."""
    x, y = await middle(button(host, name))
    for count in (1, 2):
        if screen is PHONE:
            await host.touchscreen.tap(x, y)
        else:
            await host.mouse.move(x, y)
            await host.mouse.down(click_count=count)
            await host.mouse.up(click_count=count)
        await answered(host)
    await host.clock.run_for(1000)


@pytest.mark.parametrize("screen", [PHONE, LAPTOP], ids=["touch", "mouse"])
async def test_a_double_tap_acts_once(site, browse, screen):
    host, kinds = await browse(site.url, screen=screen, paused=True), []
    host.on("request", lambda r: r.post_data and kinds.append(r.post_data_json["kind"]))
    await double_tap(host, screen, "听一整段")
    await press(host, "关闭")
    for line in ("我昨天加班到半夜。", "我爬到了六楼。"):
        await say(host, line)
    await double_tap(host, screen, "撤回")
    await expect(host.locator(".line.human p")).to_have_text(["我昨天加班到半夜。"])
    for name in ("换角", "提词", "谢幕"):
        await double_tap(host, screen, name)
    await expect(host.locator("#reader")).to_be_hidden()  # 全文 is now where 谢幕 was
    assert kinds == ["script", "typed", "typed", "undo", "swap", "hint", "end"]


async def test_a_button_pressed_again_while_the_server_is_slow_acts_once(site, browse):
    host = await browse(site.url)
    for line in ("我昨天加班到半夜。", "我爬到了六楼。"):
        await say(host, line)
    await host.route("**/moves", lambda route: route.abort())
    await press(host, "撤回")
    await press(host, "撤回")
    await host.unroute("**/moves")
    await answered(host)
    await expect(host.locator(".line.human p")).to_have_text(["我昨天加班到半夜。"])
    await steer(host, "撤回")
    await expect(host.locator(".line")).to_have_count(0)
