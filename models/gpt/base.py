"""The base model that the adapter sits on, fetched once and checked."""

import hashlib
from pathlib import Path

from models.errors import CrosstalkError

NAME = "google-bert/bert-base-chinese"
SHA256 = "3404a1ffd8da507042e8161013ba2a4fc49858b4e3f8fbf5ce5724f94883aec3"
LAYERS, HEADS, WIDTH = 12, 12, 768


def fetch(filename: str) -> Path:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    if isinstance(cached := try_to_load_from_cache(NAME, filename), str):
        return Path(cached)
    try:
        return Path(hf_hub_download(NAME, filename))
    except Exception as error:  # the hub client lets through whatever its transport raises
        raise CrosstalkError(
            f"Could not download {NAME} ({type(error).__name__}): check the network and "
            "free disk space, or set HF_ENDPOINT to a mirror."
        ) from error


def digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def weights() -> Path:
    path = fetch("model.safetensors")
    if digest(path) != SHA256:
        raise CrosstalkError(f"The base model is damaged: delete {path.resolve()} and retry.")
    return path
