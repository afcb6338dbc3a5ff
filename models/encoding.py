"""Turns the bytes of a file into text."""

from pathlib import Path

import chardet

from models.errors import CrosstalkError

_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "big5"]


def decode(raw: bytes, encoding: str | None = None) -> str:
    """Without a byte-order mark. The encoding is detected unless it is given."""
    found = (
        encoding
        or chardet.detect(raw, include_encodings=_ENCODINGS, no_match_encoding="utf-8")["encoding"]
    )
    try:
        return raw.decode(found or "utf-8").removeprefix("\ufeff")
    except UnicodeError as error:
        raise CrosstalkError(
            "not text in a known encoding; name its encoding with --encoding"
        ) from error


def read_text(path: Path) -> str:
    try:
        return decode(path.read_bytes())
    except CrosstalkError as error:
        raise CrosstalkError(f"{path} is not text: save it as UTF-8.") from error
