"""Reads a YAML file into a pydantic model, or says in one sentence what is wrong with it."""

import re
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from models.encoding import read_text
from models.errors import CrosstalkError
from models.text import HAN

_IMPLICIT_TAGS = ("tag:yaml.org,2002:null", "tag:yaml.org,2002:merge")
_LAYOUT = re.compile(r"^(?:[^\S\r\n]|-(?=\s))*(?:\w+:[^\S\r\n])?", re.MULTILINE)
_SPACES = str.maketrans({"\t": "  ", "\u3000": "  ", "\xa0": " "})
_SEPARATOR = re.compile(rf"[，、；,;]|(?<={HAN.pattern})\s+(?={HAN.pattern})")


class Document(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


D = TypeVar("D", bound=BaseModel)


class _Quoted(str):
    """Text that was in quotes in the file."""


class _Loader(yaml.CSafeLoader):
    """Leaves each value as typed, for its field to convert: YAML would read 030 as 24, 12:30 as
    750 and `no` as false. Refuses a key given twice, of which YAML would keep the second."""

    yaml_implicit_resolvers = {  # noqa: RUF012
        first: [(tag, pattern) for tag, pattern in resolvers if tag in _IMPLICIT_TAGS]
        for first, resolvers in yaml.CSafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_scalar(self, node: Any) -> Any:
        text = super().construct_scalar(node)
        return _Quoted(text) if node.style else text

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict:  # type: ignore[type-arg]
        keys = [str(key.value) for key, _ in node.value]
        for i, (key, _) in enumerate(node.value):
            if keys[i] in keys[:i]:
                raise yaml.MarkedYAMLError(None, None, f"{keys[i]} is set twice", key.start_mark)
        return super().construct_mapping(node, deep)


def _separate(entries: Any) -> Any:
    if not isinstance(entries, list):
        return entries
    separate: list[Any] = []
    for entry in entries:
        if isinstance(entry, str) and not isinstance(entry, _Quoted):
            parts = (part.strip().strip("“”‘’") for part in _SEPARATOR.split(entry))
            separate += filter(None, parts)
        else:
            separate.append(entry)
    return separate


SEPARATED = BeforeValidator(_separate)
"""For a list of words, not of sentences: 甲，乙 and 甲、乙 are two entries unless quoted."""


def _plain_layout(text: str) -> str:
    """With ASCII spaces before and after each key, where YAML takes no other kind."""
    return _LAYOUT.sub(lambda match: match[0].translate(_SPACES), text)


def load(path: Path, kind: type[D]) -> D:
    try:
        return kind.model_validate(yaml.load(_plain_layout(read_text(path)), _Loader) or {})
    except OSError as error:
        raise CrosstalkError(f"{path} cannot be read: {error.strerror}.") from error
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise CrosstalkError(f"{path}, line {line}: not valid YAML ({error.problem}).") from error
    except yaml.YAMLError as error:
        raise CrosstalkError(f"{path} is not text: save it as UTF-8.") from error
    except ValidationError as error:
        raise CrosstalkError(f"{path}: {explain(error)}.") from error


def explain(error: ValidationError) -> str:
    problems = error.errors()
    first = next((p for p in problems if p["type"] == "extra_forbidden"), problems[0])
    field = ".".join(map(str, first["loc"]))
    if first["type"] == "extra_forbidden":
        return f"unknown key {field}"
    if first["type"] == "model_type":
        return (
            f"{field or 'the file'} should hold `key: value` pairs, with an ASCII colon and a space"
        )
    if first["type"] == "tuple_type":
        return f"{field} should be a list in ASCII brackets, such as [a, b]"
    message = first["msg"].removeprefix("Value error, ")
    return f"{field}: {message[0].lower()}{message[1:]}" if field else message
