"""1,000 replies to goading, in both roles, for a blind reader: python -m benchmarks.goading"""

from pathlib import Path
from random import Random

from benchmarks.judging import stories
from bot.config import Config
from bot.director.director import Director
from bot.show.events import Event
from bot.show.state import Room

if __name__ == "__main__":
    director, rng = Director(Config()), Random(0)
    for story in stories(Path(__file__).parent / "data" / "goading-test.txt"):
        for part in ("dou", "peng"):
            room = Room()
            director.handle(room, Event(kind="take", text=part), rng)
            for text in story:
                [reply] = director.handle(room, Event(kind="say", text=text), rng).replies
                print(f"{text} → {' '.join(reply.text.split())}")
