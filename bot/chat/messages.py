"""The interface's words, in the user's language."""

from functools import cache
from pathlib import Path

import yaml

from bot.chat.events import Language


@cache
def _table() -> dict[str, dict[str, str]]:
    return dict(yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CSafeLoader))


def phrase(language: Language, key: str, **values: object) -> str:
    return _table()[key][language[:2]].format(**values)


def menu(language: Language) -> dict[str, str]:
    """Each command's name and what it does."""
    return {key[1:]: phrase(language, key) for key in _table() if key.startswith("/")}
