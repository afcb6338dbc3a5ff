"""Trains the insult classifier: BERT's first layers, reading both ways, with a LoRA adapter."""

import csv
import io
import re
from collections.abc import Sequence
from pathlib import Path
from random import Random

import torch

from models.dialogue import Dialogue
from models.encoding import read_text
from models.errors import CrosstalkError
from models.gpt.vocabulary import CLASSIFIED, Vocabulary
from models.text import bare
from models.training.export import export
from models.training.network import Network, base_vocabulary
from models.training.rows import Tree, pack
from models.training.trainer import Trainer, share

WRITTEN = Path(__file__).parents[1] / "data" / "insults"
LAYERS = 8
_COLD, _STAGE, _CHAT = 9000, 3000, 5000  # lines of each
_WRITTEN_PASSES = 2
_LATIN = re.compile("[A-Za-z]")  # or letters would be seen mostly in disguised abuse

Labelled = tuple[str, bool]


def read_cold(path: Path) -> list[dict[str, str]]:
    rows = list(csv.DictReader(io.StringIO(read_text(path))))
    if not rows or not {"label", "TEXT"} <= rows[0].keys():
        raise CrosstalkError(f"{path} should be a COLD file, with `label` and `TEXT` columns.")
    return rows


def read_written(folder: Path = WRITTEN) -> list[Labelled]:
    """One line a row, in files named block-*.txt and pass-*.txt."""
    return [
        (line, path.name.startswith("block"))
        for path in sorted(folder.glob("*.txt"))
        for line in path.read_text("utf-8").splitlines()
        if line.strip()
    ]


def train_classifier(
    cold: Path, scripts: Sequence[Dialogue], everyday: Sequence[Dialogue], out: Path, scale: float
) -> None:
    rows = read_cold(cold)
    if any(row.get("split") == "test" for row in rows):
        raise CrosstalkError(f"{cold} is COLD's test split: train on train.csv.")
    rng = Random("insults")

    def some(lines: list[Labelled], count: int) -> list[Labelled]:
        return rng.sample(lines, min(count, len(lines)))

    # COLD alone teaches that any mention of a region or a sex is offensive, and has no banter.
    lines = some([(r["TEXT"], r["label"] == "1") for r in rows if len(r["TEXT"]) <= 70], _COLD)
    lines += some(
        [
            (t.text, False)
            for d in scripts
            for t in d.turns
            if t.role == "peng" and len(t.text) < 30
        ],
        _STAGE,
    )
    lines += some([(t.text, False) for d in everyday for t in d.turns], _CHAT)
    lines += [(t.text, False) for d in everyday for t in d.turns if _LATIN.search(t.text)]
    lines += read_written() * _WRITTEN_PASSES
    rng.shuffle(lines)

    torch.manual_seed(0)
    vocabulary = base_vocabulary()
    network = Network(vocabulary, LAYERS, ("insult",), causal=False)
    network.accelerate()
    packed = share(pack(_tree(vocabulary, text, rude, rng) for text, rude in lines), scale)
    checkpoint = out / "checkpoints" / "insults.pt"
    Trainer(network).fit(packed, lambda done: 6e-4 * (1 - done), checkpoint, verdict_weight=16)
    export(network, vocabulary, "", packed[:16], {"lines": len(lines), "scale": scale}, out)


def _tree(vocabulary: Vocabulary, text: str, rude: bool, rng: Random) -> Tree:
    """Punctuation is varied, or it would give away which source, and so which label, a line has."""
    text = rng.choice(
        [text, text, text.rstrip("。！？"), bare(text), text.rstrip("。！？") + rng.choice("。！")]
    )
    tree = Tree()
    tree.grow(vocabulary.alone(vocabulary.readable(text.casefold())[:CLASSIFIED]))
    tree.verdicts.append((0, 0, rude))
    return tree
