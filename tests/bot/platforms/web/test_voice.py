"""Chromium's fake microphone, and the projector's voices. All the speech is synthetic."""

import asyncio

from playwright.async_api import expect

from tests.support.browser import PHONE, WITHOUT_NETWORK, in_view, links, press, say

ON = {"hearing": "bundled", "speaking": "bundled"}


async def test_hold_to_talk_and_the_projector_speaks(
    start_web, browse, note, tmp_path, redis_server
):
    (tmp_path / "microphone.wav").write_bytes(note("今天天气很好，我们一起去公园", "wav"))
    service = await start_web(WITHOUT_NETWORK, voice=ON)
    host = await browse(service.url, screen=PHONE)
    shown, _ = await links(host)
    projector = await browse(shown)
    await press(projector, "朗读")
    await in_view(host.locator("#talk"), host.locator("#draft"), host.locator("#send"))

    await host.locator("#talk").hover()
    await host.mouse.down()
    await expect(host.locator("#talk")).to_have_attribute("aria-pressed", "true")
    await asyncio.sleep(5)  # the microphone plays in real time
    async with host.expect_response("**/speech?*") as answer:
        await host.mouse.up()
    assert (await answer.value).headers["content-type"] == "audio/mpeg"
    await expect(host.locator("#lines .human")).to_contain_text("公园")
    moving = (
        "(scenery) => scenery.dataset.voiced && scenery.style.getPropertyValue('--mouth') > 0.1"
    )
    await projector.wait_for_function(moving, arg=await projector.query_selector("#scenery"))
    assert (await projector.request.get(f"{shown}/speech?role=dou&text=台上没说过")).status == 404
    stored = b"".join(path.read_bytes() for path in redis_server.folder.rglob("*.aof"))
    assert ("公园".encode() in stored, b"GkXf" in stored) == (True, False)  # WebM, in base64

    await say(host, "/audio")
    async with host.expect_download() as download:
        await host.locator("#note a").click()
    assert (await download.value).suggested_filename.endswith(".mp3")


async def test_without_voice_there_is_no_button(site, browse):
    await expect((await browse(site.url)).locator("#talk")).to_be_hidden()
