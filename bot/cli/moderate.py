"""`crosstalk moderate`: the insult filter's verdict on each line of input."""

import json
import sys
from argparse import Namespace

from bot.chat.resources import Resources
from bot.cli.settings import configured

LONGEST_TEXT = 10_000


def moderate(arguments: Namespace) -> None:
    listener = Resources(configured(arguments)).listener
    for line in sys.stdin:
        text = line.rstrip("\r\n")
        too_long = len(text) > LONGEST_TEXT
        reason = (
            f"not read: over {LONGEST_TEXT} characters" if too_long else listener.hear(text).insult
        )
        verdict = {
            "text": text,
            "blocked": reason is not None,
            "reason": reason or "no insult found",
        }
        print(json.dumps(verdict, ensure_ascii=False), flush=True)
