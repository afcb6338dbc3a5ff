"""Reads a routine that a model wrote, forgiving what a person's file would be refused for."""

import json
import re
from contextlib import suppress
from typing import Any

import yaml
from pydantic import ValidationError

from models.documents import explain, parse
from models.errors import ModelError
from models.text import HAN, simplified
from persona.routine import Beat, Routine, SideQuestion

_FEWEST_BEATS, _MOST_BEATS = 4, 20
_FENCED = re.compile(r"```\w*\n(.*?)(?:```|\Z)", re.DOTALL)
_PAIR = re.compile(r"^(\s*(?:- +)?)([a-z]+) *[:：] *(.*?)\s*$")
_PARTS = ("opening", "bridge", "body", "punch")


def read_draft(text: str) -> Routine:
    text = simplified(fenced[1] if (fenced := _FENCED.search(text)) else text)
    draft = _mapping(text) or _mapping("\n".join(map(_mended, text.splitlines())))
    beats = [beat for beat in _entries(draft, "beats", Beat) if beat.get("say")]
    if not _FEWEST_BEATS <= len(beats) <= _MOST_BEATS:
        raise ModelError("it wrote no whole routine", " ".join(text.split())[:80])
    for beat in beats:
        beat["part"] = beat["part"] if beat.get("part") in _PARTS else "body"
    asides = []
    for aside in _entries(draft, "asides", SideQuestion):
        with suppress(ValidationError):
            asides.append(SideQuestion.model_validate(aside | {"ask": _listed(aside.get("ask"))}))
    title = draft.get("title")
    fields = {"title": title, "topics": _listed(draft.get("topics") or title), "asides": asides}
    try:
        return Routine.model_validate(fields | {"beats": beats})
    except ValidationError as error:
        raise ModelError("it wrote no whole routine", explain(error)) from error


def _mapping(text: str) -> dict[str, Any]:
    with suppress(yaml.YAMLError):
        if isinstance(draft := parse(text), dict) and isinstance(draft.get("beats"), list):
            return draft
    return {}


def _mended(row: str) -> str:
    """With its value in quotes, and nothing if it is talk around the YAML."""
    if not (pair := _PAIR.match(row)):
        return row if re.match(r"\s*- ", row) and HAN.search(row) else ""
    indent, key, value = pair.groups()
    if value and not re.fullmatch(r'\[.*\]|"[^"]*"', value):
        value = json.dumps(value, ensure_ascii=False)
    return f"{indent}{key}: {value}"


def _entries(
    draft: dict[str, Any], key: str, kind: type[Beat | SideQuestion]
) -> list[dict[str, Any]]:
    """The entries under `key`, with only the fields that `kind` has."""
    return [
        {
            name: value
            for name, value in entry.items()
            if value and name in kind.model_fields and name != "fork"
        }
        for entry in _listed(draft.get(key))
        if isinstance(entry, dict)
    ]


def _listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]
