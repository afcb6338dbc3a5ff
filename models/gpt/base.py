"""The base model that the adapter sits on, pinned to a revision and to its files' contents."""

from pathlib import Path

from models.download import HubFile, cached

NAME = "google-bert/bert-base-chinese"
REVISION = "8f23c25b06e129b6c986331a13d8d025a92cf0ea"
LAYERS, HEADS, WIDTH = 12, 12, 768
_SIZE_AND_SHA256 = {
    "config.json": (624, "88af762cfb15fa9ce183c84dcbfdc9d635196ba635dfe81f265fdd21d67f4c4c"),
    "vocab.txt": (109_540, "45bbac6b341c319adc98a532532882e91a9cefc0329aa57bac9ae761c27b291c"),
    "model.safetensors": (
        411_553_788,
        "3404a1ffd8da507042e8161013ba2a4fc49858b4e3f8fbf5ce5724f94883aec3",
    ),
}


def fetch(filename: str) -> Path:
    return cached(HubFile(NAME, REVISION, filename, *_SIZE_AND_SHA256[filename]))


def weights() -> Path:
    return fetch("model.safetensors")
