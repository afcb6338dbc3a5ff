"""A trained model on disk: the adapter's weights beside a record of what they are."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from models.download import is_intact
from models.errors import CrosstalkError
from models.gpt.vocabulary import Vocabulary

FORMAT = 2
SHIPPED = Path(__file__).with_name("shipped")
WEIGHTS, RECORD, REPLIES = "adapter.safetensors", "crosstalk.json", "replies.npz"


@dataclass(frozen=True)
class Record:
    characters: str
    base_ids: list[int]
    practised: str
    """The characters that training saw often enough for the model to say. A classifier has none."""
    layers: int
    sha256: str
    run: dict[str, Any]
    pieces: list[str] = field(default_factory=list)
    format: int = FORMAT
    """In format 1 a generator predicts the next token under a causal mask, and a classifier gives
    one logit, for an insult, at its first token. Neither has the heads of format 2."""

    @property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.characters, self.pieces, self.base_ids)

    def verify(self, folder: Path) -> None:
        if not is_intact(folder / WEIGHTS, self.sha256):
            raise CrosstalkError(f"{folder / WEIGHTS} is missing or damaged: copy it again.")

    def save(self, folder: Path) -> None:
        (folder / RECORD).write_text(json.dumps(asdict(self), ensure_ascii=False) + "\n", "utf-8")

    @classmethod
    def load(cls, folder: Path) -> "Record":
        try:
            fields = json.loads((folder / RECORD).read_text("utf-8"))
            if fields["format"] > FORMAT:
                raise CrosstalkError(f"The model in {folder} is from a newer release: upgrade.")
            fields.pop("verdicts", None)  # format 1 named its head's columns
            return cls(**fields)
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise CrosstalkError(f"{folder} holds no model made by `crosstalk train`.") from error
