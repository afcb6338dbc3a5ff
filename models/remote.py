"""Any OpenAI-compatible server as a generator."""

import logging
import os
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import httpx

from models import instruct
from models.errors import CrosstalkError
from models.generator import Prompt, Sample, SamplingParams

_CHOICES = 3  # a large model's lines are mostly good, and each one costs
_REST_SECONDS = 15
_LINE_TOKENS, _LONG_TOKENS = 96, 2048
_FAILURES = (httpx.HTTPError, TimeoutError, ValueError, LookupError, TypeError, AttributeError)

log = logging.getLogger(__name__)


class RemoteGenerator:
    def __init__(self, address: str, timeout: float) -> None:
        """`address` is the API's root and, after a #, the model; without one, the first listed."""
        root, _, self._model = address.partition("#")
        url = httpx.URL(root.rstrip("/").removesuffix("/chat/completions"))
        key = os.environ.get("CROSSTALK_API_KEY", "").strip()
        self._http = httpx.Client(
            base_url=url if url.path.strip("/") else url.join("/v1"),
            headers={"Authorization": f"Bearer {key}"} if key else {},
            timeout=timeout,
        )
        self._timeout = timeout
        self._calls = ThreadPoolExecutor(16, "remote")
        self._choices = _CHOICES
        self._tokens = _LINE_TOKENS  # few, or a model that rambles would keep the stage waiting
        self._resting_until = 0.0

    def generate(self, prompt: Prompt, params: SamplingParams) -> list[Sample]:
        options = {"temperature": params.temperature, "top_p": params.top_p, "seed": params.seed}
        texts = self._ask(instruct.messages(prompt), params.count, self._tokens, options)
        lines = dict.fromkeys(filter(None, (instruct.spoken_line(text, prompt) for text in texts)))
        if texts and not lines and self._tokens < _LONG_TOKENS:  # it reasons before it speaks
            self._tokens = _LONG_TOKENS
            return self.generate(prompt, params)
        return [*map(Sample, lines)]

    def outline(self, topic: str, character: str, seed: int) -> list[str]:
        texts = self._ask(
            instruct.outline_messages(topic, character), 1, _LONG_TOKENS, {"seed": seed}
        )
        return instruct.outline_points("".join(texts))

    def check(self) -> None:
        """Raises unless the server itself answers."""
        try:
            self._complete({"messages": [{"role": "user", "content": "你好"}], "max_tokens": 16}, 1)
        except _FAILURES as error:
            raise CrosstalkError(
                f"The model server did not answer ({_why(error)}): start it, or check "
                "`generator` and CROSSTALK_API_KEY."
            ) from error

    def _models(self) -> list[str]:
        return [model["id"] for model in self._http.get("models").raise_for_status().json()["data"]]

    def _ask(
        self, messages: instruct.Messages, count: int, tokens: int, options: dict[str, Any]
    ) -> list[str]:
        if time.monotonic() < self._resting_until:
            return []
        body = {"messages": messages, "max_tokens": tokens, **options}
        try:  # httpx times each read, not the whole call, so a trickle would hold us for ever
            return self._calls.submit(self._complete, body, count).result(self._timeout)
        except _FAILURES as error:
            why = _why(error)
            log.warning("The model server failed (%s); the bundled model stands in.", why)
            if why not in (400, 422):  # those are about this one request
                self._resting_until = time.monotonic() + _REST_SECONDS
            return []

    def _complete(self, body: dict[str, Any], count: int) -> list[str]:
        choices = min(count, self._choices)
        self._model = self._model or self._models()[0]
        request = {**body, "model": self._model, "n": choices}
        response = self._http.post("chat/completions", json=request)
        if choices > 1 and response.status_code in (400, 422, 500):  # many servers give only one
            texts = self._complete(body, 1)
            self._choices = 1
            return texts
        return [
            c["message"]["content"] or "" for c in response.raise_for_status().json()["choices"]
        ]


def _why(error: Exception) -> int | str:
    if isinstance(error, httpx.HTTPStatusError):
        return error.response.status_code
    return type(error).__name__
