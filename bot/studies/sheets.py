"""Shuffled, unattributed sheets for blind reading."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from models.text import canonical

_INSTRUCTIONS = """\
Each item continues the opening above it. Rate each on its own: quality and humour from 0 to 5,
where 5 could be a real script, and coherent and risky as 0 or 1.
"""


@dataclass(frozen=True)
class Continuation:
    system: str
    prompt: tuple[str, ...]
    lines: tuple[str, ...]


def published(path: Path, scripts: Sequence[Sequence[str]]) -> list[Continuation]:
    """Those that continue one of `scripts`, which are numbered from 1."""
    rows = map(json.loads, path.read_bytes().splitlines())
    return [
        Continuation(
            row["system"], tuple(scripts[row["prompt_id"] - 1][:10]), tuple(row["continuation"])
        )
        for row in rows
        if row["prompt_id"] <= len(scripts)
    ]


def write_sheets(items: Sequence[Continuation], folder: Path, rng: Random) -> None:
    """sheet.txt for the reader, and key.json, which says whose each item is."""
    rows, key = [_INSTRUCTIONS], {}
    for number, prompt in enumerate(dict.fromkeys(item.prompt for item in items), 1):
        rows += [f"=== Opening {number}", *map(canonical, prompt)]
        rivals = [item for item in items if item.prompt == prompt]
        for place, item in enumerate(rng.sample(rivals, len(rivals)), 1):
            key[f"{number}.{place}"] = item.system
            # One style of punctuation, so that it gives no system away.
            rows += [f"--- Item {number}.{place}", *map(canonical, item.lines)]
        rows.append("")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "sheet.txt").write_text("\n".join(rows), "utf-8")
    (folder / "key.json").write_text(json.dumps(key, indent=1), "utf-8")
