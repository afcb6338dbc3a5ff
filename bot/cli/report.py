"""`crosstalk report`."""

import asyncio
import sys
from argparse import Namespace
from pathlib import Path

from bot.store.connection import connect
from bot.store.studies import Studies
from bot.studies.report.cheered import FILES, cheered_files
from bot.studies.report.exports import json_lines, spreadsheet
from bot.studies.report.findings import analyse
from bot.studies.report.items import Item
from bot.studies.report.page import page
from bot.studies.report.reading import read_items
from bot.studies.report.stored import stored_items
from bot.studies.report.summary import summary
from models.errors import CrosstalkError


def report(arguments: Namespace) -> None:
    _check_outputs(arguments)
    items = read_items(arguments.file) if arguments.file else asyncio.run(_stored())
    items = _of_study(items, arguments.study)
    studies = analyse(items)
    _write(arguments.out, page(studies))
    if arguments.jsonl:
        _write(arguments.jsonl, json_lines(items))
    if arguments.csv:
        _write(arguments.csv, spreadsheet(items))
    if arguments.cheered:
        _write_cheered(arguments.cheered, items)
    print("\n\n".join(map(summary, studies)))


def _check_outputs(arguments: Namespace) -> None:
    outputs = [(f"--{option}", getattr(arguments, option)) for option in ("out", "jsonl", "csv")]
    if arguments.cheered:
        outputs += [("--cheered", arguments.cheered / name) for name in FILES.values()]
    taken = [("the input", arguments.file)] if arguments.file else []
    for option, path in (output for output in outputs if output[1]):
        for owner, other in taken:
            if _same(path, other):
                raise CrosstalkError(f"{option} would overwrite {owner}, {other}: choose another.")
        taken.append((f"the file of {option}", path))


def _same(one: Path, other: Path) -> bool:
    if one.exists() and other.exists():
        return one.samefile(other)
    return one.resolve() == other.resolve()


async def _stored() -> list[Item]:
    async with connect() as redis:
        items = await stored_items(Studies(redis))
    if not items:
        raise CrosstalkError(
            "No study has a stored show: set `experiment` in config.yaml and play some, "
            "or name a file of rated items."
        )
    return items


def _of_study(items: list[Item], study: str | None) -> list[Item]:
    chosen = [item for item in items if study in (None, item.study)]
    if not chosen:
        known = ", ".join(sorted({item.study for item in items}))
        raise CrosstalkError(f"There is no study named {study}: choose from {known}.")
    return chosen


def _write_cheered(folder: Path, items: list[Item]) -> None:
    texts, kept = cheered_files(items)
    for name, text in texts.items():
        if text:
            _write(folder / name, text)
        else:  # an earlier export may hold lines that have since been erased
            (folder / name).unlink(missing_ok=True)
    cheered = sum(line.applause > 0 for item in items for line in item.lines)
    print(f"Cheered lines with enough context to train on: {kept} of {cheered}.", file=sys.stderr)


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8", newline="")
    print(f"Wrote {path}", file=sys.stderr)
