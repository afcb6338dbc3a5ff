"""Hears Mandarin with Whisper, on CTranslate2.

Whisper was trained on 30-second windows, and its encoder costs the same however little is said.
Here the window is only a little longer than the speech. If that makes the decoder run on, the whole
window is used after all.
"""

import re
from functools import partial
from pathlib import Path

import ctranslate2
import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor
from tokenizers import Tokenizer

from models.speech.files import Fetch, built
from models.speech.parts import HEARING_RATE, Samples

_BUILD = 1
_WHOLE_WINDOW = 30  # seconds
_SLACK, _SHORTEST_WINDOW = 2, 7
_TOKENS_A_SECOND = 12  # more than the fastest patter needs
# No text goes before these: a prompt makes it leave out a second speaker.
_START = ("<|startoftranscript|>", "<|zh|>", "<|transcribe|>", "<|notimestamps|>")
_RUNS_ON = re.compile(r"(.{4,})\W*\1")


def converted(fetch: Fetch, origin: str) -> Path:
    def build(folder: Path) -> None:
        from models.speech.whisper_convert import convert

        convert(fetch, folder)

    return built("whisper", f"{origin} {_BUILD}", build)


class Whisper:
    def __init__(self, folder: Path, threads: int) -> None:
        self._model = ctranslate2.models.Whisper(
            str(folder), compute_type="int8", intra_threads=threads
        )
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._features = partial(FeatureExtractor(self._model.n_mels), padding=0)

    def hear(self, speech: Samples) -> str:
        seconds = len(speech) / HEARING_RATE
        most = round(seconds * _TOKENS_A_SECOND) + 8
        text, finished = self._decode(speech, max(seconds + _SLACK, _SHORTEST_WINDOW), most)
        if not finished or _RUNS_ON.search(text):
            text, finished = self._decode(speech, _WHOLE_WINDOW, most)
        return text if finished else ""

    def _decode(self, speech: Samples, window: float, most: int) -> tuple[str, bool]:
        padded = np.zeros(int(min(window, _WHOLE_WINDOW) * 50) * HEARING_RATE // 50, np.float32)
        padded[: len(speech)] = speech
        features = np.ascontiguousarray(self._features(padded)[None], np.float32)
        [result] = self._model.generate(
            ctranslate2.StorageView.from_array(features),
            [list(_START)],
            beam_size=1,
            max_length=min(2 * (most + len(_START)), 448),
        )
        ids = result.sequences_ids[0]
        return self._tokenizer.decode(ids).replace("\ufffd", "").strip(), len(ids) < most
