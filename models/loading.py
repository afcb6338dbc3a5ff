"""Turns the `generator` setting into a generator."""

from pathlib import Path

from models.errors import CrosstalkError
from models.generator import Generator
from models.gpt.adapter import RECORD, SHIPPED


def load_generator(name: str, everyday: Path, timeout: float, cache_megabytes: int) -> Generator:
    folder = SHIPPED if name == "bundled" else Path(name).expanduser()
    if name.startswith(("http://", "https://")):
        from models.remote import RemoteGenerator

        understudy = load_generator("bundled", everyday, timeout, cache_megabytes)
        return RemoteGenerator(name, timeout, understudy)
    if name.partition(":")[0] == "markov":
        from models.markov import MarkovGenerator

        return MarkovGenerator.from_files(name.partition(":")[2], everyday)
    if folder == SHIPPED or (folder / RECORD).exists():
        from models.gpt.generator import GptGenerator

        return GptGenerator(folder, cache_megabytes)
    try:
        from models.hub import HubGenerator
    except ImportError as error:
        raise CrosstalkError(
            f"The generator {name} needs torch: run `./run setup train`, or install the "
            "package's [train] extra."
        ) from error
    return HubGenerator(str(folder) if folder.exists() else name)
