"""`crosstalk report`."""

import asyncio
import sys
from argparse import Namespace
from pathlib import Path

from bot.plays.party.state import Win
from bot.plays.party.winners import exchanges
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

_WINS = "duet/party.txt"


def report(arguments: Namespace) -> None:
    _check_outputs(arguments)
    items, wins = (read_items(arguments.file), []) if arguments.file else asyncio.run(_stored())
    if arguments.cheered and not arguments.file:
        wins = [win for win in wins if arguments.study in (None, win.study)]
        _replace(arguments.cheered / _WINS, exchanges(wins))
        if wins and not any(arguments.study in (None, item.study) for item in items):
            return
    if not items and not arguments.file:
        raise CrosstalkError(
            "No study has a stored show: set `experiment` in config.yaml and play some, "
            "or name a file of rated items."
        )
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
        outputs += [("--cheered", arguments.cheered / name) for name in (*FILES.values(), _WINS)]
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


async def _stored() -> tuple[list[Item], list[Win]]:
    async with connect() as redis:
        studies = Studies(redis)
        return await stored_items(studies), [win async for win in studies.wins()]


def _of_study(items: list[Item], study: str | None) -> list[Item]:
    chosen = [item for item in items if study in (None, item.study)]
    if not chosen:
        known = ", ".join(sorted({item.study for item in items}))
        raise CrosstalkError(f"There is no study named {study}: choose from {known}.")
    return chosen


def _write_cheered(folder: Path, items: list[Item]) -> None:
    texts, kept = cheered_files(items)
    for name, text in texts.items():
        _replace(folder / name, text)
    cheered = sum(line.applause > 0 for item in items for line in item.lines)
    print(f"Cheered lines with enough context to train on: {kept} of {cheered}.", file=sys.stderr)


def _replace(path: Path, text: str) -> None:
    if text:
        _write(path, text)
    else:  # an earlier export may hold lines that have since been erased
        path.unlink(missing_ok=True)


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8", newline="")
    print(f"Wrote {path}", file=sys.stderr)
