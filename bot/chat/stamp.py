"""The JSON of a stored format."""

from typing import Any

from pydantic import BaseModel
from pydantic_core import to_json


def stamped_json(model: BaseModel) -> str:
    """Without the fields that are at their defaults, but with every `version`."""
    return to_json(_stamped(model)).decode()


def _stamped(model: BaseModel) -> dict[str, Any]:
    fields = model.model_dump(mode="json", exclude_defaults=True)
    for name, value in model:
        if name == "version":
            fields[name] = value
        elif hasattr(value, "version"):
            fields[name] = _stamped(value)
    return fields
