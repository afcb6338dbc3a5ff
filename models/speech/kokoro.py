"""Speaks Mandarin with Kokoro, on ONNX Runtime."""

import json
import re
import shutil
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime

from models.speech.files import Fetch, built
from models.speech.parts import VOICES, Samples, silence
from models.speech.phonemes import phonemes
from models.speech.reading import read_aloud

_BUILD = 1
_LONGEST = 200  # phonemes, or about nine seconds. Memory grows with it.
# Of 25 ms, for the last mark and the end. The start cannot be cut: it holds the first sound.
_LAST_FRAMES = 8, 3
_BETWEEN, _MARGIN = 0.2, 0.06  # seconds
_AUDIBLE = 0.01
_SAMPLES = ("嚯，这叫什么事儿啊！", "昨天我去钓鱼，坐了一下午，您猜怎么着？")


def optimised(fetch: Fetch, origin: str) -> Path:
    def build(folder: Path) -> None:
        from models.speech import kokoro_graph

        for name in ("tokenizer.json", *(f"voices/{voice}.bin" for voice in VOICES)):
            shutil.copyfile(fetch(name), folder / Path(name).name)
        feeds = Feeds(folder)
        samples = [
            feeds(phonemes(read_aloud(_SAMPLES[at % 2])), voice) for at, voice in enumerate(VOICES)
        ]
        kokoro_graph.write(fetch("onnx/model.onnx"), samples, folder / "model.onnx")

    return built("kokoro", f"{origin} {_BUILD}", build)


class Feeds:
    """The graph's inputs."""

    def __init__(self, folder: Path) -> None:
        tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
        self._ids: Mapping[str, int] = tokenizer["model"]["vocab"]
        # A voice has a style for each length of input.
        self._styles = {
            v: np.fromfile(folder / f"{v}.bin", "f4").reshape(-1, 1, 256) for v in VOICES
        }

    def __call__(self, sounds: str, voice: str) -> dict[str, Any]:
        return {
            "input_ids": np.array([[0, *(self._ids[sound] for sound in sounds), 0]]),
            "style": self._styles[voice][len(sounds) - 1],
            "speed": np.ones(1, np.float32),
        }


class Kokoro:
    def __init__(self, folder: Path, threads: int) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.add_session_config_entry("session.force_spinning_stop", "1")
        self._session = onnxruntime.InferenceSession(str(folder / "model.onnx"), options)
        self._feeds = Feeds(folder)

    def speak(self, text: str, voice: str) -> Iterator[Samples]:
        for number, sounds in enumerate(pieces(phonemes(read_aloud(text)))):
            feed = self._feeds(sounds, voice)
            longest = np.full(feed["input_ids"].shape, np.inf, np.float32)
            longest[0, -2:] = _LAST_FRAMES
            [samples] = self._session.run(None, feed | {"longest": longest})
            yield np.concatenate([silence(_BETWEEN * bool(number)), _trimmed(samples.ravel())])


def _trimmed(samples: Samples) -> Samples:
    loud, margin = np.flatnonzero(abs(samples) > _AUDIBLE), len(silence(_MARGIN))
    return samples[max(loud[0] - margin, 0) : loud[-1] + margin] if len(loud) else samples[:0]


def pieces(sounds: str) -> Iterator[str]:
    """Each ends a sentence if it can, or else a clause or a word."""
    while sounds := sounds.strip():
        ends = (
            re.match(rf".{{{_LONGEST // 4},}}{mark}", sounds[:_LONGEST])
            for mark in ["[.!?]", "[,:;…—]", "\\s", "."]
        )
        piece = next(filter(None, ends))[0] if len(sounds) > _LONGEST else sounds
        yield piece.strip() + "." * (piece.strip()[-1] not in ",.!?:;…—")
        sounds = sounds[len(piece) :]
