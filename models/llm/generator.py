"""A model behind an OpenAI-compatible server, as a generator and a writer of routines."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from models.errors import ModelError
from models.generator import Brief, Prompt, Sample, SamplingParams
from models.llm.address import Address
from models.llm.answers import spoken_line, without_reasoning
from models.llm.client import ChatClient
from models.llm.prompts import line_messages, routine_messages

_LINE_TOKENS = 160
_ROUTINE_TOKENS, _FILE_TOKENS = 2000, 4000
_ROUTINE_TIMEOUTS, _FILE_TIMEOUTS = 4, 15  # how many times as long as a line each may take


class ServerGenerator:
    follows_instructions = True

    def __init__(
        self,
        address: Address,
        timeout: float,
        options: Mapping[str, Any],
        stop_server: Callable[[], None] = lambda: None,
    ) -> None:
        self._client = ChatClient(address, options)
        self._timeout, self._stop_server = timeout, stop_server

    def generate(self, prompt: Prompt, params: SamplingParams) -> list[Sample]:
        """A request for each line, since many servers refuse or ignore `n`."""
        draws = [replace(params, seed=params.seed ^ n) for n in range(params.count)]
        written = self._client.complete(line_messages(prompt), draws, _LINE_TOKENS, self._timeout)
        lines = dict.fromkeys(spoken_line(one.text, prompt, one.cut) for one in written)
        return [Sample(line) for line in lines if line]

    def routine(self, brief: Brief, params: SamplingParams) -> str:
        tokens, timeouts = _ROUTINE_TOKENS, _ROUTINE_TIMEOUTS
        if brief.form == "file":
            tokens, timeouts = _FILE_TOKENS, _FILE_TIMEOUTS
        [written] = self._client.complete(
            routine_messages(brief), [params], tokens, timeouts * self._timeout
        )
        if written.cut:
            raise ModelError("its routine was cut short", "give the model a longer context")
        return without_reasoning(written.text)

    def warm(self) -> None:
        """Waits while the server loads the model, and raises if it does not answer."""
        self._client.warm(_FILE_TIMEOUTS * self._timeout)

    def close(self) -> None:
        self._client.close()
        self._stop_server()
