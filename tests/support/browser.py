"""What people do on the pages, for the browser tests."""

import asyncio
import sys
from io import BytesIO

import zxingcpp
from PIL import Image
from playwright.async_api import expect
from yarl import URL

PATIENCE = 120
WITHOUT_NETWORK = (sys.executable, "-m", "tests.support.without_network")
PUBLIC_NAME = "stage.test"  # the tests' Chromium finds it on loopback
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1280, "height": 720}}
_PROJECTOR_LINES = 12
VOICE = """
window.spoken = [];
window.hushed = 0;
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [{ lang: "en-US" }, { lang: "zh-CN", localService: true }];
speechSynthesis.speak = (utterance) => spoken.push(utterance);
speechSynthesis.cancel = () => hushed++;
"""


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


async def press(within, name):
    await button(within, name).click()


async def answered(host):
    await expect(host.locator("#thinking")).to_be_hidden()


async def steer(host, name):
    await press(host, name)
    await answered(host)


async def say(host, text):
    await host.fill("#draft", text)
    await steer(host, "说")


async def shout(guest, text, kind="起哄"):
    await guest.fill("#draft", text)
    await press(guest, kind)


async def links(host):
    """The addresses of the projector's page and the audience's."""
    if narrow := await host.is_visible("#open-sidebar"):
        await host.click("#open-sidebar")
    await host.click("#link")
    for link in ("#projector", "#audience"):
        await expect(host.locator(link)).to_be_visible()
    await answered(host)
    if narrow:
        await host.click("#close-sidebar")
    found = [await host.get_attribute(link, "href") for link in ("#projector", "#audience")]
    return [str(URL(host.url).join(URL(address))) for address in found]


async def in_view(*locators):
    """Whole, with no scrolling, and with nothing over its middle."""
    on_top = """(node) => {
        const { x, y, width, height } = node.getBoundingClientRect();
        return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }"""
    for locator in locators:
        await expect(locator).to_be_in_viewport(ratio=0.98)
        assert await locator.evaluate(on_top)


async def caught_up(projector, host):
    """Waits until a paused projector, which may not show it yet, has heard of the host's lines."""
    room = "import('/static/connection.js').then(({ state }) => state.room)"
    keys = "(all) => all.map((line) => line.dataset.key)"
    async with asyncio.timeout(PATIENCE):
        while True:
            heard = [line["key"] for line in (await projector.evaluate(room))["lines"]]
            if heard == (await host.locator(".line").evaluate_all(keys))[-_PROJECTOR_LINES:]:
                return


async def watch(projector):
    """Runs a paused projector's clock until it is idle. Returns each subtitle and its seconds."""
    step, seen = 0.25, []
    busy = "import('/static/queue.js').then(({ onScreen }) => onScreen().busy)"
    while await projector.evaluate(busy):
        text = await projector.locator("#now span").text_content()
        seconds = seen.pop()[1] if seen and seen[-1][0] == text else 0
        seen.append((text, seconds + step))
        await projector.clock.run_for(int(step * 1000))
    return seen


async def scan(page):
    """The text of each QR code on the screen."""
    await page.locator("#qr").evaluate("(image) => image.decode()")
    picture = Image.open(BytesIO(await page.screenshot()))
    return [code.text for code in zxingcpp.read_barcodes(picture)]
