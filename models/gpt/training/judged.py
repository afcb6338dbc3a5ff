"""Model-labelled samples of the bot's own candidates, as examples that teach the verdicts."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random

from pydantic import BaseModel

from models.dialogue import Role, Turn, alternate
from models.generator import Prompt
from models.gpt import heads
from models.gpt.training.rows import ROW_WIDTH, Example
from models.gpt.vocabulary import Vocabulary
from models.gpt.window import context

JUDGED = Path(__file__).parents[2] / "data" / "judged"
_BAD_LINES = 3  # more than the good ones. Most samples are bad, and the rest would add little.
_WEIGHTS = {"apt": 4, "specific": 1, "witty": 1}


class Judged(BaseModel):
    history: list[str]
    role: Role
    lines: dict[str, str]
    """Each line's label: 0 not apt, S apt but stock or a mere echo, 1 specific, 2 also witty."""


def read_judged(folder: Path = JUDGED) -> list[Judged]:
    rows = (
        row for path in sorted(folder.glob("*.jsonl")) for row in path.read_bytes().splitlines()
    )
    return [Judged.model_validate_json(row) for row in rows]


def judged_examples(
    vocabulary: Vocabulary, samples: Iterable[Judged], rng: Random
) -> Iterator[Example]:
    for sample in samples:
        example = Example()
        prompt = Prompt(alternate(sample.history, sample.role), sample.role)
        for span in context(vocabulary, prompt):
            example.extend(span)
        lines = rng.sample(list(sample.lines.items()), len(sample.lines))
        good = [line for line in lines if line[1] != "0"]
        chosen = good + [line for line in lines if line[1] == "0"][: _BAD_LINES + len(good)]
        for text, label in rng.sample(chosen, len(chosen)):
            tokens = vocabulary.turn(Turn(sample.role, vocabulary.readable(text)))
            if len(example) + len(tokens) > ROW_WIDTH:
                continue
            truth = {"apt": label != "0"}
            if label != "0":
                truth |= {"specific": label != "S", "witty": label == "2"}
            cell = example.candidate(tokens)[-1]
            example.flags += [
                (cell, heads.VERDICT.start + heads.VERDICTS.index(name), value, _WEIGHTS[name])
                for name, value in truth.items()
            ]
        yield example
