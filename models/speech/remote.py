"""Hearing and speaking by an OpenAI-compatible server."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from io import BytesIO

import openai

from models.errors import CrosstalkError
from models.llm.address import Address
from models.speech import audio
from models.speech.parts import HEARING_RATE, SPEAKING_RATE, Samples, joined

_SECONDS = 30


class Remote:
    def __init__(self, address: Address, voices: Mapping[str, str]) -> None:
        """`voices` gives the server's name for each of ours, where it differs."""
        self._model, self._voices = address.model, voices
        self._api = openai.OpenAI(
            base_url=str(address.url),
            api_key=address.key or "none",
            organization="",  # or it would send the environment's OpenAI account to any server
            project="",
            timeout=_SECONDS,
            max_retries=1,
            http_client=openai.DefaultHttpxClient(trust_env=not address.is_local),
        )

    def hear(self, speech: Samples) -> str:
        file = "note.wav", audio.encode(speech, "wav", HEARING_RATE)
        with _explained():
            heard = self._api.audio.transcriptions.create(
                model=self._model, file=file, language="zh"
            )
        return heard.text

    def speak(self, text: str, voice: str) -> Iterator[Samples]:
        with _explained():
            made = self._api.audio.speech.create(
                model=self._model,
                input=text,
                voice=self._voices.get(voice, voice),
                response_format="wav",
            )
        yield joined(audio.decode(BytesIO(made.content), SPEAKING_RATE))


@contextmanager
def _explained() -> Iterator[None]:
    """Without the server's own words, which may quote a person's."""
    try:
        yield
    except openai.OpenAIError as error:
        why = getattr(error, "status_code", type(error).__name__)
        raise CrosstalkError(f"The speech server failed ({why}).") from error
