"""A visitor to the web pages, without a browser."""

import asyncio
import json
import secrets

import aiohttp

from tests.support.processes import until


class Client:
    """A visitor without a browser: a cookie, a stream of states, and moves."""

    def __init__(self, session, root, path):
        self.session, self.root, self.path = session, root, path
        self.state, self.answers, self.raw = {}, {}, ""

    @classmethod
    async def enter(cls, stack, root, path=""):
        session = aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True))
        await stack.enter_async_context(session)
        async with session.get(root + path) as response:
            response.raise_for_status()
        client = cls(session, root, path)
        client.listening = asyncio.create_task(client.listen())
        stack.callback(client.listening.cancel)
        await client.sees(bool)
        return client

    async def listen(self):
        async with self.session.get(f"{self.root}{self.path}/events") as response:
            async for line in response.content:
                self.raw += line.decode()
                field, _, value = line.decode().strip().partition(": ")
                if field == "event":
                    name = value
                elif field == "data":
                    self.state[name] = state = json.loads(value)
                    if name == "visitor":
                        notes = filter(None, (state["note"], state["toast"]))
                        self.answers |= {note["move"]: note["text"] for note in notes}

    async def post(self, kind, text="", id=None, **headers):
        move = {"id": id or secrets.token_hex(8), "kind": kind, "text": text}
        url, headers = f"{self.root}{self.path}/moves", {"Origin": self.root, **headers}
        async with self.session.post(url, json=move, headers=headers) as response:
            return response.status

    async def do(self, kind, text=""):
        """Returns the answer's text."""
        move = secrets.token_hex(8)
        assert await self.post(kind, text, move) == 202
        await until(lambda: move in self.answers)
        return self.answers[move]

    async def sees(self, condition):
        await until(lambda: "room" in self.state and condition(self.state["room"]))
        return self.state["room"]

    async def invite(self):
        """The paths of a new projector link and its audience link."""
        old = self.state.get("invite", {}).get("path")
        await self.do("stage")
        await until(lambda: self.state["invite"]["path"] not in ("", old))
        return self.state["visitor"]["link"], self.state["invite"]["path"]
