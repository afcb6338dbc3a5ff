"""What is said aloud, and what hears and speaks."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from models.errors import CrosstalkError

Samples = NDArray[np.float32]
HEARING_RATE, SPEAKING_RATE = 16_000, 24_000
VOICES = (
    "zm_yunjian", "zm_yunxi", "zm_yunxia", "zm_yunyang",
    "zf_xiaobei", "zf_xiaoni", "zf_xiaoxiao", "zf_xiaoyi",
)  # fmt: skip
"""Kokoro's Mandarin voices: four men, and then four women."""


class Utterance(BaseModel):
    text: str
    voice: str
    pause: float = 0
    """Seconds of silence before it."""


class Transcript(NamedTuple):
    text: str
    seconds: float
    """From the first word to the last."""


class NotAudio(CrosstalkError):
    pass


class TooLong(CrosstalkError):
    pass


class Hearer(Protocol):
    def hear(self, speech: Samples) -> str:
        """One stretch of speech, of under 30 seconds."""


class Speaker(Protocol):
    def speak(self, text: str, voice: str) -> Iterator[Samples]:
        """Piece by piece, so that a long text can make way for another."""


def joined(pieces: Iterable[Samples]) -> Samples:
    return np.concatenate([np.zeros(0, np.float32), *pieces])


def silence(seconds: float, rate: int = SPEAKING_RATE) -> Samples:
    return np.zeros(round(seconds * rate), np.float32)
