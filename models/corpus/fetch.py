"""Downloads the C3 corpus, pinned to a commit and checked against git's own ids for its files."""

import hashlib
from collections.abc import Mapping
from pathlib import Path

import httpx
from tqdm import tqdm

from models.errors import CrosstalkError

C3_URL = (
    "https://raw.githubusercontent.com/FreedomIntelligence/crosstalk-generation/"
    "d7baa296339722cd0804dd68c7a25622b472f5d1/src/common_data"
)
C3_FILES = {
    "test_filter_50x20.txt": "3b5901bdc8809b3ce0d0b7561a431ab8bfca9112",
    "dev_raw.zip": "624bfe610643241713ce74954d3814c6f20e948e",
    "train_raw.zip": "16095d1674e5eb308a739e4f80897771cd46fb69",
}
_LARGEST = 256 << 20


def blob_id(content: bytes) -> str:
    return hashlib.sha1(b"blob %d\0" % len(content) + content).hexdigest()


def fetch(folder: Path, url: str = C3_URL, files: Mapping[str, str] = C3_FILES) -> list[Path]:
    """A file is written only once it has been checked; one that is already right is kept."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, expected in files.items():
        path = folder / name
        if path.exists() and blob_id(path.read_bytes()) == expected:
            continue
        content = _download(f"{url.rstrip('/')}/{name}", name)
        if blob_id(content) != expected:
            raise CrosstalkError(f"The server's {name} is not the pinned file, so it was not kept.")
        path.write_bytes(content)
    return [folder / name for name in files]


def _download(url: str, name: str) -> bytes:
    content = bytearray()
    try:
        with httpx.stream("GET", url, follow_redirects=True, timeout=30) as response:
            size = int(response.raise_for_status().headers.get("content-length", 0))
            with tqdm(desc=name, total=size or None, unit="B", unit_scale=True) as bar:
                for chunk in response.iter_bytes():
                    content += chunk
                    bar.update(len(chunk))
                    if len(content) > _LARGEST:
                        break
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        why = (
            error.response.status_code
            if isinstance(error, httpx.HTTPStatusError)
            else type(error).__name__
        )
        raise CrosstalkError(
            f"Could not download {name} ({why}): check the network, or give a mirror with --url."
        ) from error
    return bytes(content)
