"""Logs to standard error that hold no secret and no chat text."""

import logging
import os
import re
import traceback
from pathlib import Path

_SECRET_NAMES = ("TELEGRAM_BOT_TOKEN", "TELEGRAM_WEBHOOK_SECRET", "CROSSTALK_API_KEY")
_TOKEN_OR_PASSWORD = re.compile(r"\d{5,}(?::|%3A)[\w-]{20,}|(?<=://)[^/@\s]+(?=@)")


def redact(text: str) -> str:
    for name in _SECRET_NAMES:
        if len(secret := os.environ.get(name, "").strip()) > 3:
            text = text.replace(secret, "***")
    return _TOKEN_OR_PASSWORD.sub("***", text)


def describe(error: BaseException) -> str:
    """Its type and place. An exception's own message may quote what somebody typed."""
    frames = traceback.extract_tb(error.__traceback__)
    where = f" at {Path(frames[-1].filename).name}:{frames[-1].lineno}" if frames else ""
    return type(error).__name__ + where


class _Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        cause = f" ({describe(error)})" if error else ""
        stamp = f"{self.formatTime(record, '%F %T')} {record.levelname}"
        return redact(f"{stamp} {record.getMessage()}{cause}")


def set_up() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter())
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    for ours in ("bot", "models"):
        logging.getLogger(ours).setLevel(logging.INFO)
    # PTB logs the body of a response that it cannot parse, chat text and all.
    logging.getLogger("telegram").setLevel(logging.CRITICAL + 1)
