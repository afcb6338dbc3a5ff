"""The projector shows each line for long enough, at a size that a room can read."""

import pytest
from playwright.async_api import expect

from tests.support.browser import VOICE, caught_up, in_view, links, say, shout, steer, watch

STORY = "那天我去驾校报名，教练看了我一眼，说你这个情况得加钱。他说：“你一进门就顺拐。”"
CHARACTERS_A_SECOND = 8  # as fast as subtitles go
SMALLEST_TYPE = 40  # pixels, at 1280×720


async def test_lines_that_arrive_together_are_each_shown_before_the_curtain(site, browse):
    host = await browse(site.url)
    to_projector, to_audience = await links(host)
    projector, guest = await browse(to_projector, paused=True), await browse(to_audience)
    await say(host, "我昨天加班到半夜。")
    for heckle in ("来段新的", "大点儿声"):  # the second waits for the host's next line
        await shout(guest, heckle)
    await expect(guest.locator(".toast, #note").filter(has_text="听见了")).to_be_visible()
    for floor in range(1, 7):  # more than a projector is sent at once
        await say(host, f"我爬到了{floor}楼。")
    await guest.locator(".line button").last.click()
    await expect(host.locator("#tally")).to_contain_text("好！1")
    await steer(host, "谢幕")
    await expect(host.locator("#title")).to_have_text("本场结束")
    await caught_up(projector, host)
    await expect(projector.locator("#best")).to_be_hidden()
    await expect(projector.locator("#title")).not_to_contain_text("本场结束")

    seen, said = await watch(projector), await host.locator(".line p").all_text_contents()
    assert "".join(text for text, _ in seen) == "".join(said)
    assert all(seconds >= 1 + len(text) / CHARACTERS_A_SECOND for text, seconds in seen)
    await expect(projector.locator("#title")).to_have_text("本场结束")
    await expect(projector.locator("#exchange span")).to_have_text([text for text, _ in seen[-2:]])
    await in_view(*map(projector.locator, ("#before", "#now", "#best")))


@pytest.mark.parametrize(
    "line",
    [(STORY * 8)[:300], "一二三四五六七八九十" * 30, "Well 👨‍👩‍👧 then, we went on. " * 9 + "完"],
    ids=["sentences", "unpunctuated", "latin and emoji"],
)
async def test_a_long_line_is_paged_in_large_type(site, browse, line):
    host = await browse(site.url)
    projector = await browse((await links(host))[0], paused=True)
    await say(host, line)
    await caught_up(projector, host)
    now, pages = projector.locator("#now"), []
    count = int((await now.locator("small").text_content()).partition("/")[2])
    for page in range(1, count + 1):
        while await now.locator("small").text_content() != f"{page}/{count}":
            await projector.clock.run_for(1000)
        pages.append(await now.locator("span").text_content())
        size = await now.evaluate("(node) => parseFloat(getComputedStyle(node).fontSize)")
        words, scenery = [
            await projector.locator(n).bounding_box() for n in ("#exchange", "#scenery")
        ]
        assert size >= SMALLEST_TYPE
        assert scenery["height"] <= words["y"] <= 720 - words["height"]
    assert "".join(pages) == line
    assert not any(page[0] in "，。”\u200d" or page[-1] == "\u200d" for page in pages)


async def test_subtitles_wait_for_the_voice_but_not_for_ever(site, browse):
    host = await browse(site.url)
    projector = await browse((await links(host))[0], VOICE, paused=True)
    await projector.click("#speech")
    for line in ("我昨天加班到半夜。", "我爬到了六楼。"):
        await say(host, line)
    await caught_up(projector, host)
    said, now = await host.locator(".line p").all_text_contents(), projector.locator("#now span")
    await projector.clock.run_for(5000)
    await expect(now).to_have_text(said[0])
    await projector.evaluate("spoken[0].onend()")
    await expect(now).to_have_text(said[1])
    await watch(projector)
    spoken = await projector.evaluate("spoken.map(({ lang, text }) => [lang, text])")
    assert spoken == [["zh-CN", text] for text in said]
