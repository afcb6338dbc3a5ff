"""Finds what the insult filter would block in a script."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

from bot.plays.rehearsal.script import Script
from bot.safety.listener import Listener

_AT_ONCE = 16  # the network reads lines that wait together in one pass


def insults(listener: Listener, texts: Iterable[str]) -> set[str]:
    distinct = [*dict.fromkeys(filter(None, texts))]
    with ThreadPoolExecutor(_AT_ONCE, "screening") as threads:
        return {heard.text for heard in threads.map(listener.hear, distinct) if heard.insult}


def mark_blocked(listener: Listener, script: Script) -> None:
    found = insults(listener, (line.text for line in script.lines))
    for line in script.lines:
        line.blocked = line.text in found
    for before, line in pairwise(script.lines):  # a word may begin in one line and end in the next
        line.blocked |= bool(listener.completes(before.text, line.text))


def cover_names(listener: Listener, script: Script, cover: str) -> bool:
    """Puts `cover` in the place of a blocked title or speaker's name. False if there is none."""
    found = insults(listener, [script.title, *(line.speaker for line in script.lines)])
    covers = {name: f"{cover}{at + 1}" for at, name in enumerate(script.parts) if name in found}
    script.title = "" if script.title in found else script.title
    script.parts = [covers.get(name, name) for name in script.parts]
    for line in script.lines:
        if line.speaker in found:
            line.speaker = covers.get(line.speaker, cover)
    return bool(found)
