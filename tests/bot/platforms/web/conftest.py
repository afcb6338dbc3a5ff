import shutil
import time
from contextlib import AsyncExitStack

import pytest
from playwright.async_api import async_playwright, expect
from yarl import URL

from tests.support.browser import LAPTOP, PATIENCE, PUBLIC_NAME, WITHOUT_NETWORK
from tests.support.processes import CROSSTALK, MARKOV, RedisServer, Service, free_port, until
from tests.support.visitor import Client

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {PUBLIC_NAME} 127.0.0.1",
]
STUDY = "name: trial\narms: {secret_arm: {persona: mahua}}"
expect.set_options(timeout=PATIENCE * 1000)


def launch(folder, redis_server, program, settings):
    port = free_port()
    command = ("web", "--port", str(port))
    service = Service(
        folder / f"web{port}", {**MARKOV, **settings}, command, program, REDIS_URL=redis_server.url
    )
    service.url = f"http://127.0.0.1:{port}"
    return service


@pytest.fixture
async def start_web(tmp_path, redis_server):
    """Starts `crosstalk web` with any further settings."""
    started = []

    async def start(program=CROSSTALK, **settings):
        started.append(service := launch(tmp_path, redis_server, program, settings))
        await until(lambda: service.ready)
        return service

    yield start
    for service in started:
        service.kill()
        assert " ERROR " not in service.log


def shared_service(folder, **settings):
    redis_server = RedisServer(folder / "redis-data", fsync="no")
    service = launch(folder, redis_server, WITHOUT_NETWORK, settings)
    try:
        while not service.ready:
            time.sleep(0.01)
        yield service
    finally:
        service.kill()
        redis_server.kill()
    assert " ERROR " not in service.log


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """One server for many tests, since each browser hosts a room of its own."""
    yield from shared_service(tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="session")
def study(tmp_path_factory):
    path = tmp_path_factory.mktemp("study") / "study.yaml"
    path.write_text(STUDY)
    return str(path)


@pytest.fixture(scope="session")
def study_site(tmp_path_factory, study):
    yield from shared_service(tmp_path_factory.mktemp("study_site"), experiment=study)


@pytest.fixture
async def visit():
    async with AsyncExitStack() as stack:
        yield lambda service, path="": Client.enter(stack, service.url, path)


@pytest.fixture
async def browse(tmp_path):
    """Opens a page with its own cookies. No page may throw, break its CSP or call another host."""
    found = filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
    program = next(found, None) or pytest.fail("The browser tests need Chromium on PATH.")
    faults = []
    microphone = [
        "--use-fake-ui-for-media-stream",
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-audio-capture={tmp_path / 'microphone.wav'}%noloop",
    ]
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=program, args=[*QUIET, *microphone]
        )

        async def open_page(url, script="", screen=LAPTOP, paused=False):
            """The clock of a `paused` page moves only when the test runs it."""
            page = await browser.new_page(
                **screen, reduced_motion="reduce", ignore_https_errors=True
            )
            page.set_default_timeout(PATIENCE * 1000)
            page.on("pageerror", faults.append)
            page.on("console", lambda m: "Content Security" in m.text and faults.append(m.text))
            page.on("request", lambda r: URL(r.url).host == URL(url).host or faults.append(r.url))
            page.on("dialog", lambda dialog: dialog.accept())
            await page.add_init_script(script)
            if paused:
                await page.clock.install(time=0)
                await page.clock.pause_at(3600)
            await page.goto(url)
            await expect(page.locator("#title, .gone > p").first).not_to_be_empty()
            return page

        yield open_page
        await browser.close()
    assert faults == []
