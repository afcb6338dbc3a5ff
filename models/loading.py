"""Turns the `generator` and `insults.classifier` settings into models."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from models.errors import CrosstalkError
from models.generator import Generator, Served
from models.gpt.model import Model
from models.gpt.record import RECORD, SHIPPED

_GGUF_TIMEOUTS = 6  # it may well be on a CPU


def is_server(generator: str) -> bool:
    return generator.startswith(("http://", "https://"))


def is_gguf(generator: str) -> bool:
    """By custom, a hub repository of such files says so in its name."""
    return "gguf" in generator.lower() and not Path(generator).expanduser().is_dir()


class Models:
    """Loads each model once, however many settings name it."""

    def __init__(
        self,
        everyday: Path,
        timeout: float,
        cache_megabytes: int,
        options: Mapping[str, Any] | None = None,
    ) -> None:
        self._options = options or {}
        self._everyday, self._timeout, self._cache_megabytes = everyday, timeout, cache_megabytes
        self._networks: dict[str, Model] = {}
        self._generators: dict[str, Generator] = {}

    def network(self, name: str = "bundled") -> Model:
        """The bundled network, or one that `crosstalk train` left in a folder."""
        if name not in self._networks:
            folder = SHIPPED if name == "bundled" else Path(name).expanduser()
            self._networks[name] = Model(folder, self._cache_megabytes)
        return self._networks[name]

    def generator(self, name: str) -> Generator:
        if name not in self._generators:
            self._generators[name] = self._load(name)
        return self._generators[name]

    @property
    def served(self) -> list[Served]:
        return [model for model in self._generators.values() if isinstance(model, Served)]

    def _load(self, name: str) -> Generator:
        folder = Path(name).expanduser()
        if is_server(name):
            from models.llm.address import Address
            from models.llm.generator import ServerGenerator

            return ServerGenerator(Address.parse(name), self._timeout, self._options)
        if name.partition(":")[0] == "markov":
            from models.markov import MarkovGenerator

            return MarkovGenerator.from_files(name.partition(":")[2], self._everyday)
        if name == "bundled" or (folder / RECORD).exists():
            return self.network(name)
        if is_gguf(name):
            from models.llm.generator import ServerGenerator
            from models.llm.gguf import model_file
            from models.llm.llama_server import LlamaServer

            server = LlamaServer(model_file(name))
            timeout = _GGUF_TIMEOUTS * self._timeout
            return ServerGenerator(server.address, timeout, self._options, server.stop)
        try:
            from models.hub.generator import HubGenerator
        except ImportError as error:
            raise CrosstalkError(
                f"The generator {name} needs torch: run `./run setup train`, or install the "
                "package's [train] extra."
            ) from error
        return HubGenerator(str(folder) if folder.exists() else name)
