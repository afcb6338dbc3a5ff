"""Reads the bundled routines, and those in users' folders."""

from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from models.corpus.parse import Script, parse
from models.disk_cache import cached_bytes
from models.documents import explain, load
from models.encoding import read_text
from models.errors import CrosstalkError
from persona import HOME
from persona.card import documents_in
from persona.routine import Routine

_ROUTINES = TypeAdapter(dict[str, Routine])


def bundled_routines() -> dict[str, Routine]:
    """Parsing all the YAML would slow every start, so it is cached as JSON."""
    paths = documents_in("routines", [HOME])

    def build() -> bytes:
        routines = {name: load(path, Routine) for name, path in paths.items()}
        return _ROUTINES.dump_json(routines, by_alias=True, exclude_defaults=True)

    texts = "".join(name + path.read_text("utf-8") for name, path in paths.items())
    return _ROUTINES.validate_json(cached_bytes("routines", texts, build))


def own_routines(folders: Sequence[Path]) -> dict[str, Routine]:
    routines = {}
    for name, path in documents_in("routines", folders, (".txt",)).items():
        if path.suffix.lower() != ".txt":
            routines[name] = load(path, Routine)
            continue
        for number, routine in enumerate(_from_text(path), 1):
            routines[name if number == 1 else f"{name}-{number}"] = routine
    return routines


def _from_text(path: Path) -> Iterator[Routine]:
    text = read_text(path)
    try:
        for script in parse(text):
            title = script.title or path.stem
            fields = {"title": title, "topics": [title, path.stem], "beats": _beats(script)}
            yield Routine.model_validate(fields)
    except ValidationError as error:
        raise CrosstalkError(f"{path}: {explain(error)}.") from error
    except CrosstalkError as error:
        raise CrosstalkError(f"{path}: {error}.") from error


def _beats(script: Script) -> list[dict[str, str]]:
    runs = groupby(script.turns, lambda turn: turn.role)
    texts = ["".join(turn.text for turn in run) for _, run in runs]
    texts = texts[script.turns[0].role != "dou" :]
    pairs = zip_longest(texts[::2], texts[1::2], fillvalue="")
    return [{"say": say, "expects": expects} for say, expects in pairs]
