"""Downloads a pinned file into the Hugging Face cache, resuming where an earlier run stopped.

The hub's own `hf_hub_download` starts again from byte 0 in each process, and checks no content.
"""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from models.errors import CrosstalkError


@dataclass(frozen=True)
class HubFile:
    repository: str
    revision: str
    name: str
    size: int
    sha256: str


def digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def is_intact(path: Path, sha256: str) -> bool:
    return path.is_file() and digest(path) == sha256


def cached(file: HubFile) -> Path:
    """Where the file is, once it has been downloaded if it was missing or damaged."""
    from huggingface_hub.constants import HF_HUB_CACHE

    repository = Path(HF_HUB_CACHE, f"models--{file.repository.replace('/', '--')}")
    path = repository / "snapshots" / file.revision / file.name
    partial = repository / "blobs" / f"{file.sha256}.partial"
    try:
        if not is_intact(path, file.sha256):  # before the lock: a full cache may be read-only
            for folder in (path.parent, partial.parent):
                folder.mkdir(parents=True, exist_ok=True)
            with FileLock(partial.with_suffix(".lock")):
                if not is_intact(path, file.sha256):
                    _download(file, partial)
                    partial.replace(path.resolve())  # the hub's client leaves links to its blobs
    except OSError as error:
        raise CrosstalkError(
            f"Cannot write to {HF_HUB_CACHE} ({error.strerror}): "
            "set HF_HOME to a writable folder with free space."
        ) from error
    return path


def _download(file: HubFile, partial: Path) -> None:
    from huggingface_hub import hf_hub_url
    from huggingface_hub.file_download import http_get
    from huggingface_hub.utils import build_hf_headers  # type: ignore[attr-defined]

    with partial.open("ab") as out:
        kept = out.seek(out.truncate(min(out.tell(), file.size - 1)))  # an empty range is refused
        try:
            http_get(
                hf_hub_url(file.repository, file.name, revision=file.revision),
                out,
                resume_size=kept,
                headers=build_hf_headers(),
                displayed_filename=file.name,
            )
        except Exception as error:  # the hub client lets through whatever its transport raises
            raise CrosstalkError(
                f"Could not download {file.repository} ({type(error).__name__}): check the network "
                "and free disk space, or set HF_ENDPOINT to a mirror."
            ) from error
    if not is_intact(partial, file.sha256):
        partial.unlink()
        raise CrosstalkError(
            f"The download of {file.repository}'s {file.name} was not the pinned file: "
            "try again, or set HF_ENDPOINT to another mirror."
        )
