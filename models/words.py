"""Chinese words, by jieba."""

import logging
import sys
import warnings
from functools import lru_cache
from threading import Condition
from typing import Any

from cachetools import cached

_RARE = 3  # the count that the dictionary gives to half of its words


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


@cached({}, condition=Condition())
def tagged() -> dict[str, str]:
    """The dictionary's part of speech for each of its words that is not rare, and each idiom."""
    with tokenizer().get_dict_file() as file:
        rows = (row.decode().split() for row in file)
        return {word: sys.intern(tag) for word, n, tag in rows if int(n) > _RARE or tag == "i"}
