"""A rehearsal on the host's page."""

from playwright.async_api import expect

from bot.plays.rehearsal.script import LARGEST_FILE
from tests.support.browser import PHONE, button, in_view, press, say, steer
from tests.support.scripts import FERRY, UMBRELLA


async def choose_file(host, content):
    await press(host, "上传或粘贴剧本")
    file = {"name": "本子.txt", "mimeType": "text/plain", "buffer": content}
    await host.set_input_files("#upload-file", file)


async def test_a_file_and_a_paste_are_rehearsed_on_a_phone(site, browse):
    host = await browse(site.url, screen={**PHONE, "has_touch": False})
    lines = host.locator("#rehearsal-lines p")
    await steer(host, "对词")
    await choose_file(host, b" " * (LARGEST_FILE + 1))
    await expect(host.locator(".toast")).to_contain_text("最多 128 KB")
    await choose_file(host, UMBRELLA.replace("大雨", "<b>雨</b>").encode("gbk").ljust(LARGEST_FILE))
    await steer(host, "乙")
    await expect(lines).to_have_text(["昨天下<b>雨</b>，我跟邻居借了一把伞。"])
    await steer(host, "设置")
    await steer(host, "加拼音")
    await say(host, "那您可得好好谢谢人家")
    await steer(host, "提词")
    await host.reload()
    await expect(lines.last).to_contain_text("八根伞骨。（bǐ")
    await expect(host.locator("#note")).to_contain_text("这还……")
    await in_view(lines.last, host.locator("#note"), button(host, "提词"), host.locator("#draft"))
    assert await host.evaluate("document.documentElement.scrollWidth") == 360

    await steer(host, "结束")
    await expect(host.locator("#note")).to_contain_text("第 4 句（提过词）")
    await expect(lines).to_have_count(0)
    await steer(host, "换本子")
    await press(host, "上传或粘贴剧本")
    await host.fill("#upload-text", FERRY)
    await in_view(button(host, "就对这个"))
    await press(host, "就对这个")
    await steer(host, "书生")
    await expect(lines).to_contain_text(["客官，过河两文钱。"])


async def test_the_audience_is_shown_nothing_of_a_script(site, visit):
    host = await visit(site)
    guest = await visit(site, (await host.invite())[1])
    for text in (f"/rehearse {UMBRELLA}", "乙"):
        await host.do("typed", text)
    await host.sees(lambda room: room["rehearsal"] and room["rehearsal"]["lines"])
    assert await guest.post("rehearse") == 403
    await host.do("typed", "/dou")
    await guest.sees(lambda room: room["live"])
    assert "伞" not in guest.raw
