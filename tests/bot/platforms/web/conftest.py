import asyncio
import json
import secrets
import shutil
from contextlib import AsyncExitStack

import aiohttp
import pytest
from playwright.async_api import async_playwright, expect

from tests.support.processes import CROSSTALK, MARKOV, Service, free_port, until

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


class Client:
    """A visitor without a browser: a cookie, a stream of states, and moves."""

    def __init__(self, session, root, path):
        self.session, self.root, self.path = session, root, path
        self.state, self.raw = {}, ""

    async def listen(self):
        async with self.session.get(f"{self.root}{self.path}/events") as response:
            async for line in response.content:
                self.raw += line.decode()
                field, _, value = line.decode().strip().partition(": ")
                if field == "event":
                    name = value
                elif field == "data":
                    self.state[name] = json.loads(value)

    async def post(self, kind, text="", id=None, **headers):
        move = {"id": id or secrets.token_hex(8), "kind": kind, "text": text}
        url, headers = f"{self.root}{self.path}/moves", {"Origin": self.root, **headers}
        async with self.session.post(url, json=move, headers=headers) as response:
            return response.status

    async def do(self, kind, text=""):
        """Returns the answer's text."""
        move = secrets.token_hex(8)
        assert await self.post(kind, text, move) == 202

        def answers():
            notes = (self.state.get("visitor", {}).get(slot) for slot in ("note", "toast"))
            return [note["text"] for note in notes if note and note["move"] == move]

        await until(answers)
        return answers()[0]

    async def sees(self, condition):
        await until(lambda: "room" in self.state and condition(self.state["room"]))
        return self.state["room"]

    async def invite(self):
        """The paths of a new projector link and its audience link."""
        old = self.state.get("invite", {}).get("path")
        await self.do("stage")
        await until(lambda: self.state["invite"]["path"] not in ("", old))
        return self.state["visitor"]["link"], self.state["invite"]["path"]


@pytest.fixture
async def visit():
    async with AsyncExitStack() as stack:

        async def enter(service, path=""):
            session = aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True))
            await stack.enter_async_context(session)
            async with session.get(service.url + path) as response:
                response.raise_for_status()
            client = Client(session, service.url, path)
            client.listening = asyncio.create_task(client.listen())
            stack.callback(client.listening.cancel)
            await client.sees(bool)
            return client

        yield enter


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
