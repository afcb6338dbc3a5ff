"""The bundled model as a generator."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from models.dialogue import Turn
from models.generator import LONGEST_LINE, Candidate, Draw, Prompt
from models.gpt.adapter import Record
from models.gpt.decoder import Decoder
from models.gpt.engine import Engine, Job, Reading
from models.gpt.vocabulary import END
from models.gpt.window import context

_MOST_OFFERED = 12


class GptGenerator:
    def __init__(self, folder: Path, cache_megabytes: int = 0) -> None:
        record = Record.load(folder)
        self.vocabulary = record.vocabulary
        self.engine = Engine(Decoder(folder, record), cache_megabytes)
        self._verdicts = record.verdicts
        self._bias = np.full(len(self.vocabulary), -1e4, np.float32)
        self._bias[[END, *(self.vocabulary.ids[char] for char in record.practised)]] = 0

    def draw(
        self, prompt: Prompt, draw: Draw, offered: Sequence[Candidate] = ()
    ) -> list[Candidate]:
        vocabulary, longest = self.vocabulary, LONGEST_LINE[prompt.role]
        offered = offered[:_MOST_OFFERED]
        tokens = context(vocabulary, prompt)
        bias = self._bias.copy()
        bias[[t.id for t in tokens if vocabulary.decode([t.id])]] = 0  # it may pick up any word
        texts = [vocabulary.readable(line.text)[:longest] for line in offered]
        lines = [vocabulary.turn(Turn(prompt.role, text)) for text in texts]
        result = self.engine.run(Job(tokens, lines, draw, longest, bias, prompt.show))
        drawn = {vocabulary.decode(reading.ids): reading for reading in result.drawn}
        candidates = [*offered, *map(Candidate, drawn)]
        readings = [*result.offered, *drawn.values()]
        return [
            replace(candidate, signals={**candidate.signals, **self._signals(reading)})
            for candidate, reading in zip(candidates, readings, strict=True)
        ]

    def _signals(self, reading: Reading) -> dict[str, float]:
        verdicts = dict(zip(self._verdicts, reading.verdicts.tolist(), strict=True))
        return {"fluency": reading.log_prob / len(reading.ids), **verdicts}
