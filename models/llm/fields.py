"""The optional fields of a chat request, and how they give way when a server refuses them.

Every known switch for thinking is sent at first. A server obeys its own, and ignores or refuses
the rest, so this works behind any gateway and needs no list of hosts.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from models.generator import SamplingParams

Json = dict[str, Any]


def _choices(params: SamplingParams, tokens: int) -> dict[str, list[Json]]:
    """What to send for each field, best first. Of two that a refusal names, the earlier yields."""

    def each(name: str, *values: object) -> dict[str, list[Json]]:
        return {name: [*({name: value} for value in values), {}]}

    return {
        **each("seed", params.seed),
        **each("top_p", params.top_p),
        **each("temperature", params.temperature),
        "max_tokens": [{"max_tokens": tokens}, {"max_completion_tokens": tokens}],
        **each("chat_template_kwargs", {"enable_thinking": False}),  # vLLM, llama.cpp
        **each("enable_thinking", False),  # DashScope
        **each("reasoning_effort", "none", "minimal", "low"),  # Ollama, OpenAI, Gemini
        **each("thinking", {"type": "disabled"}),  # DeepSeek, Claude
        **each("reasoning", {"effort": "none"}, {"effort": "low"}),  # OpenRouter
    }


@dataclass(frozen=True)
class Fields:
    options: Mapping[str, Any]
    """The operator's, which never give way."""
    refused: Mapping[str, int] = field(default_factory=dict)
    """For each field, how many of its choices the server has refused."""

    def body(self, required: Json, params: SamplingParams, tokens: int) -> Json:
        body = dict(required)
        for name, choices in _choices(params, tokens).items():
            body |= choices[self.refused.get(name, 0)]
        return _merged(body, self.options)

    def bare_body(self, required: Json) -> Json:
        return _merged(required, self.options)

    def after(self, refusal: str, params: SamplingParams) -> "Fields | None":
        """With the next choice for a field that `refusal` names; None if there is none."""
        for name, choices in _choices(params, 0).items():
            step = self.refused.get(name, 0) + 1
            named = re.search(rf"\b{name}\b", refusal, re.IGNORECASE | re.ASCII)
            if named and step < len(choices) and name not in self.options:
                return replace(self, refused={**self.refused, name: step})
        return None


def _merged(body: object, patch: Mapping[str, Any]) -> Json:
    """As a JSON merge patch: mappings are merged, and None removes a key."""
    merged = dict(body) if isinstance(body, dict) else {}
    for key, value in patch.items():
        merged[key] = _merged(merged.get(key), value) if isinstance(value, dict) else value
    return {key: value for key, value in merged.items() if value is not None}
