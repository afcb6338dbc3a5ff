"""Finds a GGUF model: a file, or `owner/repo`, `owner/repo:Q8_0` or `owner/repo/file.gguf`."""

import re
from collections.abc import Iterable
from pathlib import Path

from huggingface_hub import HfApi

from models.download import HubFile, cached, repository_folder
from models.errors import CrosstalkError

_HUB_ID = re.compile(r"(?:hf\.co/)?(\w[\w.-]*/[\w.-]+)(?:[:/](.+))?")
_SHARD = re.compile(r"-\d{5}-of-\d{5}(?=\.gguf$)")
_USUAL = "Q4_K_M"


def model_file(name: str) -> Path:
    """Downloaded if need be. A model in several files is named by its first."""
    if (path := Path(name).expanduser()).is_file():
        return path
    hub_id = _HUB_ID.fullmatch(name)
    if hub_id is None or hub_id[1].lower().endswith(".gguf"):
        raise CrosstalkError(f"generator: there is no file {name}.")
    repository, wanted = hub_id[1], hub_id[2] or _USUAL
    for snapshot in repository_folder(repository).glob("snapshots/*"):
        kept = (path.relative_to(snapshot).as_posix() for path in snapshot.rglob("*.gguf"))
        if (names := _matching(kept, wanted)) and _is_first(names[0]):
            return snapshot / names[0]
    files = _listed(repository)
    if not (names := _matching(files, wanted)):
        raise CrosstalkError(
            f"{repository} has no {wanted}: add a / and one of its files "
            f"({', '.join(files) or 'it has no GGUF'})."
        )
    # The first file comes last, so that it is there only when the rest are.
    return [cached(files[name]) for name in reversed(names)][-1]


def _matching(names: Iterable[str], wanted: str) -> list[str]:
    """The files of the one model whose name ends as wanted, in order."""
    ending = re.compile(rf"(?:^|[-./]){re.escape(wanted)}(?:\.gguf)?$", re.IGNORECASE)
    models = {name: _SHARD.sub("", name) for name in sorted(names) if "mmproj" not in name}
    fits = [model for name, model in models.items() if name == wanted or ending.search(model)]
    return [name for name, model in models.items() if fits and model == min(fits, key=len)]


def _is_first(name: str) -> bool:
    return not _SHARD.search(name) or "-00001-of-" in name


def _listed(repository: str) -> dict[str, HubFile]:
    try:
        info = HfApi().model_info(repository, files_metadata=True)
    except Exception as error:  # the hub client lets through whatever its transport raises
        raise CrosstalkError(
            f"Could not look up {repository} ({type(error).__name__}): check the name and the "
            "network, or set HF_ENDPOINT to a mirror."
        ) from error
    return {
        f.rfilename: HubFile(repository, info.sha or "main", f.rfilename, f.lfs.size, f.lfs.sha256)
        for f in info.siblings or ()
        if f.lfs and f.rfilename.endswith(".gguf") and ".." not in f.rfilename
    }
