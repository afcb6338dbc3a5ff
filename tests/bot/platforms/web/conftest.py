import shutil
from contextlib import AsyncExitStack

import pytest
from playwright.async_api import async_playwright, expect

from tests.support.processes import CROSSTALK, MARKOV, Service, free_port, until
from tests.support.visitor import Client

PATIENCE = 120
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture
async def start_web(tmp_path, redis_server):
    """Starts `crosstalk web` with any further settings."""
    started = []

    async def start(program=CROSSTALK, **settings):
        port = free_port()
        command = ("web", "--port", str(port))
        service = Service(
            tmp_path / f"web{port}",
            {**MARKOV, **settings},
            command,
            program,
            REDIS_URL=redis_server.url,
        )
        started.append(service)
        service.url = f"http://127.0.0.1:{port}"
        await until(lambda: service.ready)
        return service

    yield start
    for service in started:
        service.kill()
        assert " ERROR " not in service.log


@pytest.fixture
def study(tmp_path):
    path = tmp_path / "study.yaml"
    path.write_text("name: trial\narms: {secret_arm: {persona: mahua}}")
    return str(path)


@pytest.fixture
async def visit():
    async with AsyncExitStack() as stack:
        yield lambda service, path="": Client.enter(stack, service.url, path)


@pytest.fixture
async def browse():
    """Opens a page with its own cookies. No page may throw, break its CSP or call another host."""
    found = filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
    program = next(found, None) or pytest.fail("The browser tests need Chromium on PATH.")
    faults = []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program, args=QUIET)

        async def open_page(url, script=""):
            page = await browser.new_page(
                viewport={"width": 1000, "height": 700}, reduced_motion="reduce"
            )
            page.set_default_timeout(PATIENCE * 1000)
            page.on("pageerror", faults.append)
            page.on("console", lambda m: "Content Security" in m.text and faults.append(m.text))
            page.on("request", lambda r: "//127.0.0.1:" in r.url or faults.append(r.url))
            await page.add_init_script(script)
            await page.goto(url)
            return page

        yield open_page
        await browser.close()
    assert faults == []
