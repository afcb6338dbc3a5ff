"""The three pages, in Chromium."""

from playwright.async_api import expect

from bot.store.studies import Studies
from tests.support.guessing import LONG_CHOICE, RULES
from tests.support.processes import WITH_GUESSING, until

MARKUP = "<img src=x onerror=alert(1)>我买了条鱼"
VOICE = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [{ lang: "en-US" }, { lang: "zh-CN", localService: true }];
speechSynthesis.speak = ({ text, lang }) => spoken.push([lang, text]);
"""


async def press(page, name):
    await page.get_by_role("button", name=name, exact=True).click()


async def steer(host, name):
    await press(host, name)
    await expect(host.locator("#thinking")).to_be_hidden()


async def say(host, text):
    await host.fill("#draft", text)
    await steer(host, "说")


async def links(host):
    await steer(host, "生成投屏链接")
    await expect(host.locator("#projector")).to_be_visible()
    return [await host.get_attribute(link, "href") for link in ("#projector", "#audience")]


async def test_a_show_with_a_projector_and_an_audience(start_web, browse):
    service = await start_web()
    host = await browse(service.url)
    lines = host.locator(".line p")
    await steer(host, "小满")
    await host.fill("#topic", "减肥")
    await steer(host, "我来捧哏")
    await expect(host.locator("#title")).to_have_text("《减肥》")
    await expect(host.locator("#cast")).to_contain_text("逗哏：小满")
    await expect(host.locator("#candidates .chosen p")).to_have_text(await lines.inner_text())

    to_projector, to_audience = await links(host)
    projector = await browse(service.url + to_projector, VOICE)
    guest = await browse(service.url + to_audience)
    await expect(projector.locator("#loopback")).to_contain_text("web.public_url")
    await press(projector, "朗读")
    await say(host, MARKUP)
    await expect(lines).to_have_count(3)
    await expect(projector.locator("#before span")).to_have_text(MARKUP)
    await expect(guest.locator(".line.human p")).to_have_text(MARKUP)
    assert await projector.evaluate("spoken") == [
        ["zh-CN", text] for text in (await lines.all_inner_texts())[1:]
    ]

    await guest.click("#cheer")
    await expect(guest.locator("#cheer")).to_be_disabled()
    await expect(projector.locator("#tally")).to_contain_text("好！1")
    await expect(host.locator(".line small").last).to_have_text("好！1")
    await guest.fill("#draft", "养猫")
    await press(guest, "点题")
    await expect(projector.locator("#ballot")).to_contain_text("养猫 ×1")
    await steer(host, "演票数最高的")
    await expect(guest.locator("#title")).to_have_text("《养猫》")

    await steer(host, "谢幕")
    await expect(projector.locator("#before")).to_contain_text("全场最佳")
    await steer(host, "收回链接")
    for page in (projector, guest):
        await expect(page.locator("body")).to_have_text("这个链接已经失效了，请找主持人要个新的。")


async def test_the_hosts_controls_on_a_phone(start_web, browse):
    host = await browse((await start_web()).url)
    await host.set_viewport_size({"width": 390, "height": 844})
    lines, note = host.locator(".line"), host.locator("#note")
    await steer(host, "听一整段")
    await expect(note).to_contain_text("逗：")
    await say(host, "我昨天加班到半夜。")
    answer = await lines.last.get_attribute("data-key")
    await steer(host, "重说")
    await expect(lines.last).not_to_have_attribute("data-key", answer)
    await steer(host, "全文")
    await expect(note).to_contain_text("逗：我昨天加班到半夜。")
    await steer(host, "撤回")
    await expect(lines).to_have_count(0)
    await steer(host, "换角")
    await steer(host, "提词")
    await note.get_by_role("button").first.click()
    await expect(host.locator(".line.peng.human:not(.unsent)")).to_have_count(1)
    await say(host, "這個東西怎麼買啊？")
    await expect(host.locator(".plaque")).to_have_text("相聲茶館")
    assert await host.evaluate("document.documentElement.scrollWidth") == 390

    host.on("dialog", lambda dialog: dialog.accept())
    await host.click("#open-sidebar")
    await host.click("#forget")
    await expect(lines).to_have_count(0)
    await expect(note).to_contain_text("全刪了")


async def test_a_reload_a_lost_answer_and_a_restart_lose_nothing(start_web, browse):
    service = await start_web()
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

    async def lose_the_first_answer(route):
        response = await route.fetch()
        await (route.fulfill(response=response) if posts else route.abort())
        posts.append(route.request.post_data)

    await host.route("**/moves", lose_the_first_answer)
    await say(host, "是吗？")
    await until(lambda: len(posts) == 2)
    await host.unroute("**/moves")

    service.kill()
    await host.fill("#draft", "后来呢？")
    await press(host, "说")
    await expect(host.locator("#offline")).to_be_visible()
    service.start()
    await expect(mine).to_have_text(["是吗？", "后来呢？"])
    await expect(host.locator("#offline")).to_be_hidden()


async def test_a_study_is_announced_blind_and_rated(start_web, browse, study, redis):
    service = await start_web(experiment=study)
    host = await browse(service.url)
    await steer(host, "我来捧哏")
    guest = await browse(service.url + (await links(host))[1])
    await expect(host.locator("#candidates-panel")).to_be_hidden()
    await steer(host, "谢幕")
    for page, score in ((host, "humour.4"), (guest, "coherent.1")):
        await expect(page.locator("#study")).to_be_visible()
        await page.click(f"[value='{score}']")
        await page.wait_for_selector(".toast")
    rooms = Studies(redis)
    given = {rating[2:] async for rating in rooms.ratings()}
    assert given == {("humour", 4), ("coherent", 1)}

    await press(guest, "删除我的评分")
    await expect(guest.locator("#note")).to_contain_text("已删除")
    assert [rating[2:] async for rating in rooms.ratings()] == [("humour", 4)]
    await press(guest, "不参加")
    await expect(host.locator("#study")).to_be_hidden()
    assert [show async for show in rooms.studied()] == []


async def test_a_registered_play_and_every_kind_of_reply(start_web, browse):
    service = await start_web(program=WITH_GUESSING)
    host = await browse(service.url)
    projector, guest = [await browse(service.url + path) for path in await links(host)]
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
