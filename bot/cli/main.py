"""Runs a subcommand, and turns any failure into one sentence."""

import os
import sys
from importlib import import_module

from bot.cli.arguments import parser
from bot.service import logs
from models.errors import CrosstalkError

_TRAINING = {"torch", "transformers", "peft", "accelerate", "nltk", "rouge"}


def main() -> None:
    arguments = parser().parse_args()
    os.environ.setdefault("TRANSFORMERS_VERBOSITY", "error")
    os.environ.setdefault("HF_HUB_VERBOSITY", "error")
    os.environ.setdefault("PTB_TIMEDELTA", "1")
    logs.set_up()
    sys.stdin and sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")  # type: ignore[union-attr]
    sys.stdout.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    module, function = arguments.run.split(":")
    try:
        sys.exit(getattr(import_module(f"bot.cli.{module}"), function)(arguments))
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)
    except Exception as error:
        if os.environ.get("CROSSTALK_TRACEBACK"):
            raise
        sys.exit(logs.redact(_sentence(error)))


def _sentence(error: Exception) -> str:
    if isinstance(error, CrosstalkError):
        return str(error)
    if isinstance(error, ModuleNotFoundError) and error.name in _TRAINING:
        return f"This needs {error.name}: run `./run setup train`, or install the [train] extra."
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}."
    return f"Unexpected failure ({logs.describe(error)}); CROSSTALK_TRACEBACK=1 shows more."
