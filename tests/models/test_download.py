"""The first download of the base model, from a mirror on loopback."""

import asyncio
import hashlib
import signal
import sys
from random import Random

import pytest
from aiohttp import web
from huggingface_hub.constants import DOWNLOAD_CHUNK_SIZE

from bot.service.http import listening
from models.gpt import base
from tests.support.processes import Service, environment, until

CONTENT = Random(0).randbytes(DOWNLOAD_CHUNK_SIZE + 1000)
URL = f"/{base.NAME}/resolve/8f23c25b06e129b6c986331a13d8d025a92cf0ea/model.safetensors"
FETCH = f"""
from models.download import HubFile, cached
from models.gpt.base import NAME, REVISION
sha256 = "{hashlib.sha256(CONTENT).hexdigest()}"
print(cached(HubFile(NAME, REVISION, "model.safetensors", {len(CONTENT)}, sha256)))
"""


class Mirror:
    """Serves CONTENT in place of the base model's weights, to clients with empty caches."""

    def __init__(self, folder):
        self.folder, self.ranges = folder, []
        self.content, self.stalls, self.takes_ranges = CONTENT, False, True

    async def serve(self, request):
        self.ranges.append(request.headers.get("Range"))
        start = (self.takes_ranges and request.http_range.start) or 0
        size, response = len(self.content), web.StreamResponse(status=206 if start else 200)
        response.content_length = size - start
        if start:
            response.headers["Content-Range"] = f"bytes {start}-{size - 1}/{size}"
        await response.prepare(request)
        await response.write(self.content[start : -1 if self.stalls else None])
        if self.stalls:
            await asyncio.Event().wait()
        return response

    @property
    def variables(self):
        return {
            "HF_ENDPOINT": self.url,
            "HF_HOME": str(self.folder / "hub"),
            "HF_HUB_CACHE": str(self.folder / "hub"),
            "XDG_CACHE_HOME": str(self.folder / "cache"),
        }

    async def has_sent_a_part(self):
        hub = self.folder / "hub"
        await until(
            lambda: any(p.stat().st_size >= DOWNLOAD_CHUNK_SIZE for p in hub.rglob("*.partial"))
        )

    async def start_fetch(self):
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-c", FETCH),
            env=environment(self.folder, **self.variables),
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.PIPE,
        )

    async def fetch(self):
        """The file's path, or else the error."""
        path, error = await (await self.start_fetch()).communicate()
        return self.folder / path.decode().strip() if path else error.decode()

    async def kill_a_fetch(self):
        self.stalls = True
        process = await self.start_fetch()
        await self.has_sent_a_part()
        process.kill()
        await process.communicate()
        self.stalls = False


@pytest.fixture
async def mirror(tmp_path):
    mirror, app = Mirror(tmp_path), web.Application()
    app.router.add_get(URL, mirror.serve)
    async with listening(app, "127.0.0.1", 0) as port:
        mirror.url = f"http://127.0.0.1:{port}"
        yield mirror


@pytest.mark.parametrize("takes_ranges", [True, False])
async def test_a_killed_download_is_resumed_and_then_kept(mirror, takes_ranges):
    mirror.takes_ranges = takes_ranges
    await mirror.kill_a_fetch()
    path = await mirror.fetch()
    assert path.read_bytes() == CONTENT
    assert await mirror.fetch() == path
    assert mirror.ranges == [None, f"bytes={DOWNLOAD_CHUNK_SIZE}-"]


@pytest.mark.parametrize("linked", [False, True])
async def test_a_damaged_file_is_downloaded_again(mirror, linked):
    path = await mirror.fetch()
    if linked:  # as the hub's own client stores it
        path.symlink_to(path.rename(mirror.folder / "blob"))
    path.write_bytes(CONTENT[:-1] + b"?")
    assert (await mirror.fetch()).read_bytes() == CONTENT


async def test_another_file_is_refused_and_spoils_no_later_try(mirror):
    mirror.content = b"<html>Sign in to this network</html>"
    assert "was not the pinned file" in await mirror.fetch()
    mirror.content = CONTENT
    assert (await mirror.fetch()).read_bytes() == CONTENT


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
async def test_web_stops_during_its_first_download_and_resumes_it(mirror, tmp_path, stop):
    mirror.stalls = True
    service = Service(tmp_path / "home", {"web": {"port": 0}}, ("web",), **mirror.variables)
    try:
        await mirror.has_sent_a_part()
        service.process.send_signal(stop)
        await until(lambda: service.process.poll() is not None)
        assert (service.process.returncode, "Traceback" in service.log) == (130, False)
        assert not (tmp_path / "home" / "redis" / "redis.sock").exists()
        mirror.stalls = False
        service.start()
        await until(lambda: service.process.poll() is not None)
    finally:
        service.kill()
    assert mirror.ranges == [None, f"bytes={DOWNLOAD_CHUNK_SIZE}-"]
    assert "was not the pinned file" in service.log  # CONTENT is not the real model
