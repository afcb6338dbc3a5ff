"""Chat completions from any OpenAI-compatible server, for callers on threads.

The calls run on an event loop of their own, so that any number wait at once and each can be
cancelled.
"""

import asyncio
import logging
import threading
import time
from collections.abc import AsyncIterator, Coroutine, Mapping, Sequence
from concurrent.futures import CancelledError
from contextlib import asynccontextmanager
from typing import Any, TypeVar

import openai

from models.errors import ModelError
from models.generator import SamplingParams
from models.llm.address import Address
from models.llm.completion import Completion, error_message
from models.llm.fields import Fields, Json
from models.llm.prompts import Messages, warm_up_messages

_THINKING_TOKENS = 4096
_REST_SECONDS = 15
_LOAD_SECONDS = 600
_KEEP_WARM_SECONDS = 240  # Ollama unloads a model after five idle minutes
_WARM_UP = SamplingParams(1, 0.6, 0.9, 0), 64

T = TypeVar("T")
log = logging.getLogger(__name__)


class ChatClient:
    def __init__(self, address: Address, options: Mapping[str, Any]) -> None:
        """Starts to warm the model, without waiting for it."""
        self._address, self._model, self._fields = address, address.model, Fields(options)
        self._api = openai.AsyncOpenAI(
            base_url=str(address.url),
            api_key=address.key or "none",
            organization="",  # or it would send the environment's OpenAI account to any server
            project="",
            timeout=None,  # it would time each read, which a trickle of bytes never exceeds
            max_retries=1,
            http_client=openai.DefaultAsyncHttpxClient(trust_env=not address.is_local),
        )
        self._reasons = False
        self._outage: tuple[float, ModelError] | None = None
        self._closed = False
        self._cold = asyncio.Event()
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, name="model server", daemon=True).start()
        self._warming = asyncio.run_coroutine_threadsafe(self._keep_warm(), self._loop)

    def complete(
        self, messages: Messages, draws: Sequence[SamplingParams], tokens: int, seconds: float
    ) -> list[Completion]:
        """One for each draw. For a while after an outage it fails at once."""
        if (outage := self._outage) and time.monotonic() < outage[0]:
            raise ModelError(outage[1].reason, outage[1].detail)
        return self._wait(self._complete_all(messages, draws, tokens, seconds))

    def warm(self, seconds: float) -> None:
        """Waits until the model has answered something."""
        self._wait(self._warm(seconds))

    def close(self) -> None:
        """Cancels the calls in flight, and refuses any more."""
        if not self._closed:
            self._closed = True
            asyncio.run_coroutine_threadsafe(self._cancel_all(), self._loop).result()

    def _wait(self, call: Coroutine[Any, Any, T]) -> T:
        try:
            return asyncio.run_coroutine_threadsafe(call, self._loop).result()
        except CancelledError:
            raise ModelError("the bot is stopping") from None

    async def _cancel_all(self) -> None:
        tasks = asyncio.all_tasks() - {asyncio.current_task()}
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self._api.close()

    async def _complete_all(
        self, messages: Messages, draws: Sequence[SamplingParams], tokens: int, seconds: float
    ) -> list[Completion]:
        try:
            async with self._within(seconds), asyncio.TaskGroup() as group:
                tasks = [group.create_task(self._with_room(messages, d, tokens)) for d in draws]
        except ModelError as error:
            if error.outage:
                self._outage = time.monotonic() + _REST_SECONDS, error
                self._cold.set()
            raise
        return [task.result() for task in tasks]

    async def _with_room(
        self, messages: Messages, params: SamplingParams, tokens: int
    ) -> Completion:
        """A model that cannot be kept from reasoning gets more tokens, for as long as it does."""
        had_room = self._reasons
        completion = await self._adapting(messages, params, tokens + had_room * _THINKING_TOKENS)
        if completion.cut and not had_room:
            completion = await self._adapting(messages, params, tokens + _THINKING_TOKENS)
        self._reasons = completion.reasoned
        return completion

    async def _adapting(
        self, messages: Messages, params: SamplingParams, tokens: int
    ) -> Completion:
        """Gives up each field that is refused by name. That is kept only if it gets an answer."""
        self._model = self._model or await self._first_model()
        required, fields = {"model": self._model, "messages": messages}, self._fields
        while True:
            try:
                completion = await self._post(fields.body(required, params, tokens))
                break
            except (openai.BadRequestError, openai.UnprocessableEntityError) as refusal:
                if (fewer := fields.after(error_message(refusal.body), params)) is None:
                    completion = await self._post(fields.bare_body(required))
                    break
                fields = fewer
        self._fields = fields
        return completion

    async def _post(self, body: Json) -> Completion:
        return Completion.read(await self._api.post("chat/completions", body=body, cast_to=object))

    async def _first_model(self) -> str:
        listed: Any = await self._api.get("models", cast_to=object)
        try:
            return str(listed["data"][0]["id"])
        except (LookupError, TypeError) as error:
            raise ModelError("it lists no model", "name one after a # in the address") from error

    async def _warm(self, seconds: float) -> None:
        async with self._within(seconds):
            self._reasons = (await self._adapting(warm_up_messages(), *_WARM_UP)).reasoned
        self._outage = None

    async def _keep_warm(self) -> None:
        """At the start, after an outage, and now and then if the server is not a paid one.

        It waits far longer than a turn can, since Ollama abandons a load when its client leaves.
        """
        while True:
            try:
                await self._warm(_LOAD_SECONDS)
            except ModelError as error:
                log.warning("%s", error)  # nobody's words were sent, so the server quotes none
            self._cold.clear()
            try:
                async with asyncio.timeout(_KEEP_WARM_SECONDS if self._address.is_local else None):
                    await self._cold.wait()
            except TimeoutError:
                continue

    @asynccontextmanager
    async def _within(self, seconds: float) -> AsyncIterator[None]:
        """Limits the time, and makes any failure a ModelError."""
        if self._closed:
            raise asyncio.CancelledError
        try:
            async with asyncio.timeout(seconds):
                yield
        except ExceptionGroup as group:
            raise _explained(group.exceptions[0], seconds) from group
        except Exception as error:
            raise _explained(error, seconds) from error


def _explained(error: Exception, seconds: float) -> ModelError:
    match error:
        case ModelError():
            return ModelError(error.reason, error.detail)
        case TimeoutError():
            advice = "raise generator_timeout_seconds, or choose a quicker model"
            return ModelError(f"no answer in {seconds:g} s", advice, outage=True)
        case openai.APIStatusError(status_code=status):
            outage = status == 429 or status >= 500
            return ModelError(f"HTTP {status}", error_message(error.body), outage=outage)
        case openai.APIConnectionError():
            advice = f"{error.__cause__ or error}; start it, or check `generator`"
            return ModelError("no connection", advice, outage=True)
    return ModelError("an unreadable answer", type(error).__name__)
