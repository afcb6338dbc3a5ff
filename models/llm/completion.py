"""Reads a chat completion, or an error, in any of the shapes that servers give them."""

from dataclasses import dataclass
from typing import Any

from models.errors import ModelError
from models.llm.answers import without_reasoning


@dataclass(frozen=True)
class Completion:
    text: str
    cut: bool
    """It ran out of tokens."""
    reasoned: bool

    @classmethod
    def read(cls, body: Any) -> "Completion":
        try:
            choice = body["choices"][0]
            message = choice.get("message") or {}
            content = message.get("content") or ""
            parts = [{"text": content}] if isinstance(content, str) else content
            text = "".join(part["text"] for part in parts if part.get("type", "text") == "text")
            usage = (body.get("usage") or {}).get("completion_tokens_details") or {}
            hidden = usage.get("reasoning_tokens")
        except (LookupError, TypeError, AttributeError) as error:
            raise ModelError("not a chat completion", error_message(body)) from error
        reasoning = hidden or message.get("reasoning_content") or message.get("reasoning")
        reasoned = bool(reasoning) or without_reasoning(text) != text
        return cls(text, choice.get("finish_reason") == "length", reasoned)


def error_message(body: Any) -> str:
    """The server's own words, on one line."""
    if isinstance(body, list) and len(body) == 1:
        return error_message(body[0])
    if isinstance(body, dict) and (inner := body.get("error") or body.get("message")):
        return error_message(inner)
    return " ".join(str(body or "").split())
