"""Real processes on loopback, for the tests and the benchmarks: Redis, and the bot."""

import asyncio
import os
import socket
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import redis
import yaml

from persona import EVERYDAY
from tests.support.botapi import TOKEN

CROSSTALK = (sys.executable, "-m", "bot")
WITH_GUESSING = (sys.executable, "-m", "tests.support.guessing")
NO_SEND_LIMITS = dict.fromkeys(
    ("chat_messages_a_second", "group_messages_a_minute", "messages_a_second"), 100_000
) | {"pause_seconds": 0}
NO_VOICE = {"hearing": "none", "speaking": "none"}
MARKOV: dict[str, Any] = {
    "generator": f"markov:{EVERYDAY / 'duet' / 'work.txt'}",
    "telegram": NO_SEND_LIMITS,
    "voice": NO_VOICE,
}
_OURS = ("TELEGRAM_", "CROSSTALK_", "REDIS_URL")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def environment(home: Path, **variables: str) -> dict[str, str]:
    """Without the caller's own token, Redis or settings."""
    clean = {name: value for name, value in os.environ.items() if not name.startswith(_OURS)}
    clean["PYTHONPATH"] = str(Path(__file__).parents[2])
    return {**clean, "CROSSTALK_HOME": str(home), "NO_PROXY": "127.0.0.1", **variables}


async def until(condition: Callable[[], Any], seconds: float = 120) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError
        await asyncio.sleep(0.005)


class RedisServer:
    def __init__(self, folder: Path, fsync: str = "always") -> None:
        folder.mkdir(parents=True, exist_ok=True)
        port = str(free_port())
        self.url = f"redis://127.0.0.1:{port}"
        self._command = [
            "redis-server",
            "--bind",
            "127.0.0.1",
            "--port",
            port,
            "--dir",
            str(folder),
        ]
        self._command += ["--appendonly", "yes", "--appendfsync", fsync, "--save", ""]
        self._command += ["--rdbcompression", "no"]  # so that its files can be searched
        self.folder = folder
        self.start()

    def start(self) -> None:
        self._process = subprocess.Popen(self._command, stdout=subprocess.DEVNULL)
        while self._process.poll() is None:
            with suppress(redis.RedisError), redis.Redis.from_url(self.url) as client:
                client.ping()
                return
            time.sleep(0.01)
        raise RuntimeError("redis-server did not start")

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()


class Service:
    """`crosstalk serve` or `crosstalk web`, with its own settings and log under `folder`."""

    def __init__(
        self,
        folder: Path,
        config: dict[str, Any],
        command: tuple[str, ...] = ("serve",),
        program: tuple[str, ...] = CROSSTALK,
        **variables: str,
    ) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "config.yaml").write_text(
            yaml.safe_dump({"health": {"port": 0}, "voice": NO_VOICE, **config})
        )
        self._folder, self._command = folder, (*program, *command)
        self._environment = environment(folder, **{"TELEGRAM_BOT_TOKEN": TOKEN, **variables})
        self.start()

    def start(self) -> None:
        self._log_start = len(self.log) if (self._folder / "log").exists() else 0
        with (self._folder / "log").open("ab") as log:
            self.process = subprocess.Popen(
                self._command, cwd=self._folder, env=self._environment, stderr=log
            )

    @property
    def log(self) -> str:
        return (self._folder / "log").read_text("utf-8", "replace")

    @property
    def ready(self) -> bool:
        if self.process.poll() is not None:
            raise RuntimeError(self.log)
        return "On stage" in self.log[self._log_start :]

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    async def stop(self) -> int:
        self.process.terminate()
        await until(lambda: self.process.poll() is not None)
        return self.process.returncode
