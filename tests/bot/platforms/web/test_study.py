"""A study on the pages: announced, blind, rated and declined."""

from playwright.async_api import expect

from bot.store.studies import Studies
from tests.support.browser import (
    PHONE,
    WITHOUT_NETWORK,
    caught_up,
    in_view,
    links,
    press,
    say,
    shout,
    steer,
    watch,
)


async def rate(page, score):
    await page.click(f"[value='{score}']")
    await expect(page.locator(".toast")).to_contain_text("记下了")


async def test_every_page_asks_for_ratings_at_the_curtain(study_site, browse):
    host = await browse(study_site.url, screen=PHONE)
    for floor in range(1, 5):
        await say(host, f"我爬到了{floor}楼。")
    to_projector, to_audience = await links(host)
    projector, guest = (
        await browse(to_projector, paused=True),
        await browse(to_audience, screen=PHONE),
    )
    await shout(guest, "养金鱼", "点题")
    await expect(projector.locator("#studied")).to_be_visible()
    await expect(projector.locator("#rate")).to_be_hidden()
    await steer(host, "谢幕")
    for page in (host, guest):
        lines = page.locator(".line p")
        await in_view(*map(page.locator, ("#scales", "#study")), lines.nth(-2), lines.last)
    await caught_up(projector, host)
    await watch(projector)
    await in_view(*map(projector.locator, ("#rate", "#before", "#now")))
    await guest.click("#voting summary")
    await in_view(guest.locator("#ballot"))


async def test_one_guest_leaves_and_the_study_goes_on(start_web, browse, study, redis):
    host = await browse((await start_web(WITHOUT_NETWORK, experiment=study)).url)
    await steer(host, "我来捧哏")
    to_audience = (await links(host))[1]
    leaver, stayer = [await browse(to_audience, screen=PHONE) for _ in range(2)]
    await expect(host.locator("#candidates-panel")).to_be_hidden()
    await steer(host, "谢幕")
    await rate(host, "humour.4")
    await rate(leaver, "coherent.1")
    await press(host, "再来一段")
    await steer(host, "我来捧哏")
    await stayer.get_by_text("给上一场打分").click()
    await rate(stayer, "quality.2")
    studies = Studies(redis)

    async def given():
        return {rating[2:] async for rating in studies.ratings()}

    assert await given() == {("humour", 4), ("coherent", 1), ("quality", 2)}
    await press(leaver, "不参加")
    await expect(host.locator("#left-study")).to_contain_text("1 位观众退出")
    await expect(leaver.locator("#study")).to_be_hidden()
    await expect(leaver.locator("#rating")).to_be_hidden()
    await expect(stayer.locator("#study")).to_be_visible()
    assert await given() == {("humour", 4), ("quality", 2)}

    await press(host, "不参加")
    await expect(stayer.locator("#study")).to_be_hidden()
    assert [show async for show in studies.shows()] == []
