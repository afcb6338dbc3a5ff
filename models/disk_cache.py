"""Keeps results that are slow to make in the user's cache folder."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from uuid import uuid4

from platformdirs import user_cache_path


def cached_bytes(name: str, inputs: str, build: Callable[[], bytes]) -> bytes:
    """Built again if `inputs` differ, the file is damaged, or the folder cannot be written."""
    path = user_cache_path("crosstalk") / name

    def stamp(content: bytes) -> bytes:
        return hashlib.sha256(inputs.encode() + content).digest()

    with suppress(OSError):
        stored = path.read_bytes()
        if stored[:32] == stamp(stored[32:]):
            return stored[32:]
    content = build()
    with suppress(OSError):
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        partial = path.with_suffix(f".{uuid4().hex}")
        partial.write_bytes(stamp(content) + content)
        partial.replace(path)
    return content
