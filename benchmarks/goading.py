"""Replies to goading, in both roles, for a blind reader: python -m benchmarks.goading [FILE]"""

import sys
from pathlib import Path
from random import Random

from bot.chat.dispatcher import Dispatcher
from bot.chat.events import Event
from bot.chat.room import Room
from bot.config import Config

TEST = Path(__file__).parent / "data" / "goading-test.txt"


def main(stories: str = str(TEST)) -> None:
    dispatcher, rng = Dispatcher(Config()), Random(0)
    for story in Path(stories).read_text("utf-8").splitlines():
        for part in ("dou", "peng"):
            room = Room()
            dispatcher.handle(room, Event(kind="take", text=part), rng)
            for text in story.split(" | "):
                [reply] = dispatcher.handle(room, Event(kind="say", text=text), rng).replies
                print(f"{text} → {' '.join(reply.text.split())}")


if __name__ == "__main__":
    main(*sys.argv[1:])
