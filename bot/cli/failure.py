"""Says what went wrong in one sentence, without secrets."""

from bot.service import logs
from models.errors import CrosstalkError

_TRAINING = {"torch", "transformers", "peft", "accelerate", "nltk", "rouge"}


def sentence(error: Exception) -> str:
    return logs.redact(_cause(error))


def _cause(error: Exception) -> str:
    if isinstance(error, CrosstalkError):
        return str(error)
    if isinstance(error, ModuleNotFoundError) and error.name in _TRAINING:
        return f"This needs {error.name}: run `./run setup train`, or install the [train] extra."
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}."
    return f"Unexpected failure ({logs.describe(error)}); CROSSTALK_TRACEBACK=1 shows more."
