"""A trained model on disk: the adapter's weights beside a record of what they are."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from models.errors import CrosstalkError
from models.gpt.base import digest
from models.gpt.vocabulary import Vocabulary

FORMAT = 1
SHIPPED = Path(__file__).with_name("shipped")
WEIGHTS, RECORD = "adapter.safetensors", "crosstalk.json"

# What the model predicts at the end of a turn, about that turn.
VERDICTS = ("in_order", "belongs", "similarity", "apt", "witty", "stock")


@dataclass(frozen=True)
class Record:
    characters: str
    base_ids: list[int]
    practised: str
    """The characters that training saw often enough for the model to say."""
    layers: int
    verdicts: list[str]
    """What the model predicts about a turn, at that turn's end."""
    sha256: str
    run: dict[str, Any]
    format: int = FORMAT

    @property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.characters, self.base_ids)

    def verify(self, folder: Path) -> None:
        if not (folder / WEIGHTS).is_file() or digest(folder / WEIGHTS) != self.sha256:
            raise CrosstalkError(f"{folder / WEIGHTS} is missing or damaged: copy it again.")

    def save(self, folder: Path) -> None:
        (folder / RECORD).write_text(json.dumps(asdict(self), ensure_ascii=False) + "\n", "utf-8")

    @classmethod
    def load(cls, folder: Path) -> "Record":
        try:
            fields = json.loads((folder / RECORD).read_text("utf-8"))
            if fields["format"] > FORMAT:
                raise CrosstalkError(f"The model in {folder} is from a newer release: upgrade.")
            return cls(**fields)
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise CrosstalkError(f"{folder} holds no model made by `crosstalk train`.") from error
