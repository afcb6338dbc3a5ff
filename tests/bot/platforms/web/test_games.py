"""A party and a race, in browsers."""

import re
from collections import Counter

from playwright.async_api import expect

from persona.game_material import riddles
from tests.support.browser import PHONE, WITHOUT_NETWORK, button, in_view, links, press, say
from tests.support.processes import until

SLOW = {"answer_seconds": 600, "vote_seconds": 600, "result_seconds": 600}


async def answer(guest, text):
    await guest.fill("#draft", text)
    await press(guest, "答")


async def test_an_evening_of_twelve_with_a_kill(start_web, browse):
    service = await start_web(WITHOUT_NETWORK, games=SLOW)
    host = await browse(service.url)
    await press(host, "接包袱")
    await expect(host.locator("#audience")).to_be_visible()
    shown, joined = [
        service.url + await host.get_attribute(a, "href") for a in ("#projector", "#audience")
    ]
    projector = await browse(shown)
    guests = {f"客{n:02}": await browse(joined, screen=PHONE) for n in range(12)}
    await expect(button(host, "开锣")).to_be_disabled()
    for name, guest in guests.items():
        await press(guest, "入座")
        await answer(guest, name)
        await expect(guest.locator("#party-status")).to_contain_text(name)
    await expect(projector.locator("#party-players li")).to_have_text([*guests])
    await press(host, "开锣")

    for name, guest in guests.items():
        await expect(guest.locator("#party-round")).to_contain_text("第 1/5 轮")
        await answer(guest, f"<b>{name}</b>" + "的词儿" * 9)
        if name == "客05":
            await expect(guest.locator("#party-status")).to_contain_text("收到")
            await expect(projector.locator("#party-players .done")).to_have_count(6)
            assert "的词儿" not in await projector.content()
            service.kill()
            service.start()
            await until(lambda: service.ready)

    expected = Counter()
    for heat in ("第 1/2 组", "第 2/2 组", "决赛"):
        await expect(projector.locator("#party-round")).to_contain_text(heat)
        await in_view(*await projector.locator("#party-ballot .entry").all())
        authors = sorted(re.findall("<b>(客..)<", await projector.inner_text("#party-ballot")))
        for name, guest in guests.items():
            await expect(guest.locator("#party-round")).to_contain_text(heat)
            if name in authors:
                await expect(guest.locator("button.entry", has_text=name)).to_be_disabled()
            chosen = next(author for author in authors if author != name)
            await guest.locator("button.entry", has_text=chosen).click()
            expected[chosen] += 1
    expected[authors[0]] += 2
    await expect(projector.locator("#party-signed .won")).to_contain_text(f"头名 {authors[0]}")

    await press(host, "散场")
    await expect(projector.locator("#party-set-up")).to_have_text(authors[0])
    rows = re.findall(r"\. (\S+)\s+(\d+)", await projector.inner_text("#party-table"))
    assert (len(rows), +Counter({name: int(points) for name, points in rows})) == (13, expected)
    await press(host, "收起")
    await expect(projector.locator("#party")).to_be_hidden()


async def test_a_host_who_vets_text_sees_the_answers_first(site, visit):
    host = await visit(site)
    await host.do("hold", "on")
    await host.do("party")
    _, path = await host.invite()
    guests = [await visit(site, path) for _ in range(3)]
    for guest in guests:
        await guest.do("party_join")
    assert "不能改名" in await guests[0].do("name", "没过目的名字")
    lobby = (await host.sees(lambda room: room["party"]["ready"]))["party"]
    assert await guests[0].post("party_next", lobby["step"]) == 403
    await host.do("party_next", lobby["step"])
    for guest, text in zip(guests, ("留下的", "也留下", "撤掉的"), strict=True):
        await guest.do("answer", text)
    party = (await host.sees(lambda room: room["party"]["phase"] == "review"))["party"]
    [unwanted] = [entry["key"] for entry in party["ballot"] if entry["text"] == "撤掉的"]
    await host.do("party_remove", f"{party['step']} {unwanted}")
    await host.do("party_next", party["step"])
    seen = await guests[0].sees(lambda room: room["party"]["phase"] == "voting")
    assert len(seen["party"]["ballot"]) == 3
    assert "撤掉的" not in guests[0].raw


async def test_a_riddle_race_and_back_to_the_show(site, browse):
    host = await browse(site.url)
    shown, joined = await links(host)
    projector, guest = await browse(shown), await browse(joined, screen=PHONE)
    await press(host, "玩游戏")
    await press(host, "猜灯谜")
    card = projector.locator("#edited .card").last
    await expect(card).to_contain_text("🏮")
    text = await card.inner_text()
    [riddle] = [riddle for riddle in riddles().values() if riddle.text in text]
    await press(guest, "提示")
    await expect(card).to_contain_text(riddle.hint)
    await answer(guest, riddle.answers[0])
    await expect(card).to_contain_text("+1")
    await in_view(card, guest.locator("#draft"), button(guest, "认输"))
    await press(host, "不玩了")
    await say(host, "我昨天去钓鱼了")
    await expect(host.locator("#lines .line")).to_have_count(2)
    await expect(projector.locator("#edited")).to_be_hidden()
    await expect(button(guest, "起哄")).to_be_visible()
