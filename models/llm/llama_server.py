"""Runs llama.cpp's server on a GGUF file, for this process alone."""

import os
import secrets
import socket
import subprocess
import threading
import time
from collections import deque
from contextlib import suppress
from pathlib import Path

import httpx

from models.errors import CrosstalkError
from models.llm.address import Address
from models.llm.llama_install import llama_server

# Our end of its input closes however this process ends, even by SIGKILL. The server then goes too.
_UNTIL_INPUT_CLOSES = 'exec 3<&0; (read -r _ <&3; kill -KILL 0) >/dev/null 2>&1 & exec "$@"'
_DEFAULTS = {"LLAMA_ARG_CTX_SIZE": "16384", "LLAMA_ARG_CACHE_RAM": "2048"}
_LAST_WORDS = 12


class LlamaServer:
    def __init__(self, model: Path) -> None:
        """Returns once the model is loaded."""
        with socket.create_server(("127.0.0.1", 0)) as listener:
            port = listener.getsockname()[1]
        key = secrets.token_hex(16)
        self.address = Address(httpx.URL(f"http://127.0.0.1:{port}/v1"), model.stem, key)
        options = ["--model", str(model), "--host", "127.0.0.1", "--port", str(port), "--jinja"]
        self.process = subprocess.Popen(
            ["/bin/sh", "-c", _UNTIL_INPUT_CLOSES, "sh", llama_server(), *options],
            env={**_DEFAULTS, **os.environ, "LLAMA_API_KEY": key},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
            text=True,
            errors="replace",
        )
        self._output: deque[str] = deque(maxlen=_LAST_WORDS)
        reader = threading.Thread(target=self._read, daemon=True)
        reader.start()
        while not self._is_ready():
            if self.process.poll() is not None:
                reader.join()
                self.stop()
                raise CrosstalkError(f"llama.cpp could not run {model}: {self._complaint()}")
            time.sleep(0.1)

    def stop(self) -> None:
        self.process.stdin and self.process.stdin.close()
        self.process.wait()

    def _read(self) -> None:
        for row in self.process.stdout or ():
            self._output.append(row.strip())

    def _is_ready(self) -> bool:
        with suppress(httpx.TransportError):
            health = self.address.url.join("/health")
            return httpx.get(health, trust_env=False, verify=False).is_success
        return False

    def _complaint(self) -> str:
        errors = [row for row in self._output if "error" in row.lower()]
        return next(iter(errors or reversed(self._output)), "it stopped; is there enough memory?")
