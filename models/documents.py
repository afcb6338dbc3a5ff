"""Reads a YAML file into a pydantic model, or says in one sentence what is wrong with it."""

from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from models.encoding import read_text
from models.errors import CrosstalkError


class Document(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


D = TypeVar("D", bound=BaseModel)


class _Loader(yaml.CSafeLoader):
    """Refuses a key given twice, of which YAML would silently keep the second."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict:  # type: ignore[type-arg]
        keys = [str(key.value) for key, _ in node.value]
        for i, (key, _) in enumerate(node.value):
            if keys[i] in keys[:i]:
                raise yaml.MarkedYAMLError(None, None, f"{keys[i]} is set twice", key.start_mark)
        return super().construct_mapping(node, deep)


def load(path: Path, kind: type[D]) -> D:
    try:
        return kind.model_validate(yaml.load(read_text(path), _Loader) or {})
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
    message = first["msg"].removeprefix("Value error, ")
    return f"{field}: {message[0].lower()}{message[1:]}" if field else message
