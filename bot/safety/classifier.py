"""The second layer against insults: a small BERT that catches those with no rude word in them."""

import threading
from pathlib import Path

import numpy as np

from bot.safety.lexicon import fold
from models.gpt.adapter import Record
from models.gpt.decoder import Decoder
from models.gpt.vocabulary import CLASSIFIED

SHIPPED = Path(__file__).with_name("shipped")
THRESHOLD = 0.4  # chosen on the validation sets
_OVERLAP = 16


class Classifier:
    def __init__(self, folder: Path = SHIPPED) -> None:
        record = Record.load(folder)
        self._vocabulary = record.vocabulary
        self._decoder = Decoder(folder, record, slots=CLASSIFIED + 2)
        self._lock = threading.Lock()

    def probability(self, text: str) -> float:
        """That `text` is an insult. A long text is as bad as its worst stretch."""
        text = self._vocabulary.readable(fold(text))
        starts = range(0, max(len(text) - _OVERLAP, 1), CLASSIFIED - _OVERLAP) if text else ()
        return max((self._read(text[at : at + CLASSIFIED]) for at in starts), default=0.0)

    def _read(self, text: str) -> float:
        cells = [(*token, at) for at, token in enumerate(self._vocabulary.alone(text))]
        with self._lock:
            self._decoder.used = 0
            _, verdicts = self._decoder.feed(cells, np.ones((len(cells), len(cells)), bool), [0])
        return float(1 / (1 + np.exp(-verdicts[0, 0])))
