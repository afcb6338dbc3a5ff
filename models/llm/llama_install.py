"""Finds llama.cpp's server, and installs conda-forge's build of it if there is none."""

import asyncio
import logging
import os
import shutil
from concurrent.futures import Future
from pathlib import Path
from threading import Thread

from filelock import FileLock
from platformdirs import user_cache_path

from models.errors import CrosstalkError

_PACKAGE = "llama.cpp >=9222"

log = logging.getLogger(__name__)


def llama_server() -> Path:
    if found := shutil.which("llama-server"):
        return Path(found)
    folder = user_cache_path("crosstalk") / "llama.cpp"
    program, done = folder / "env" / "bin" / "llama-server", folder / "installed"
    try:
        if not (done.exists() and program.exists()):
            folder.mkdir(parents=True, exist_ok=True)
            with FileLock(folder / "lock"):
                if not (done.exists() and program.exists()):
                    log.info("Installing llama.cpp into %s; this happens once.", folder)
                    _install_on_a_thread(folder)
                    done.touch()
    except Exception as error:  # rattler's errors share no base class
        raise CrosstalkError(
            f"Could not install llama.cpp ({' '.join(str(error).split())[:200]}): check the "
            "network and free disk space, or put your own llama-server on the PATH."
        ) from error
    return program


def _install_on_a_thread(folder: Path) -> None:
    """The caller may be inside an event loop. A daemon thread lets Ctrl-C stop the wait."""
    result: Future[None] = Future()

    def run() -> None:
        try:
            result.set_result(asyncio.run(_install(folder)))
        except Exception as error:
            result.set_exception(error)

    Thread(target=run, daemon=True).start()
    result.result()


async def _install(folder: Path) -> None:
    import rattler

    shutil.rmtree(folder / "env", ignore_errors=True)
    downloads = folder / "downloads"
    records = await rattler.solve(
        [os.environ.get("CROSSTALK_CONDA_CHANNEL") or "conda-forge"],
        [_PACKAGE],
        gateway=rattler.Gateway(cache_dir=downloads / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),  # so that a GPU gets its build
    )
    await rattler.install(records, folder / "env", cache_dir=downloads / "packages")
    shutil.rmtree(downloads)
