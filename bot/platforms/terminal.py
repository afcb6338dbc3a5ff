"""The terminal: one person, one room, nothing stored."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from random import Random

from bot.chat.commands import as_text
from bot.chat.dispatcher import Dispatcher
from bot.chat.events import Event, Reply, typed
from bot.chat.messages import phrase
from bot.chat.room import Room


def converse(dispatcher: Dispatcher, opening: Event, rng: Random) -> None:
    room = Room()
    print(phrase("zh", "terminal"), file=sys.stderr)
    for event in _events(opening):
        outcome = dispatcher.handle(room, event, rng)
        for reply in outcome.replies:
            print(_shown(reply), flush=True)
        if outcome.erase_chat:
            room = Room()


def _events(opening: Event) -> Iterator[Event]:
    yield opening
    if sys.stdin.isatty():
        import readline  # noqa: F401  (lets input() edit Chinese text properly)
    with suppress(EOFError):
        while (line := input("> " if sys.stdin.isatty() else "").strip()) not in ("/quit", "/exit"):
            if line:
                kind, text = typed(line)
                yield Event(kind="unknown" if kind == "stage" else kind, text=text)


def _shown(reply: Reply) -> str:
    choices = [
        f"/{b.text} {b.label}" if b.kind == "take" else f"/{b.kind} {b.label}"
        for row in reply.buttons
        for b in row
        if b.kind in ("topic", "persona") or b.text in ("dou", "peng")
    ]
    return "\n".join(
        filter(None, [reply.notice, as_text(reply.lines), reply.cue, "　".join(choices)])
    )
