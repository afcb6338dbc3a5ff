"""Chinese words, by jieba."""

import logging
import warnings
from functools import lru_cache
from threading import Condition
from typing import Any

from cachetools import cached


@cached({}, condition=Condition())  # the first turns of many chats may all come at once
def tokenizer() -> Any:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        import jieba

    jieba.setLogLevel(logging.ERROR)
    loaded = jieba.Tokenizer()
    # jieba's own start-up unmarshals a cache from the shared temp folder, and is no faster.
    loaded.FREQ, loaded.total = loaded.gen_pfdict(loaded.get_dict_file())
    loaded.initialized = True
    return loaded


@lru_cache(maxsize=4096)
def words(text: str) -> tuple[str, ...]:
    """Dictionary words and single characters, which join back into `text`."""
    return tuple(tokenizer().cut(text, HMM=False))
