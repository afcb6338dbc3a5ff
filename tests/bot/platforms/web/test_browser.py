"""Whole shows on the three pages, in Chromium."""

import re

from playwright.async_api import expect

from tests.support.browser import (
    PHONE,
    WITHOUT_NETWORK,
    caught_up,
    links,
    press,
    say,
    shout,
    steer,
    watch,
)
from tests.support.guessing import LONG_CHOICE, RULES
from tests.support.processes import WITH_GUESSING, until

MARKUP = "<img src=x onerror=alert(1)>我买了条鱼"


async def test_a_show_with_a_projector_and_an_audience(site, browse):
    host = await browse(site.url)
    lines = host.locator(".line p")
    await steer(host, "小满")
    await host.fill("#topic", "减肥")
    await steer(host, "我来捧哏")
    await expect(host.locator("#title")).to_have_text("《减肥》")
    await expect(host.locator("#cast")).to_contain_text("逗哏：小满")
    await expect(host.locator("#candidates .chosen p")).to_have_text(await lines.inner_text())

    to_projector, to_audience = await links(host)
    projector, guest = await browse(to_projector, paused=True), await browse(to_audience)
    await expect(projector.locator("#loopback")).to_contain_text("web.public_url")
    await say(host, MARKUP)
    await expect(lines).to_have_count(3)
    await caught_up(projector, host)
    assert MARKUP in dict(await watch(projector))
    await expect(guest.locator(".line.human p")).to_have_text(MARKUP)

    await guest.click("#cheer")
    await expect(guest.locator("#cheer")).to_be_disabled()
    await expect(projector.locator("#tally")).to_contain_text("好！1")
    await expect(host.locator(".line small").last).to_have_text("好！1")
    await shout(guest, "养猫", "点题")
    await expect(projector.locator("#ballot")).to_contain_text("养猫 ×1")
    await steer(host, "演票数最高的")
    await expect(guest.locator("#title")).to_have_text("《养猫》")

    await steer(host, "谢幕")
    await steer(host, "收回链接")
    for page in (projector, guest):
        await expect(page.locator("body")).to_contain_text("这个链接已经失效了")


async def test_the_hosts_controls_on_a_phone(site, browse):
    host = await browse(site.url, screen=PHONE)
    lines, note = host.locator(".line"), host.locator("#note")
    await steer(host, "听一整段")
    await expect(host.locator("#reader")).to_contain_text("逗：")
    await press(host, "关闭")
    await say(host, "我昨天加班到半夜。")
    answer = await lines.last.get_attribute("data-key")
    await steer(host, "重说")
    await expect(lines.last).not_to_have_attribute("data-key", answer)
    await steer(host, "撤回")
    await expect(lines).to_have_count(0)
    await steer(host, "换角")
    await steer(host, "提词")
    await note.get_by_role("button").first.click()
    await expect(host.locator(".line.peng.human:not(.unsent)")).to_have_count(1)
    assert await host.evaluate("document.documentElement.scrollWidth") == 360


async def test_a_show_with_the_shipped_model(start_web, browse):
    host = await browse((await start_web(generator="bundled")).url)
    projector = await browse((await links(host))[0], paused=True)
    await say(host, "我昨天买了条鱼。")
    answer = await host.locator(".line.peng:not(.human) p").text_content()
    await expect(host.locator("#candidates .chosen p")).to_have_text(answer)
    await expect(host.locator("#candidates")).to_contain_text("现编")
    for details in await host.locator("#candidates :is(b, small)").all_text_contents():
        assert not re.search("[A-Za-z]", details)
    await caught_up(projector, host)
    assert "".join(text for text, _ in await watch(projector)) == "我昨天买了条鱼。" + answer
    await steer(host, "换角")
    await expect(host.locator(".line.dou:not(.human)")).to_have_count(1)


async def test_a_reload_a_lost_request_and_a_restart_lose_nothing(start_web, browse):
    service = await start_web(WITHOUT_NETWORK)
    host = await browse(service.url)
    mine = host.locator(".line.human:not(.unsent) p")
    await steer(host, "我来捧哏")
    await steer(host, "提词")
    hints = await host.locator("#note button").all_inner_texts()
    await host.fill("#draft", "说到一半")
    await host.reload()
    await expect(host.locator("#draft")).to_have_value("说到一半")
    await expect(host.locator("#note button")).to_have_text(hints)

    posts = []

    async def lose_one_then_deliver_twice(route):
        if posts:
            await route.fetch()
        await (route.continue_() if posts else route.abort())
        posts.append(route.request.post_data)

    await host.route("**/moves", lose_one_then_deliver_twice)
    await say(host, "是吗？")
    await until(lambda: len(posts) == 2)
    assert posts[0] == posts[1]
    await host.unroute("**/moves")

    service.kill()
    await host.fill("#draft", "后来呢？")
    await press(host, "说")
    await expect(host.locator("#offline")).to_be_visible()
    service.start()
    await expect(mine).to_have_text(["是吗？", "后来呢？"])
    await expect(host.locator("#offline")).to_be_hidden()


async def test_a_registered_play_and_every_kind_of_reply(start_web, browse):
    service = await start_web(program=WITH_GUESSING)
    host = await browse(service.url)
    projector, guest = [await browse(link) for link in await links(host)]
    await steer(host, "猜水果")
    await expect(host.locator("#note p")).to_have_text("猜猜是什么水果？")
    await expect(host.get_by_role("link", name="规则")).to_have_attribute("href", RULES)
    await steer(host, LONG_CHOICE)
    await expect(host.locator("#note p")).to_have_text("不对。")
    await guest.reload()
    for page in (host, projector, guest):
        await expect(page.locator("#edited .card")).to_have_text(["猜了 1 次"])

    await say(host, "/hint")
    await steer(host, "西瓜")
    await expect(guest.locator("#edited .card")).to_have_text(["猜了 2 次"])
    async with host.expect_download() as started:
        await host.get_by_role("link", name="记录.txt").click()
    download = await started.value
    assert (await download.path()).read_text("utf-16").splitlines() == [LONG_CHOICE, "西瓜"]
    assert (await guest.request.get(f"{guest.url}/files/记录.txt")).status == 404

    await say(host, "/forget")
    await expect(host.locator("#edited")).to_be_hidden()
    assert (await host.request.get(download.url)).status == 404
