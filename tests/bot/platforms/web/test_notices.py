"""Answers to a visitor's own moves: in view, for them alone, and with their text kept."""

from playwright.async_api import expect

from tests.support.browser import PHONE, answered, in_view, links, press, say, shout, steer

INSULT = "你是傻逼"


async def test_a_helpline_is_in_view_over_the_rating_card_and_the_ballot(study_site, browse):
    host = await browse(study_site.url, screen=PHONE)
    await say(host, "我昨天加班到半夜。")
    guest = await browse((await links(host))[1], screen=PHONE)
    await shout(guest, "养金鱼", "点题")
    await steer(host, "谢幕")
    await expect(guest.locator("#rating")).to_be_visible()
    await say(host, "我真的不想活了")
    await shout(guest, "我真的不想活了", "点题")
    for page in (host, guest):
        await expect(page.locator(".urgent #note")).to_contain_text("12356")
        await in_view(page.locator("#note p"), page.locator("#scales"), page.locator("#draft"))
        await page.click("#dismiss")
        await page.reload()
        await expect(page.locator("#rating")).to_be_visible()
        await expect(page.locator("#note")).to_be_hidden()


async def test_refused_text_goes_back_in_its_box(site, browse):
    host = await browse(site.url, screen=PHONE)
    await host.fill("#topic", "长" * 31)
    await steer(host, "我来逗哏")
    await expect(host.locator("#topic")).to_have_value("长" * 31)
    await in_view(host.locator("#note p"), host.locator("#topic"))
    for line in ("哈" * 501, "哈" * 9000):  # refused by the rules, and for the request's size
        await say(host, line)
        await expect(host.locator("#draft")).to_have_value(line)

    await say(host, "我昨天加班到半夜。")
    await expect(host.locator("#draft")).to_have_value("")
    guest = await browse((await links(host))[1], screen=PHONE)
    await shout(guest, "养金鱼", "点题")
    await expect(guest.locator("#ballot [aria-pressed=true]")).to_have_text("养金鱼 ×1")
    await shout(guest, "长" * 15, "点题")
    await expect(guest.locator("#draft")).to_have_value("长" * 15)
    await in_view(guest.locator("#note p"), guest.locator("#ballot [aria-pressed=true]"))


async def test_only_its_sender_hears_of_a_blocked_heckle(site, browse):
    host = await browse(site.url)
    await say(host, "我昨天加班到半夜。")
    projector, guest = [await browse(link) for link in await links(host)]
    await shout(guest, INSULT)
    await in_view(guest.locator("#note p"))
    await expect(guest.locator("#draft")).to_have_value(INSULT)
    await shout(guest, "這個怎麼說啊")
    await expect(projector.locator("#now")).to_contain_text("這個怎麼說啊")
    await expect(host.locator(".line")).to_have_count(3)
    await expect(host.locator("#note")).to_be_hidden()
    await expect(projector.locator(".plaque")).to_have_text("相声茶馆")


async def test_a_vote_that_is_answered_first_does_not_end_the_wait_for_a_line(site, browse):
    host = await browse(site.url)
    await steer(host, "出几个题")

    async def swallow_lines(route):
        typed = route.request.post_data_json["kind"] == "typed"
        await (route.fulfill(status=202) if typed else route.continue_())

    await host.route("**/moves", swallow_lines)
    await host.fill("#draft", "我昨天加班到半夜。")
    await press(host, "说")
    await host.locator("#ballot button").first.click()
    await expect(host.locator(".toast")).to_contain_text("1 票")
    await expect(host.locator(".line.unsent")).to_have_count(1)


async def test_a_missed_answer_is_not_awaited_for_ever(site, browse):
    host = await browse(site.url, paused=True)
    await host.route("**/moves", lambda route: route.fulfill(status=202), times=1)
    await press(host, "出几个题")
    for _ in range(12):
        await host.clock.run_for(5000)
    await answered(host)
    await press(host, "出几个题")
    await expect(host.locator("#ballot")).to_be_visible()
