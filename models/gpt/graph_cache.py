"""Keeps each model's int8 graph in the user's cache folder, beside its checksum."""

import logging
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from models.download import digest, is_intact
from models.errors import CrosstalkError
from models.gpt.record import Record

_GRAPH_VERSION = 2

log = logging.getLogger(__name__)


def built_graph(folder: Path, record: Record) -> Path:
    """Built by whichever process comes first, and again if it has been damaged."""
    path = user_cache_path("crosstalk") / f"{record.sha256[:20]}-{_GRAPH_VERSION}.onnx"
    try:
        if not _is_built(path):  # before the lock: a full cache may be read-only
            path.parent.mkdir(0o700, parents=True, exist_ok=True)
            with FileLock(path.with_suffix(".lock")):
                if not _is_built(path):
                    _build(folder, record, path)
    except OSError as error:
        raise CrosstalkError(
            f"Cannot write to {path.parent} ({error.strerror}): "
            "set XDG_CACHE_HOME to a writable folder with free space."
        ) from error
    return path


def _is_built(path: Path) -> bool:
    checksum = path.with_suffix(".sha256")
    return checksum.is_file() and is_intact(path, checksum.read_text("ascii", "replace"))


def _build(folder: Path, record: Record, path: Path) -> None:
    from models.gpt import graph

    log.info("Preparing the model for this machine; this happens once.")
    record.verify(folder)
    partial = path.with_suffix(".partial")
    graph.write(folder, record, partial)
    path.with_suffix(".sha256").write_text(digest(partial))
    partial.replace(path)
