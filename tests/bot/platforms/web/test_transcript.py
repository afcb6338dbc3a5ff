"""全文 holds the whole show, as it was said, for its host alone."""

from playwright.async_api import expect

from bot.chat.show import Line
from bot.store import keys
from bot.store.rooms import Rooms
from tests.support.browser import PHONE, WITHOUT_NETWORK, links, press, say
from tests.support.stored import store_room


async def test_a_long_show_says_what_is_cut_and_opens_whole(start_web, browse, redis):
    host = await browse((await start_web(WITHOUT_NETWORK)).url, screen=PHONE)
    await say(host, "我昨天加班到半夜。")
    guest = await browse((await links(host))[1])
    (chat,) = [key.removeprefix(keys.ROOMS) for key in await redis.keys(keys.ROOMS + "*")]
    room = await Rooms(redis).load(chat)
    for floor in range(248):
        room.show.add(Line(role="dou", text=f"<i>{floor}楼"))
    await store_room(redis, chat, room)

    await expect(guest.locator("#earlier")).to_have_text("前面还有 238 句")
    await press(host, "前面还有 50 句，点这儿看全文")
    said = host.locator("#reader p").filter(has_text="：")
    await expect(said).to_have_count(250)
    await expect(said.first).to_have_text("逗：我昨天加班到半夜。")
    await expect(said.last).to_have_text("逗：<i>247楼")

    own = await guest.request.get(host.url + "transcript/latest")
    assert (await own.json())["lines"] == []
    assert (await guest.request.get(f"{guest.url}/transcript/latest")).status == 404


async def test_a_line_in_traditional_characters_rewrites_no_earlier_line(site, browse):
    host = await browse(site.url)
    await say(host, "我昨天买了条鱼，还没说话。")
    await expect(host.locator(".line")).to_have_count(2)
    earlier = await host.locator(".line p").all_text_contents()
    await say(host, "我買了一斤地瓜乾。")
    await expect(host.locator(".plaque")).to_have_text("相聲茶館")
    await press(host, "全文")
    for place in ("#lines p", "#reader p"):
        await expect(host.locator(place)).to_contain_text([*earlier, "我買了一斤地瓜乾。"])
