"""`crosstalk corpus import` and `crosstalk corpus fetch`."""

import json
import sys
from argparse import Namespace
from dataclasses import asdict
from pathlib import Path

from bot.config import home
from models.corpus.files import read_scripts
from models.errors import CrosstalkError


def c3_file(name: str, required: bool = True) -> Path:
    path = home() / "c3" / name
    if required and not path.exists():
        raise CrosstalkError(
            f"C3's {name} is not here: run `crosstalk corpus fetch`, or name a file."
        )
    return path


def import_files(arguments: Namespace) -> int:
    complaints = 0

    def complain(message: str) -> None:
        nonlocal complaints
        complaints += 1
        print(message, file=sys.stderr)

    for path in arguments.files:
        for name, script in read_scripts(path, complain, arguments.encoding):
            turns = [asdict(turn) for turn in script.turns]
            print(
                json.dumps(
                    {"file": name, "title": script.title, "turns": turns}, ensure_ascii=False
                )
            )
    return int(complaints > 0)


def fetch_c3(arguments: Namespace) -> None:
    from models.corpus.fetch import C3_URL, fetch

    for path in fetch(arguments.out or home() / "c3", arguments.url or C3_URL):
        print(path)
