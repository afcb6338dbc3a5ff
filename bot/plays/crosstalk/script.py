"""The bot on its own: both parts of a routine, or a monologue (单口)."""

from random import Random

from bot.chat.show import STAND_IN, Line, Plan, Show
from bot.plays.crosstalk.performer import Performer
from bot.plays.crosstalk.routine_check import RoutineCheck

_UNPLANNED_BEATS = 8


def perform(
    performer: Performer,
    show: Show,
    played: list[str],
    rng: Random,
    solo: bool = False,
    trio: bool = False,
) -> list[Line]:
    """Play `show`, which is empty but for its topic and persona, to the end. With `trio`, a
    routine that has a third voice keeps it."""
    prepared = performer.prepare(show, played, rng, "solo" if solo else "duet")
    if show.plan and show.plan.by_model and _read_out(performer, show, show.plan):
        show.add(performer.close(show, "dou", rng).line)
    elif performer.author and (stand_in := performer.stand_in):
        show.plan = show.plan if show.plan and not show.plan.by_model else None
        _play(stand_in, show, played, rng, solo, bool(show.plan))
        show.lines = [line.model_copy(update={"source": STAND_IN}) for line in show.lines]
    else:
        _play(performer, show, played, rng, solo, prepared)
    if show.plan and show.plan.name and performer.repertoire:
        performer.repertoire.note_heard(show.plan.name, played)
    voices = ("dou",) if solo else ("dou", "peng", "third") if trio else ("dou", "peng")
    return [line for line in show.lines if line.role in voices]


def _read_out(performer: Performer, show: Show, plan: Plan) -> bool:
    """A large model's routine needs no more of the model. False if the filters leave nothing."""
    for beat in RoutineCheck(performer).beats(plan.beats):
        show.add(Line(role="dou", text=beat.say, source="model"))
        if beat.expects:
            show.add(Line(role="peng", text=beat.expects, source="model"))
    return bool(show.lines)


def _play(
    performer: Performer, show: Show, played: list[str], rng: Random, solo: bool, prepared: bool
) -> None:
    if not prepared and performer.repertoire:
        excuses = [
            text.format(topic=performer.name_topic(show.topic)) for text in performer.stock.instead
        ]
        show.add(performer.recite(show, "dou", rng, excuses).line)
        show.topic = performer.repertoire.near(show.topic, played, rng)[0]
        performer.prepare(show, played, rng, "solo" if solo else "duet")
        if not solo:
            show.add(performer.recite(show, "peng", rng, performer.stock.go_on).line)
    for _ in range(len(show.plan.beats) if show.plan else _UNPLANNED_BEATS):
        if show.plan_finished:
            break
        at = show.add(performer.speak(show, "dou", rng).line).beat
        show.add(performer.feed(show, rng).line)
        if show.plan and at is not None and (third := show.plan.beats[at].third):
            show.add(Line(role="third", text=third, source="routine", aside=True))
    show.add(performer.close(show, "dou", rng).line)
