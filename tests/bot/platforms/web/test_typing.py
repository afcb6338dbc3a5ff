"""Enter in each text box, with and without a Chinese input method."""

import pytest
from playwright.async_api import expect

from tests.support.browser import PHONE, links, say, steer

INPUT_METHOD_KEY = 229
RECORD_POSTS = """
window.posted = [];
const realFetch = fetch;
window.fetch = (url, request) => {
  if (request?.body) posted.push(JSON.parse(request.body).text);
  return realFetch(url, request);
};
"""


async def compose(page, box, text, order):
    """Types `text` through an input method, and accepts it with Enter."""
    await page.focus(box)
    browser = await page.context.new_cdp_session(page)
    caret = {"selectionStart": len(text), "selectionEnd": len(text)}
    await browser.send("Input.imeSetComposition", {"text": text, **caret})
    enter = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": INPUT_METHOD_KEY}
    for step in order:
        if step == "compositionend":
            await browser.send("Input.insertText", {"text": text})
        else:  # with its character, so that a key that is let through submits the form
            await browser.send("Input.dispatchKeyEvent", {"type": "keyDown", "text": "\r", **enter})
    await browser.send("Input.dispatchKeyEvent", {"type": "keyUp", **enter})


@pytest.mark.parametrize(
    "order",
    [("keydown", "compositionend"), ("compositionend", "keydown")],
    ids=["chrome", "safari"],
)
async def test_an_input_methods_enter_sends_nothing_and_the_next_enter_sends(site, browse, order):
    host = await browse(site.url, RECORD_POSTS, PHONE)
    guest = await browse((await links(host))[1], RECORD_POSTS, PHONE)
    boxes = [page.locator("input:not([type=file])") for page in (host, guest)]
    assert [await found.count() for found in boxes] == [2, 1]
    for page, box, text, shown in (
        (host, "#topic", "减肥", "#title"),
        (host, "#draft", "是真的吗", "#lines"),
        (guest, "#draft", "来段新的", "#lines"),
    ):
        await compose(page, box, text, order)
        await expect(page.locator(box)).to_have_value(text)
        assert text not in await page.evaluate("posted")
        await page.keyboard.press("Enter")
        await expect(guest.locator(shown)).to_contain_text(text)
        await expect(page.locator(box)).to_have_value("")


async def test_a_guests_enter_suggests_a_topic_between_shows(site, browse):
    host = await browse(site.url)
    await say(host, "我昨天加班到半夜。")
    guest = await browse((await links(host))[1], screen=PHONE)
    await steer(host, "谢幕")
    await expect(guest.locator("#title")).to_have_text("本场结束")
    await guest.fill("#draft", "养金鱼")
    await guest.keyboard.press("Enter")
    await expect(host.locator("#ballot")).to_contain_text("养金鱼 ×1")
