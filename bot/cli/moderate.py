"""`crosstalk moderate`: the insult filter's verdict on each line of input."""

import json
import sys
from argparse import Namespace

from bot.chat.resources import Resources
from bot.cli.settings import configured
from bot.cli.stdin import NOT_UTF8, input_lines

LONGEST_TEXT = 10_000


def moderate(arguments: Namespace) -> int:
    listener, failed = Resources(configured(arguments)).listener, False
    for number, text, is_utf8 in input_lines():
        reason: str | None
        if not is_utf8:
            reason, failed = f"not read: {NOT_UTF8}", True
            print(f"Line {number}: {NOT_UTF8}.", file=sys.stderr)
        elif len(text) > LONGEST_TEXT:
            reason = f"not read: over {LONGEST_TEXT} characters"
        else:
            reason = listener.hear(text).insult
        verdict = {
            "text": text,
            "blocked": reason is not None,
            "reason": reason or "no insult found",
        }
        print(json.dumps(verdict, ensure_ascii=False), flush=True)
    return int(failed)
