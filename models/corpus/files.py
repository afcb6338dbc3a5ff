"""Finds the script files in what a user names: files, folders and archives."""

import json
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path, PurePosixPath

from models.corpus.parse import Script, parse
from models.encoding import decode
from models.errors import CrosstalkError

MAX_FILE_BYTES = 32 << 20
MAX_ARCHIVE_BYTES = 512 << 20
_TEXT = (".txt", ".md")
_ARCHIVE = (".zip", ".tar", ".tar.gz", ".tgz", ".tar.bz2", ".tar.xz")
_SIDECAR = ".cfg"  # C3 keeps N.txt's title in N.cfg

Complain = Callable[[str], None]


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
        files = _unpack(path) if _wanted(path.name, _ARCHIVE) else _loose(path)
    except (OSError, EOFError, RuntimeError, zlib.error, zipfile.BadZipFile, tarfile.TarError) as e:
        complain(f"{path}: cannot be read ({getattr(e, 'strerror', None) or e})")
        return
    except CrosstalkError as error:
        complain(f"{path}: {error}")
        return
    for name, raw in files.items():
        if name.endswith(_SIDECAR) and len(files) > 1:
            continue
        try:
            scripts = parse(decode(raw, encoding))
        except CrosstalkError as error:
            complain(f"{name}: {error}")
            continue
        title = _title(files.get(str(Path(name).with_suffix(_SIDECAR)), b""))
        for script in scripts:
            yield name, replace(script, title=script.title or title)


def _wanted(name: str, suffixes: tuple[str, ...]) -> bool:
    return name.lower().endswith(suffixes) and not PurePosixPath(name).name.startswith(".")


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise CrosstalkError(f"larger than the limit of {limit >> 20} MiB; split it")


def _loose(path: Path) -> dict[str, bytes]:
    _check_size(path.stat().st_size, MAX_FILE_BYTES)
    sidecar = [p for p in [path.with_suffix(_SIDECAR)] if p.is_file()]
    return {str(p): p.read_bytes() for p in [path, *sidecar]}


def _unpack(path: Path) -> dict[str, bytes]:
    suffixes = (*_TEXT, _SIDECAR)
    if path.suffix.lower() == ".zip":
        with zipfile.ZipFile(path) as archive:
            infos = [i for i in archive.infolist() if _wanted(i.filename, suffixes)]
            _check_size(sum(i.file_size for i in infos), MAX_ARCHIVE_BYTES)
            files = {_zip_name(i): archive.read(i) for i in infos}
    else:
        with tarfile.open(path) as tar:
            members = [m for m in tar if m.isfile() and _wanted(m.name, suffixes)]
            _check_size(sum(m.size for m in members), MAX_ARCHIVE_BYTES)
            files = {m.name: f.read() for m in members if (f := tar.extractfile(m))}
    if not any(_wanted(name, _TEXT) for name in files):
        raise CrosstalkError("no .txt or .md file in it")
    return {f"{path}/{name}": raw for name, raw in files.items()}


def _zip_name(info: zipfile.ZipInfo) -> str:
    """Without the UTF-8 flag, zipfile reads a name's bytes as cp437."""
    plain = info.flag_bits & 0x800 or info.filename.isascii()
    return info.filename if plain else decode(info.filename.encode("cp437"))


def _title(sidecar: bytes) -> str:
    try:
        return str(json.loads(decode(sidecar))["title"])
    except (CrosstalkError, ValueError, KeyError, TypeError):
        return ""
