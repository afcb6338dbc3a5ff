"""1,000 replies to goading, in both roles, for a blind reader: python -m benchmarks.goading"""

from pathlib import Path
from random import Random

from benchmarks.judging import stories
from bot.chat.dispatcher import Dispatcher
from bot.chat.events import Event
from bot.chat.room import Room
from bot.config import Config

if __name__ == "__main__":
    dispatcher, rng = Dispatcher(Config()), Random(0)
    for story in stories(Path(__file__).parent / "data" / "goading-test.txt"):
        for part in ("dou", "peng"):
            room = Room()
            dispatcher.handle(room, Event(kind="take", text=part), rng)
            for text in story:
                [reply] = dispatcher.handle(room, Event(kind="say", text=text), rng).replies
                print(f"{text} → {' '.join(reply.text.split())}")
