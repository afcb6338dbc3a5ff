"""GGUF models: from a mirror on loopback, and on a real llama.cpp server."""

import asyncio
import hashlib
import os
import re
import subprocess
import sys
from dataclasses import replace

import httpx
import pytest
from aiohttp import web
from huggingface_hub import constants

from bot.service.http import listening
from models.dialogue import Turn
from models.errors import CrosstalkError
from models.generator import Prompt, SamplingParams
from models.llm.generator import ServerGenerator
from models.llm.gguf import model_file
from models.llm.llama_server import LlamaServer
from models.llm.prompts import line_messages
from models.loading import Models
from persona import EVERYDAY
from tests.support.gguf_model import convert
from tests.support.processes import environment, until

REPOSITORY, REVISION = "maker/Small-GGUF", "a" * 40
SHARDS = [f"Q8_0/small-Q8_0-0000{n}-of-00002.gguf" for n in (1, 2)]
FILES = ["mmproj-small-Q4_K_M.gguf", "small-UD-Q4_K_M.gguf", "small-Q4_K_M.gguf", *SHARDS]
CHINESE = {"grammar": 'root ::= [一-龥]{4,8} "。"'}  # SmolLM2 hardly knows any


@pytest.fixture
async def hub(tmp_path, monkeypatch):
    """The paths that it was asked for. Each file holds its own name."""
    asked = []

    async def serve(request):
        asked.append(request.path)
        if request.path != f"/api/models/{REPOSITORY}":
            return web.Response(text=request.path.partition(f"{REVISION}/")[2])
        sums = {name: hashlib.sha256(name.encode()).hexdigest() for name in FILES}
        siblings = [
            {"rfilename": name, "lfs": {"size": len(name), "sha256": sums[name], "pointerSize": 1}}
            for name in FILES
        ]
        return web.json_response({"id": REPOSITORY, "sha": REVISION, "siblings": siblings})

    app = web.Application()
    app.router.add_get("/{path:.*}", serve)
    async with listening(app, "127.0.0.1", 0) as port:
        url = f"http://127.0.0.1:{port}"
        template = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, url)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "ENDPOINT", url)
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path))
        yield asked


@pytest.mark.parametrize(
    ("suffix", "names"),
    [("", FILES[2:3]), (":q8_0", SHARDS), (f"/{FILES[1]}", FILES[1:2]), (f"/{SHARDS[0]}", SHARDS)],
)
async def test_a_hub_id_is_downloaded_once(hub, tmp_path, suffix, names):
    path = await asyncio.to_thread(model_file, REPOSITORY + suffix)
    assert path.read_text() == names[0]
    assert sorted(file.read_text() for file in tmp_path.rglob("*.gguf")) == names
    hub.clear()
    assert (await asyncio.to_thread(model_file, REPOSITORY + suffix), hub) == (path, [])


async def test_a_download_shows_its_progress(hub, capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    await asyncio.to_thread(model_file, REPOSITORY)
    assert re.search(r"small-Q4_K_M\.gguf: +100%", capsys.readouterr().err)


@pytest.mark.parametrize(
    ("name", "words"),
    [(f"{REPOSITORY}:Q2_K", "has no Q2_K.*small-Q4_K_M"), ("models/mine.gguf", "no file")],
)
async def test_a_model_that_is_not_there(hub, name, words):
    with pytest.raises(CrosstalkError, match=words):
        await asyncio.to_thread(model_file, name)


@pytest.fixture(scope="module")
def smol(pytestconfig):
    path = pytestconfig.cache.mkdir("gguf") / "smol.gguf"
    if not path.exists():
        convert(path)
    return path


def test_llama_cpp_gives_lines_and_keeps_the_prompts_prefix(smol):
    server = LlamaServer(smol)
    generator = ServerGenerator(server.address, 600, CHINESE, server.stop)
    prompt = Prompt((Turn("dou", "我买了辆自行车。"),), "peng")
    try:
        [line] = generator.generate(prompt, SamplingParams(1, 0.8, 0.9, 0))
        later = replace(prompt, turns=(*prompt.turns, Turn("peng", line.text), Turn("dou", "响。")))
        url = f"{server.address.url}/chat/completions"
        body = {"messages": line_messages(later), "max_tokens": 1}
        with httpx.Client(trust_env=False, timeout=600) as http:
            assert http.post(url, json=body).status_code == 401
            answer = http.post(url, json=body, headers={"X-Api-Key": server.address.key}).json()
    finally:
        generator.close()
    assert 5 <= len(line.text) <= 9
    assert answer["timings"]["cache_n"] > 10 * answer["timings"]["prompt_n"]
    assert server.process.poll() is not None


def test_a_file_that_is_no_model_is_one_sentence(tmp_path):
    (path := tmp_path / "half.gguf").write_text("not a model")
    with pytest.raises(CrosstalkError, match=r"^llama\.cpp could not run .*half\.gguf: .+$"):
        Models(EVERYDAY, 20, 0).generator(str(path))


async def test_llama_cpp_does_not_outlive_a_bot_that_is_killed(smol, tmp_path):
    program = (
        "import sys, pathlib; from models.llm.llama_server import LlamaServer;"
        "server = LlamaServer(pathlib.Path(sys.argv[1]));"
        "print(server.address.url, flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    command = [sys.executable, "-c", program, os.fspath(smol)]
    with subprocess.Popen(command, env=environment(tmp_path), **pipes) as bot:
        url = bot.stdout.readline().strip()

        def answers():
            try:
                return bool(httpx.get(f"{url}/health", trust_env=False))
            except httpx.TransportError:
                return False

        assert answers()
        bot.kill()
    await until(lambda: not answers())
