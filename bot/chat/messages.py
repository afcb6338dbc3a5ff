"""What the bot says out of character, in the user's language."""

from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import yaml

from bot.chat.events import Language


class Text(NamedTuple):
    zh: str
    en: str

    def pick(self, language: Language) -> str:
        return self.en if language == "en" else self.zh


class Messages:
    """A YAML file of `key: {zh, en}` templates."""

    def __init__(self, path: Path) -> None:
        self._path = path

    @cached_property
    def _texts(self) -> dict[str, Text]:
        table = yaml.load(self._path.read_bytes(), yaml.CSafeLoader)
        return {key: Text(**texts) for key, texts in table.items()}

    def phrase(self, language: Language, key: str, **values: object) -> str:
        return self.template(language, key).format(**values)

    def template(self, language: Language, key: str) -> str:
        """A key that this file lacks is taken from the common messages."""
        return (self._texts.get(key) or COMMON._texts[key]).pick(language)


COMMON = Messages(Path(__file__).with_suffix(".yaml"))
phrase = COMMON.phrase
