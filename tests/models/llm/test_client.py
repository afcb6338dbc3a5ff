"""Each provider gives lines with only an address, and no trouble lasts."""

import asyncio
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml

from bot.config import load_config
from models.dialogue import Turn
from models.errors import ModelError
from models.generator import Prompt, SamplingParams
from models.llm import client
from models.llm.address import Address
from models.llm.generator import ServerGenerator
from tests.support import providers
from tests.support.processes import free_port, until
from tests.support.providers import LINE, completion, refusal

PROMPT = Prompt((Turn("dou", "我那车哪儿都响。"),), "peng")
PARAMS = SamplingParams(1, 0.6, 0.9, 0)


@pytest.fixture
def connect(server):
    made = []

    def connect(address="", timeout=60, options=None):
        made.append(ServerGenerator(Address.parse(address or server.url), timeout, options or {}))
        return made[-1]

    yield connect
    for generator in made:
        generator.close()


async def lines(generator):
    return [sample.text for sample in await asyncio.to_thread(generator.generate, PROMPT, PARAMS)]


@pytest.mark.parametrize(
    ("provider", "thinks", "requests"),
    [
        ("ollama", False, 1),
        ("vllm", False, 1),
        ("deepseek", False, 1),
        ("dashscope", False, 1),
        ("openrouter", False, 1),
        ("openai_chat", False, 1),
        ("openai_reasoning", False, 1),
        ("gemini", False, 1),
        ("claude", False, 1),
        ("openrouter_mandatory", True, 1),
        ("always_thinks", True, 1),
        ("gemini_pro", None, 2),
    ],
)
async def test_a_provider_gives_lines_from_the_first(server, connect, provider, thinks, requests):
    server.provider = getattr(providers, provider)
    generator = connect()
    assert await lines(generator) == [LINE]
    await asyncio.to_thread(generator.warm)
    await lines(generator)
    server.requests.clear()
    assert await lines(generator) == [LINE]
    assert len(server.requests) == requests
    last = server.requests[-1]
    cap = last.get("max_tokens") or last.get("max_completion_tokens")
    assert (cap and cap > len(providers.THOUGHT), last["model"]) == (thinks, "listed")


async def test_of_two_fields_that_clash_the_temperature_stays(server, connect):
    server.provider = providers.claude
    await lines(connect())
    assert (server.requests[-1]["temperature"], "top_p" in server.requests[-1]) == (0.6, False)


async def test_options_are_merged_with_their_types_and_null_removes(server, connect, tmp_path):
    (tmp_path / "c.yaml").write_text(
        "generator_options:\n  seed: null\n  temperature: 1.2\n  user: '007'\n  stop: [甲]\n"
        "  chat_template_kwargs: {brief: true}\n"
    )
    await lines(connect(options=load_config(tmp_path / "c.yaml").generator_options))
    [body] = server.requests
    assert (body["temperature"], body["user"], body["stop"]) == (1.2, "007", ["甲"])
    assert body["chat_template_kwargs"] == {"enable_thinking": False, "brief": True}
    assert "seed" not in body


async def test_a_refused_option_is_reported_and_not_dropped(server, connect):
    server.provider = providers.openai_chat
    with pytest.raises(ModelError, match=r"HTTP 400.*arguments supplied: top_k"):
        await lines(connect(options={"top_k": 5}))


async def test_content_may_be_a_list_of_parts(server, connect):
    parts = [{"type": "thinking", "thinking": "想想"}, {"type": "text", "text": LINE}]
    server.answers = [completion(parts)]
    assert await lines(connect()) == [LINE]


@pytest.mark.parametrize(
    "odd",
    [
        lambda: [refusal("oops", 500)],
        lambda: [refusal("Input data may contain inappropriate content.")],
        lambda: [completion("<think>他说", "length")],
        lambda: [completion(f"<think>嗯</think>{LINE}")],
    ],
)
async def test_one_odd_answer_changes_nothing_for_long(server, connect, odd):
    generator = connect()
    await lines(generator)
    server.answers = odd()
    assert [await lines(generator) for _ in range(3)] == [[LINE]] * 3
    assert server.requests[-1] == server.requests[0]


@pytest.mark.parametrize("body", [{"error": {"message": "no credit"}}, {"choices": []}, [1]])
async def test_what_is_no_completion_is_a_failure(server, connect, body):
    server.answers = [body]
    with pytest.raises(ModelError, match="not a chat completion"):
        await lines(connect())


async def test_a_trickle_is_cancelled_and_the_server_is_asked_again(server, connect):
    generator, server.trickles = connect(timeout=0.5), True
    await until(lambda: server.warm_ups)
    with pytest.raises(ModelError, match=r"no answer in 0\.5 s"):
        await lines(generator)
    await until(lambda: not server.waiting and len(server.warm_ups) > 1)


async def test_a_load_outlasts_the_turns_that_time_out(server, connect):
    server.loaded.clear()
    generator = connect(timeout=0.5)
    await until(lambda: server.warm_ups)
    for _ in range(2):
        with pytest.raises(ModelError, match="no answer"):
            await lines(generator)
    await until(lambda: server.waiting == 1)
    assert (len(server.warm_ups), len(server.requests) <= 1) == (1, True)
    server.loaded.set()
    await asyncio.to_thread(generator.warm)
    assert await lines(generator) == [LINE]


async def test_a_local_model_is_kept_loaded(server, connect, monkeypatch):
    monkeypatch.setattr(client, "_KEEP_WARM_SECONDS", 0.01)
    connect()
    await until(lambda: len(server.warm_ups) >= 3)
    assert server.requests == []


async def test_closing_cancels_calls_in_flight(server, connect):
    generator, server.trickles = connect(timeout=600), True
    with ThreadPoolExecutor(20) as threads:
        calls = [threads.submit(generator.generate, PROMPT, PARAMS) for _ in range(20)]
        await until(lambda: len(server.requests) == 20)
        generator.close()
    assert {call.exception().reason for call in calls} == {"the bot is stopping"}
    with pytest.raises(ModelError, match="stopping"):
        await lines(generator)


async def test_a_local_server_is_reached_past_a_proxy_with_only_our_key(
    server, connect, monkeypatch
):
    for name in ("http_proxy", "HTTP_PROXY", "ALL_PROXY"):
        monkeypatch.setenv(name, f"http://127.0.0.1:{free_port()}")
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    for name in ("OPENAI_API_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, "theirs")
    monkeypatch.setenv("CROSSTALK_API_KEY", "ours")
    assert await lines(connect(server.url.replace("127.0.0.1", "localhost"))) == [LINE]
    assert server.headers["Authorization"] == "Bearer ours"
    assert "theirs" not in server.headers.values()


@pytest.mark.parametrize(
    ("host", "local"),
    [("ollama", True), ("192.168.1.5", True), ("[::1]", True), ("api.example.com", False)],
)
def test_only_a_server_elsewhere_takes_the_proxy(host, local):
    assert Address.parse(f"http://{host}:8000#m").is_local == local


def test_in_compose_localhost_is_the_host_and_ollama_is_a_profile(root, monkeypatch):
    services = yaml.safe_load((root / "compose.yaml").read_text())["services"]
    monkeypatch.setenv("CROSSTALK_LOCALHOST", services["bot"]["environment"]["CROSSTALK_LOCALHOST"])
    address = Address.parse("http://localhost:11434/v1#qwen3")
    assert services["bot"]["extra_hosts"] == [f"{address.url.host}:host-gateway"]
    assert (address.url.port, address.model) == (11434, "qwen3")
    assert services["ollama"]["profiles"] == services["ollama-pull"]["profiles"] == ["ollama"]


def test_the_bundled_generator_imports_none_of_this(root):
    program = "import sys, bot.cli.doctor, bot.cli.write; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=root, text=True).split()
    assert not {"openai", "rattler", "models.llm.client"} & set(loaded)
