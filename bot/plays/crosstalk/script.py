"""The bot on its own: both parts of a routine, or a monologue (单口)."""

from random import Random

from bot.chat.room import Line, Show
from bot.plays.crosstalk.performer import Performer

_FEWEST_TURNS = 16


def perform(
    performer: Performer, show: Show, played: list[str], rng: Random, solo: bool = False
) -> list[Line]:
    """Play `show`, which is empty but for its topic and persona, to the end."""
    if not performer.prepare(show, played, rng) and performer.repertoire:
        excuses = [
            text.format(topic=performer.name_topic(show.topic)) for text in performer.stock.instead
        ]
        show.add(performer.recite(show, "dou", rng, excuses).line)
        show.topic = performer.repertoire.near(show.topic, played, rng)[0]
        performer.prepare(show, played, rng)
        if not solo:
            show.add(performer.recite(show, "peng", rng, performer.stock.go_on).line)
    beats = len(show.plan.beats) if show.plan else 0
    for turn in range(max(beats, _FEWEST_TURNS // 2)):
        if turn >= _FEWEST_TURNS // 2 and show.next_beat == beats:
            break
        show.add(performer.speak(show, "dou", rng).line)
        show.add(performer.feed(show, rng).line)
    show.add(performer.close(show, "dou", rng).line)
    return [line for line in show.lines if not solo or line.role == "dou"]
