"""Reads rated items from JSON Lines: our own export, or C3's rated continuations."""

import logging
from pathlib import Path

from pydantic import ValidationError
from pydantic_core import from_json

from bot.studies.report.items import Item, Name, Rated, Said
from models.dialogue import alternate, next_role, other
from models.documents import explain
from models.encoding import read_text
from models.errors import CrosstalkError

log = logging.getLogger(__name__)


class Continuation(Rated):
    prompt_id: Name
    system: Name
    prompt: tuple[str, ...] = ()
    continuation: tuple[str, ...] = ()

    def item(self) -> Item:
        first = next_role(self.prompt)
        turns = alternate(self.continuation, other(first) if len(self.continuation) % 2 else first)
        return Item(
            study="C3",
            arm=self.system,
            show=f"{self.system}/{self.prompt_id}",
            opening=self.prompt_id,
            lines=[Said(role=turn.role, text=turn.text, source="published") for turn in turns],
            ratings=self.ratings,
        )


def read_items(path: Path) -> list[Item]:
    text = read_text(path)
    items: list[Item] = []
    first_seen: dict[tuple[str, str], int] = {}
    # Not splitlines(), which also breaks at characters that a JSON string may hold.
    for number, row in enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1):
        if row := row.lstrip("\ufeff").strip():
            item = _item(row, f"{path}, line {number}")
            if (earlier := first_seen.setdefault((item.study, item.show), number)) != number:
                raise CrosstalkError(
                    f"{path}, line {number}: show {item.show!r} is already on line {earlier}."
                )
            items.append(item)
    if not items:
        raise CrosstalkError(f"{path} holds no rated items.")
    spellings: dict[str, str] = {}
    for arm in dict.fromkeys(item.arm for item in items):
        if (twin := spellings.setdefault(arm.casefold(), arm)) != arm:
            log.warning("%s: %r and %r are counted as different arms.", path, twin, arm)
    return items


def _item(row: str, where: str) -> Item:
    try:
        fields = from_json(row)
    except ValueError:
        fields = None
    if not isinstance(fields, dict):
        raise CrosstalkError(f"{where}: expected one whole JSON object on each line.")
    try:
        if "arm" not in fields and fields.keys() & {"system", "prompt_id"}:
            return Continuation.model_validate(fields).item()
        return Item.model_validate(fields)
    except ValidationError as error:
        raise CrosstalkError(f"{where}: {explain(error)}.") from error
