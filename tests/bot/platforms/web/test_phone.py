"""The host's page at 360×640."""

from playwright.async_api import expect

from tests.support.browser import PHONE, button, in_view, press, say, steer


async def test_the_start_buttons_stay_in_view_whoever_is_the_partner(site, browse):
    host = await browse(site.url, screen=PHONE)
    for partner in await host.locator("#personas button").all():
        await partner.click()
        await expect(partner).to_have_attribute("aria-pressed", "true")
        await expect(host.locator("#thinking")).to_be_hidden()
        await in_view(partner, button(host, "我来逗哏"), button(host, "听段单口"))


async def test_back_and_the_close_button_shut_a_panel_and_stay_on_the_page(site, browse):
    host = await browse(site.url, screen=PHONE)
    await say(host, "我昨天加班到半夜。")
    panels = (
        ("全文", "#reader", "关闭"),
        ("后台", "#sidebar", "回台前"),
        ("换题", "#casting", "关闭"),
    )
    for opener, panel, closer in panels:
        await press(host, opener)
        await in_view(button(host, closer))
        await press(host, closer)
        await expect(host.locator(panel)).to_be_hidden()
        await host.wait_for_function("() => !history.state")
        await press(host, opener)
        await expect(host.locator(panel)).to_be_visible()
        await host.go_back()
        await expect(host.locator(panel)).to_be_hidden()
        await in_view(host.locator(".line.human p"))
    await host.go_back()
    assert host.url == "about:blank"  # no closed panel has left an entry behind


async def test_the_latest_line_stays_in_view_unless_the_host_has_scrolled_up(site, browse):
    host = await browse(site.url, screen=PHONE)
    await say(host, "我爬到了六楼，" * 40)
    latest = host.locator(".line p").last
    for width, height in ((640, 360), (360, 340), (360, 640)):  # turned, and with a keyboard
        await host.set_viewport_size({"width": width, "height": height})
        await in_view(latest, host.locator("#draft"))
    await host.locator(".line b").first.scroll_into_view_if_needed()
    await expect(latest).not_to_be_in_viewport()
    await steer(host, "重说")
    await expect(latest).not_to_be_in_viewport()
