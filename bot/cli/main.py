"""Runs a subcommand, and turns any failure into one sentence."""

import os
import sys
from importlib import import_module

from bot.cli.arguments import parser
from bot.cli.failure import sentence
from bot.service import logs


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
        sys.exit(sentence(error))
