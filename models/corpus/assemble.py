"""The one path from files to training data, so that nothing skips a cleaning step."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from models.corpus import clean
from models.corpus.everyday import read_everyday
from models.corpus.files import read_scripts
from models.dialogue import Dialogue
from models.errors import CrosstalkError
from models.text import canonical

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Split:
    train: list[Dialogue]
    validation: list[Dialogue]


def load_scripts(paths: Sequence[Path], encoding: str | None = None) -> list[Dialogue]:
    """Every two-person script under `paths`."""
    dialogues: list[Dialogue] = []
    for path in paths:
        skipped: list[str] = []
        scripts = read_scripts(path, skipped.append, encoding)
        found = [dialogue for _, script in scripts if (dialogue := clean.two_handed(script))]
        if not found:
            raise CrosstalkError(skipped[0] if skipped else f"{path} has no two-person script.")
        if skipped:
            log.warning("%d files were skipped or look wrong, such as %s", len(skipped), skipped[0])
        dialogues += found
    return dialogues


def load_everyday(folders: Sequence[Path]) -> list[Dialogue]:
    return [
        replace(dialogue, turns=tuple(replace(t, text=canonical(t.text)) for t in dialogue.turns))
        for folder in folders
        for dialogue in read_everyday(folder)
    ]


def prepare(
    dialogues: Sequence[Dialogue], test_lines: Sequence[str], blocked: Callable[[str], bool]
) -> Split:
    split = Split([], [])
    for dialogue in clean.without_duplicates(clean.without_leaks(dialogues, test_lines)):
        part = split.validation if clean.held_out(dialogue) else split.train
        part.extend(clean.clean_runs(dialogue, blocked))
    return split
