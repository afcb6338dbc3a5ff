"""Turns the bytes of a user's file into text."""

from contextlib import suppress
from pathlib import Path

from models.errors import CrosstalkError

ENCODINGS = ["utf_8", "utf_16", "gb18030", "big5"]


def decode(raw: bytes, encoding: str | None = None) -> str:
    """Without a byte-order mark. The encoding is detected unless it is given."""
    # Detection is too slow for the many UTF-8 files read at start-up, and takes a short text in
    # common simplified characters for Big5. NULs suggest UTF-16.
    if not encoding and b"\0" not in raw:
        with suppress(UnicodeDecodeError):
            return raw.decode("utf-8-sig")
        with suppress(UnicodeDecodeError):
            raw.decode("gb2312")
            return raw.decode("gb18030")
    from charset_normalizer import from_bytes

    match = from_bytes(raw, cp_isolation=[encoding] if encoding else ENCODINGS, threshold=1).best()
    if match is None:
        raise CrosstalkError("not text in a known encoding; name its encoding with --encoding")
    return str(match)


def read_text(path: Path) -> str:
    try:
        return decode(path.read_bytes())
    except CrosstalkError as error:
        raise CrosstalkError(f"{path} is not text: save it as UTF-8.") from error
