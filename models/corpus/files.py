"""Finds the script files in what a user names: files, folders and archives."""

import bz2
import gzip
import json
import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import IO, Any, NamedTuple

from models.corpus.parse import Script, parse
from models.encoding import decode
from models.errors import CrosstalkError

MAX_FILE_BYTES = 32 << 20
MAX_ARCHIVE_BYTES = 512 << 20
_MOST_TURNS = 2000  # more than any real script
_TEXT = (".txt", ".md")
_ARCHIVE = (".zip", ".tar", ".tar.gz", ".tgz", ".tar.bz2", ".tar.xz")
_SIDECAR = ".cfg"  # C3 keeps N.txt's title in N.cfg
_IN_ARCHIVE = (*_TEXT, _SIDECAR)
_COMPRESSED: dict[bytes, Callable[[IO[bytes]], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"BZh": bz2.open,
    b"\xfd7zXZ": lzma.open,
}
_TAR_OVERHEAD = 8  # its headers and padding, as a multiple of the limit on its files
_UNREADABLE = (
    OSError, EOFError, RuntimeError, zlib.error, lzma.LZMAError, zipfile.BadZipFile,
    tarfile.TarError,
)  # fmt: skip

Complain = Callable[[str], None]


class TooLarge(CrosstalkError):
    """An archive holds more than it may."""


def read_scripts(
    path: Path, complain: Complain, encoding: str | None = None
) -> Iterator[tuple[str, Script]]:
    """Each script under `path` with its file's name. A bad file is complained of and skipped."""
    if path.is_dir():
        children = [p for p in sorted(path.rglob("*")) if _wanted(p.name, _TEXT + _ARCHIVE)]
        if not children:
            complain(f"{path}: no .txt or .md file in it")
        for child in children:
            yield from read_scripts(child, complain, encoding)
        return
    try:
        files = _unpack(path, complain) if _wanted(path.name, _ARCHIVE) else _loose(path)
    except _UNREADABLE as e:
        complain(f"{path}: cannot be read ({getattr(e, 'strerror', None) or e})")
        return
    except CrosstalkError as error:
        complain(f"{path}: {error}")
        return
    yield from _scripts(path, files, complain, encoding)


def read_upload(
    name: str, raw: bytes, limit: int, complain: Complain, encoding: str | None = None
) -> list[Script]:
    """The scripts, as written, in a stranger's file. No archive is unpacked beyond `limit`."""
    path = Path(name)
    try:
        files = _unpack_upload(path, raw, limit) if _wanted(name, _ARCHIVE) else {str(path): raw}
    except _UNREADABLE as error:
        complain(f"{path}: cannot be read ({error})")
        return []
    return [script for _, script in _scripts(path, files, complain, encoding, as_written=True)]


def _scripts(
    path: Path,
    files: dict[str, bytes],
    complain: Complain,
    encoding: str | None,
    as_written: bool = False,
) -> Iterator[tuple[str, Script]]:
    for name, raw in files.items():
        if name.endswith(_SIDECAR) and name != str(path):
            continue
        try:
            scripts = parse(decode(raw, encoding), as_written)
        except CrosstalkError as error:
            complain(f"{name}: {error}")
            continue
        title = _title(files.get(str(Path(name).with_suffix(_SIDECAR)), b""))
        for script in scripts:
            if len(script.turns) > _MOST_TURNS:
                complain(
                    f"{name}: one script of {len(script.turns)} turns; "
                    "if it is several, put a title such as 《买鱼》 above each"
                )
            yield name, replace(script, title=script.title or title)


def _wanted(name: str, suffixes: tuple[str, ...]) -> bool:
    return name.lower().endswith(suffixes) and not PurePosixPath(name).name.startswith(".")


def _too_large(limit: int) -> str:
    return f"larger than the limit of {limit >> 20} MiB; split it"


def _loose(path: Path) -> dict[str, bytes]:
    if path.stat().st_size > MAX_FILE_BYTES:
        raise CrosstalkError(_too_large(MAX_FILE_BYTES))
    sidecar = [p for p in [path.with_suffix(_SIDECAR)] if p.is_file()]
    return {str(p): p.read_bytes() for p in [path, *sidecar]}


class _Member(NamedTuple):
    name: str
    size: int
    read: Callable[[], bytes]


@contextmanager
def _members(path: Path, content: IO[bytes] | None = None) -> Iterator[list[_Member]]:
    if path.suffix.lower() == ".zip":
        with zipfile.ZipFile(content or path) as archive:
            infos = [i for i in archive.infolist() if _wanted(i.filename, _IN_ARCHIVE)]
            yield [_Member(_zip_name(i), i.file_size, partial(archive.read, i)) for i in infos]
    else:
        with tarfile.open(path, "r:" if content else "r", content) as tar:
            found = [m for m in tar if m.isfile() and _wanted(m.name, _IN_ARCHIVE)]
            yield [_Member(m.name, m.size, f.read) for m in found if (f := tar.extractfile(m))]


def _unpack(path: Path, complain: Complain) -> dict[str, bytes]:
    with _members(path) as members:
        if not any(_wanted(member.name, _TEXT) for member in members):
            raise CrosstalkError("no .txt or .md file in it")
        if sum(member.size for member in members) > MAX_ARCHIVE_BYTES:
            raise CrosstalkError(_too_large(MAX_ARCHIVE_BYTES))
        files = {}
        for name, size, read in members:
            if size > MAX_FILE_BYTES:
                complain(f"{path}/{name}: {_too_large(MAX_FILE_BYTES)}")
            else:
                files[f"{path}/{name}"] = read()
        return files


def _unpack_upload(path: Path, raw: bytes, limit: int) -> dict[str, bytes]:
    if path.suffix.lower() == ".zip":
        with zipfile.ZipFile(BytesIO(raw)) as archive:
            # With the other methods, zipfile does not stop at the size that a member declares.
            if any(info.compress_type > zipfile.ZIP_DEFLATED for info in archive.infolist()):
                raise zipfile.BadZipFile("compressed by an unusual method")
    elif opener := next((o for start, o in _COMPRESSED.items() if raw.startswith(start)), None):
        raw = opener(BytesIO(raw)).read(limit * _TAR_OVERHEAD + 1)
        if len(raw) > limit * _TAR_OVERHEAD:
            raise TooLarge
    with _members(path, BytesIO(raw)) as members:
        if sum(member.size for member in members) > limit:
            raise TooLarge
        return {f"{path}/{name}": read() for name, _, read in members}


def _zip_name(info: zipfile.ZipInfo) -> str:
    """Without the UTF-8 flag, zipfile reads a name's bytes as cp437."""
    plain = info.flag_bits & 0x800 or info.filename.isascii()
    return info.filename if plain else decode(info.filename.encode("cp437"))


def _title(sidecar: bytes) -> str:
    try:
        return str(json.loads(decode(sidecar))["title"])
    except (CrosstalkError, ValueError, KeyError, TypeError):
        return ""
