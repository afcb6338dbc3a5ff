"""Reads standard input line by line, so that one bad line spoils no other."""

import sys
from collections.abc import Iterator
from typing import NamedTuple

NOT_UTF8 = "not UTF-8; if it is GBK, pipe it through `iconv -f gb18030 -t utf-8`"


class InputLine(NamedTuple):
    number: int
    text: str
    is_utf8: bool
    """If not, `text` is garbled."""


def input_lines() -> Iterator[InputLine]:
    sys.stdin.reconfigure(errors="surrogateescape", newline=None)  # type: ignore[union-attr]
    for number, line in enumerate(sys.stdin, 1):
        text = line.encode(errors="surrogateescape").decode(errors="replace")
        yield InputLine(number, text.removesuffix("\n").removeprefix("\ufeff"), text == line)
