"""Labelled lines, as examples that teach the network what a line is."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random

from models.dialogue import Dialogue
from models.encoding import read_text
from models.errors import CrosstalkError
from models.gpt import heads
from models.gpt.training.rows import Example
from models.gpt.vocabulary import LONGEST_ALONE, Vocabulary
from models.labels import HARMLESS, LABELS, QUESTIONS, REQUESTS, RUDE, STATEMENTS, Label
from models.text import HAN, bare

WRITTEN = Path(__file__).parents[2] / "data" / "heard"
_WEIGHT, _SUBJECT_WEIGHT = 8, 2
_MARKED = re.compile("⟦(.+)⟧")
_LONGEST_COMMENT = 70
_NOT_RUDE = tuple(label for label in LABELS if label not in RUDE)

Labelled = tuple[str, Sequence[Label]]
"""A line, with any subject marked ⟦so⟧, and the labels of which any would be right."""


def read_written(folder: Path = WRITTEN) -> list[Labelled]:
    """One line a row, in a folder named after its label. `harmless` is any harmless label."""
    labels: dict[str, Sequence[Label]] = {"harmless": HARMLESS, **{x: [x] for x in LABELS}}
    return [
        (line, labels[path.parent.name])
        for path in sorted(folder.glob("*/*.txt"))
        for line in path.read_text("utf-8").splitlines()
        if line.strip()
    ]


def read_cold(path: Path) -> list[dict[str, str]]:
    rows = list(csv.DictReader(io.StringIO(read_text(path))))
    if not rows or not {"label", "TEXT"} <= rows[0].keys():
        raise CrosstalkError(f"{path} should be a COLD file, with `label` and `TEXT` columns.")
    return rows


def read_comments(cold: Path) -> list[Labelled]:
    rows = read_cold(cold)
    if any(row.get("split") == "test" for row in rows):
        raise CrosstalkError(f"{cold} is COLD's test split: train on train.csv.")
    return [
        (row["TEXT"], ["insult"] if row["label"] == "1" else _NOT_RUDE)
        for row in rows
        if len(row["TEXT"]) <= _LONGEST_COMMENT
    ]


def stage_retorts(scripts: Iterable[Dialogue]) -> list[Labelled]:
    turns = (turn for script in scripts for turn in script.turns)
    return [(turn.text, HARMLESS) for turn in turns if turn.role == "peng" and len(turn.text) < 30]


def everyday_lines(exchanges: Iterable[Dialogue]) -> list[Labelled]:
    """Lines whose reply has a marked move. None is sensitive, and the move narrows it further."""
    by_move: dict[str, Sequence[Label]] = {
        "feed": STATEMENTS,
        "doubt": STATEMENTS,
        "punch": STATEMENTS,
        "answer": (*QUESTIONS, *REQUESTS, "banter"),
    }
    return [
        (line.text, by_move.get(reply.move, HARMLESS))
        for exchange in exchanges
        for line, reply in zip(exchange.turns, exchange.turns[1:], strict=False)
        if reply.move
    ]


def run_together(written: Sequence[Labelled], count: int, rng: Random) -> list[Labelled]:
    """Two lines typed as one, so that harmless words hide no distress or abuse beside them."""
    plain = [(text, labels) for text, labels in written if len(text) <= 20 and "⟦" not in text]
    harmless = [text for text, labels in plain if set(labels) <= set(HARMLESS)]
    grave = [line for line in plain if line[1][0] in ("distress", "insult")]
    joined = []
    for number in range(count):
        text, labels = rng.choice(grave) if number % 2 else (rng.choice(harmless), HARMLESS)
        parts = [rng.choice(harmless).rstrip("。！？"), text.rstrip("。！？")]
        joined.append(("，".join(parts if number % 3 else parts[::-1]), labels))
    return joined


def add_label(example: Example, cells: range, labels: Sequence[Label], weight: float) -> None:
    example.choices.append((cells, heads.LABEL, [LABELS.index(x) for x in labels], weight))


def heard_examples(vocabulary: Vocabulary, lines: Iterable[Labelled], rng: Random) -> list[Example]:
    examples = []
    for text, labels in lines:
        example, subject = Example(), _MARKED.search(text)
        text = _repunctuated(_MARKED.sub(r"\1", text), labels, rng)
        cells = example.alone(vocabulary.encode_words(text)[:LONGEST_ALONE])
        add_label(example, cells, labels, _WEIGHT)
        if subject:
            _add_subject(example, cells[1:-1], vocabulary.encode_words(subject[1]))
        examples.append(example)
    return examples


def _add_subject(example: Example, cells: range, subject: list[int]) -> None:
    spans = (cells[at : at + len(subject)] for at in range(len(cells)))
    if span := next((s for s in spans if [example.cells[c].id for c in s] == subject), None):
        example.flags += [(c, heads.KEY.start, c in span, _SUBJECT_WEIGHT) for c in cells]


def _repunctuated(text: str, labels: Sequence[Label], rng: Random) -> str:
    """Or punctuation would give away which source, and so which label, a line has."""
    unended = text.rstrip("。！？") or text
    squeezed = bare(text) if HAN.search(text) else unended
    asks = text.endswith(("？", "吗", "呢")) or set(labels) <= {*QUESTIONS, "go-on", "guess"}
    ended = unended + rng.choice("？" if asks else "。。！")
    return rng.choice([text, text, unended, squeezed, ended, ended])
