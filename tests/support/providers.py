"""Model servers on loopback, each with the refusals and the thinking that its provider has."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any

from aiohttp import web

from bot.service.http import listening
from models.llm.prompts import warm_up_messages

Json = dict[str, Any]
LINE = "那还骑它？"
THOUGHT = "好的，用户说他的车哪儿都响。我需要接一句。" * 40
STANDARD = {"model", "messages", "max_tokens", "max_completion_tokens", "temperature", "top_p"}
SAYS = (
    "我买了辆二手自行车，卖车的说骑出去准有人让道。",
    "上了路我才明白，它除了铃铛哪儿都出声。",
    "街坊听见动静就把废纸箱搬下楼等着。",
    "我不好意思驳面子，头一天就收了四十斤。",
    "修车师傅给上了点油，这下可安静了。",
    "当晚居委会找上门：没个信儿，大伙儿的瓶子卖给谁？",
)
REPLIES = ("这么气派？", "倒省得按了。", "拿您当收废品的了。", "开张了！", "那多好。", "去你的吧！")


def routine(says: tuple[str, ...] = SAYS, topic: str = "自行车") -> str:
    beats = "".join(f"- say: {s}\n  expects: {r}\n" for s, r in zip(says, REPLIES, strict=False))
    return f"premise: 车响得像收废品的\ntitle: 响车\ntopics: [{topic}]\nbeats:\n{beats}"


def completion(content: Any, finish: str = "stop", **message: Any) -> Json:
    return {"choices": [{"message": {"content": content, **message}, "finish_reason": finish}]}


def refusal(message: str, status: int = 400) -> web.Response:
    return web.json_response({"error": {"message": message}}, status=status)


def _thinking(body: Json, text: str, field: str = "reasoning_content") -> Json:
    """The reasoning counts against the cap."""
    cap = body.get("max_tokens") or body.get("max_completion_tokens") or 10_000
    fits = cap > len(THOUGHT)
    return completion(text * fits, "stop" if fits else "length", **{field: THOUGHT[:cap]})


def plain(body: Json, text: str) -> Any:
    return completion(text)


def ollama(body: Json, text: str) -> Any:
    off = body.get("reasoning_effort") == "none"
    return completion(text) if off else _thinking(body, text, "reasoning")


def vllm(body: Json, text: str) -> Any:
    if body.get("reasoning_effort", "low") not in ("low", "medium", "high"):
        error = "[{'loc': ('body', 'reasoning_effort'), 'msg': \"Input should be 'low', …\"}]"
        return web.json_response({"object": "error", "message": error}, status=400)
    off = body.get("chat_template_kwargs") == {"enable_thinking": False}
    return completion(text) if off else always_thinks(body, text)


def always_thinks(body: Json, text: str) -> Any:
    """Its template opens <think> in the prompt, and has no switch."""
    if body["max_tokens"] <= len(THOUGHT):
        return completion(THOUGHT[: body["max_tokens"]], "length")
    return completion(f"{THOUGHT}\n</think>\n\n{text}")


def deepseek(body: Json, text: str) -> Any:
    if (effort := body.get("reasoning_effort", "high")) not in ("low", "medium", "high", "max"):
        return refusal(f"Failed to deserialize: reasoning_effort: unknown variant `{effort}`")
    off = body.get("thinking") == {"type": "disabled"}
    return completion(text) if off else _thinking(body, text)


def dashscope(body: Json, text: str) -> Any:
    if body.get("enable_thinking") is not False:
        return refusal("parameter.enable_thinking must be set to false for non-streaming calls")
    return completion(text)


def openrouter(body: Json, text: str) -> Any:
    if {"reasoning", "reasoning_effort"} <= body.keys():
        return refusal('Only one of "reasoning" and "reasoning_effort" may be provided')
    off = body.get("reasoning") == {"effort": "none"}
    return completion(text) if off else _thinking(body, text, "reasoning")


def openrouter_mandatory(body: Json, text: str) -> Any:
    if body.get("reasoning") == {"effort": "none"}:
        return refusal("Reasoning is mandatory for this endpoint and cannot be disabled.")
    return openrouter(body, text)


def openai_chat(body: Json, text: str) -> Any:
    if unknown := sorted(body.keys() - STANDARD - {"seed"}):
        return refusal(f"Unrecognized request arguments supplied: {', '.join(unknown)}")
    return completion(text)


def openai_reasoning(body: Json, text: str) -> Any:
    if unknown := sorted(body.keys() - STANDARD - {"seed", "reasoning_effort"}):
        return refusal(f"Unknown parameter: '{unknown[0]}'.")
    if "max_tokens" in body:
        return refusal(
            "Unsupported parameter: 'max_tokens' is not supported with this model. "
            "Use 'max_completion_tokens' instead."
        )
    if body.get("temperature", 1) != 1:
        return refusal("Unsupported value: 'temperature' does not support 0.6 with this model.")
    if "top_p" in body:
        return refusal("Unsupported parameter: 'top_p' is not supported with this model.")
    if body.get("reasoning_effort") == "none":
        return refusal("Unsupported value: 'reasoning_effort' does not support 'none'.")
    return completion(text) if body.get("reasoning_effort") == "minimal" else _thinking(body, text)


def _google(message: str) -> web.Response:
    return web.json_response([{"error": {"code": 400, "message": message}}], status=400)


def gemini(body: Json, text: str) -> Any:
    if unknown := sorted(body.keys() - STANDARD - {"reasoning_effort"}):
        said = 'Invalid JSON payload received. Unknown name "{}": Cannot find field.'
        return _google("\n".join(map(said.format, unknown)))
    if body.get("reasoning_effort") != "none" and body.get("max_tokens", 10_000) <= len(THOUGHT):
        return {"choices": [{"message": {"role": "assistant"}, "finish_reason": "length"}]}
    return completion(text)


def gemini_pro(body: Json, text: str) -> Any:
    """It cannot stop thinking, and its refusal names no field."""
    answer = gemini(body, text)
    if isinstance(answer, dict) and body.get("reasoning_effort") == "none":
        return _google("Request contains an invalid argument.")
    return answer


def claude(body: Json, text: str) -> Any:
    if {"temperature", "top_p"} <= body.keys():
        return refusal("`temperature` and `top_p` cannot both be specified for this model.")
    return completion(text)


class Server:
    """Gives each of `answers` in turn, as text or as a whole body, and then its usual one."""

    def __init__(self, provider: Callable[[Json, str], Any] = plain) -> None:
        self.provider, self.url = provider, ""
        self.answers: list[Any] = []
        self.requests: list[Json] = []
        self.warm_ups: list[Json] = []
        self.headers: Any = {}
        self.trickles, self.waiting = False, 0
        self.loaded = asyncio.Event()
        self.loaded.set()

    @property
    def asked(self) -> str:
        return str(self.requests[-1]["messages"][-1]["content"])

    @asynccontextmanager
    async def running(self) -> AsyncIterator["Server"]:
        app = web.Application()
        app.router.add_get("/v1/models", self._models)
        app.router.add_post("/v1/chat/completions", self._complete)
        async with listening(app, "127.0.0.1", 0) as port:
            self.url = f"http://127.0.0.1:{port}"
            yield self

    async def _models(self, _: web.Request) -> web.Response:
        return web.json_response({"data": [{"id": "listed"}]})

    async def _complete(self, request: web.Request) -> web.StreamResponse:
        body, self.headers = await request.json(), request.headers
        warming = body["messages"] == warm_up_messages()
        (self.warm_ups if warming else self.requests).append(body)
        self.waiting += 1
        try:
            await self.loaded.wait()
            if self.trickles and not warming:
                await (response := web.StreamResponse()).prepare(request)
                while True:
                    await response.write(b" ")
                    await asyncio.sleep(0.02)
        finally:
            self.waiting -= 1
        usual = routine() if "YAML" in body["messages"][0]["content"] else LINE
        answer = self.answers.pop(0) if self.answers and not warming else usual
        answer = self.provider(body, answer) if isinstance(answer, str) else answer
        return answer if isinstance(answer, web.Response) else web.json_response(answer)
