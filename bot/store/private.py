"""A redis-server of our own, shared by every process with the same CROSSTALK_HOME.

Three file locks, which the kernel frees when their holders die, settle who does what:
`server.lock` is held by redis-server itself, so it is never started twice on the same files;
`users.lock` is shared by its users, so the last one out stops it; and `door.lock` is a mutex
around starting and stopping it.
"""

import fcntl
import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO
from urllib.parse import quote

import redis

from models.errors import CrosstalkError

_SOCKET = "redis.sock"
_LONGEST_SOCKET_PATH = 100  # bytes; the limit is 107 on Linux and 103 on macOS
_START_SECONDS = 120
_OPTIONS = ("--port", "0", "--unixsocket", _SOCKET, "--unixsocketperm", "600", "--save", "")
_DURABLE = ("--appendonly", "yes", "--appendfsync", "always", "--logfile", "redis.log")


def _take(lock: IO[bytes]) -> bool:
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


class PrivateRedis:
    def __init__(self, home: Path) -> None:
        self._folder = home.resolve() / "redis"
        self._exit = ExitStack()
        self._child: subprocess.Popen[bytes] | None = None
        self.url = ""

    def __enter__(self) -> "PrivateRedis":
        try:
            self._folder.mkdir(0o700, parents=True, exist_ok=True)
            self._users = self._exit.enter_context(self._open("users"))
        except OSError as error:
            raise CrosstalkError(
                f"Cannot write to {self._folder} ({error.strerror}): set CROSSTALK_HOME."
            ) from error
        self.url = f"unix://{quote(str(self._socket()))}"
        fcntl.flock(self._users, fcntl.LOCK_SH)
        self.revive()
        return self

    def __exit__(self, *_: object) -> None:
        with self._exit, self._mutex():
            if _take(self._users):
                with suppress(redis.RedisError), self._client() as client:
                    client.shutdown()
                if self._child:
                    with suppress(subprocess.TimeoutExpired):
                        self._child.wait(10)
            self._users.close()

    def revive(self) -> None:
        """Start the server unless it is running, and wait until it answers."""
        with self._mutex():
            deadline, started = time.monotonic() + _START_SECONDS, False
            while not self._answers():
                with self._open("server") as server:
                    stopped = _take(server)
                    if (stopped and started) or time.monotonic() > deadline:
                        raise CrosstalkError(f"Redis did not start: see {self._folder}/redis.log.")
                    if stopped:
                        self._start(server)
                        started = True
                time.sleep(0.01)

    def _socket(self) -> Path:
        """A path to the socket that is short enough to connect to."""
        if len(bytes(self._folder / _SOCKET)) <= _LONGEST_SOCKET_PATH:
            return self._folder / _SOCKET
        descriptor = os.open(self._folder, os.O_RDONLY)
        self._exit.callback(os.close, descriptor)
        if not (folder := Path(f"/proc/self/fd/{descriptor}")).is_dir():
            raise CrosstalkError(
                f"{self._folder} is too long a path for a socket: set a shorter CROSSTALK_HOME."
            )
        return folder / _SOCKET

    def _start(self, server_lock: IO[bytes]) -> None:
        program = shutil.which("redis-server") or shutil.which("valkey-server")
        if program is None:
            raise CrosstalkError("redis-server is not installed: install it, or set REDIS_URL.")
        if self._child:
            self._child.wait()
        self._child = subprocess.Popen(
            [program, *_OPTIONS, *_DURABLE],
            cwd=self._folder,
            env={"PATH": os.environ.get("PATH", "")},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            pass_fds=[server_lock.fileno()],
            start_new_session=True,  # Ctrl-C must not reach it before the last turns are saved
        )

    def _answers(self) -> bool:
        with suppress(redis.RedisError), self._client() as client:
            return bool(client.ping())
        return False

    def _client(self) -> redis.Redis:
        return redis.Redis.from_url(self.url, socket_timeout=10)

    def _open(self, name: str) -> IO[bytes]:
        return (self._folder / f"{name}.lock").open("ab")

    @contextmanager
    def _mutex(self) -> Iterator[None]:
        with self._open("door") as mutex:
            fcntl.flock(mutex, fcntl.LOCK_EX)
            yield
