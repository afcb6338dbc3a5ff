"""Turns audio into text and text into audio, with models that are loaded on first use.

They run on one thread of low priority, a piece at a time. So a text chat keeps its cores, and a
short line waits only for the present piece of a long recording.
"""

import os
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, partial
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from threading import Condition
from typing import TYPE_CHECKING, BinaryIO, Literal, TypeVar

from cachetools import LRUCache, cached

from models.errors import CrosstalkError
from models.speech import files
from models.speech.parts import (
    HEARING_RATE,
    Hearer,
    Samples,
    Speaker,
    TooLong,
    Transcript,
    Utterance,
    joined,
    silence,
)
from models.text import HAN, bare, canonical

if TYPE_CHECKING:
    from models.speech.remote import Remote

BUNDLED, OFF = "bundled", "none"
NOT_INSTALLED = "Voice is not installed: run `./run setup voice`, or install the [voice] extra."
_LOWER_PRIORITY = 15
_CACHED_BYTES = 32 << 20
_QUIETEST = 0.01

T = TypeVar("T")


def is_installed() -> bool:
    return find_spec("faster_whisper") is not None


class Speech:
    def __init__(self, hearing: str, speaking: str, voices: Mapping[str, str]) -> None:
        """Each of the first two is `bundled`, `none`, a folder or a server's address."""
        self._hearing, self._speaking, self._voices = hearing, speaking, voices
        self.hears, self.speaks = (s != OFF and is_installed() for s in (hearing, speaking))
        self._thread = ThreadPoolExecutor(1, "speech", _make_way)
        self._cores = int(os.environ.get("OMP_NUM_THREADS") or os.cpu_count() or 1)
        kept: LRUCache[object, Samples] = LRUCache(_CACHED_BYTES, sys.getsizeof)
        self._said = cached(kept, condition=Condition())(lambda *key: joined(self._pieces(*key)))

    def transcribe(self, note: bytes, longest: float) -> Transcript:
        """Empty if nothing was said. `longest` is in seconds."""
        heard = list(self.transcripts(BytesIO(note), longest))
        return Transcript("".join(t.text for t in heard), sum(t.seconds for t in heard))

    def transcripts(self, file: BinaryIO, longest: float = float("inf")) -> Iterator[Transcript]:
        """One for each stretch of speech, in simplified characters."""
        self.require("hearing")
        from models.speech import audio, stretches

        frames = _at_most(audio.decode(file, HEARING_RATE), longest)
        for speech in stretches.stretches(frames):
            said = self._run(self._hearing, partial(self._hear, speech))
            if bare(text := " ".join(canonical(said).split())):
                ending = "。" * bool(HAN.match(text[-1]))
                yield Transcript(text + ending, stretches.seconds_of(speech))

    def record(self, utterances: Sequence[Utterance], kind: str) -> bytes:
        """As an `ogg` or an `mp3` file."""
        self.require("speaking")
        from models.speech import audio

        samples = joined(part for u in utterances for part in (silence(u.pause), self.say(u)))
        if not (peak := abs(samples).max(initial=0)) >= _QUIETEST:
            raise CrosstalkError("There was nothing that could be spoken.")
        return audio.encode(samples * (0.9 / peak), kind)

    def require(self, setting: Literal["hearing", "speaking"]) -> None:
        if not (self.hears if setting == "hearing" else self.speaks):
            raise CrosstalkError(f"voice.{setting} is {OFF}." if is_installed() else NOT_INSTALLED)

    def load_hearer(self) -> None:
        self._run(self._hearing, lambda: self._hearer)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _hear(self, speech: Samples) -> str:
        return self._hearer.hear(speech)

    def _pieces(self, text: str, voice: str) -> Iterator[Samples]:
        pieces = self._run(self._speaking, lambda: self._speaker.speak(text, voice))
        while (piece := self._run(self._speaking, lambda: next(pieces, None))) is not None:
            yield piece

    def say(self, utterance: Utterance) -> Samples:
        """The latest are kept in memory."""
        return self._said(utterance.text, utterance.voice)

    def _run(self, setting: str, work: Callable[[], T]) -> T:
        return work() if _is_server(setting) else self._thread.submit(work).result()

    @cached_property
    def _hearer(self) -> Hearer:
        if _is_server(self._hearing):
            return self._remote(self._hearing, "hearing")
        from models.speech.whisper import Whisper, converted

        folder = Path(self._hearing).expanduser()
        if self._hearing == BUNDLED or not (folder / "model.bin").is_file():
            folder = converted(*_source(self._hearing, files.whisper_file))
        return Whisper(folder, self._cores)

    @cached_property
    def _speaker(self) -> Speaker:
        if _is_server(self._speaking):
            return self._remote(self._speaking, "speaking")
        from models.speech.kokoro import Kokoro, optimised

        return Kokoro(optimised(*_source(self._speaking, files.kokoro_file)), self._cores)

    def _remote(self, url: str, setting: str) -> "Remote":
        from models.llm.address import Address
        from models.speech.remote import Remote

        address = Address.parse(url, f"voice.{setting}", f"CROSSTALK_{setting.upper()}_KEY")
        if not address.model:
            raise CrosstalkError(f"voice.{setting}: name the server's model after a #.")
        return Remote(address, self._voices)


def _is_server(setting: str) -> bool:
    return setting.startswith(("http://", "https://"))


def _source(setting: str, from_hub: files.Fetch) -> tuple[files.Fetch, str]:
    """Where a model's files are, and a text that changes when they do."""
    if setting == BUNDLED:
        return from_hub, BUNDLED
    folder = Path(setting).expanduser().resolve()
    stamps = sorted((str(path), path.stat().st_mtime) for path in folder.rglob("*.*"))
    return files.in_folder(folder), repr(stamps)


def _at_most(frames: Iterator[Samples], seconds: float) -> Iterator[Samples]:
    length = 0
    for frame in frames:
        if (length := length + len(frame)) > (seconds + 1) * HEARING_RATE:
            raise TooLong(f"It is over {seconds:g} seconds long.")
        yield frame


def _make_way() -> None:
    """On Linux a priority is a thread's own, and passes to the threads that it starts."""
    if sys.platform == "linux":
        os.nice(_LOWER_PRIORITY)
