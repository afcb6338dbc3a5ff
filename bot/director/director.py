"""Applies an event to a room. Every stage comes through here, so each rule is written once."""

from collections.abc import Callable
from random import Random

from bot.config import Config
from bot.director import audience, casting, flow, house, playing, research
from bot.director.scene import Outcome, Refusal, Scene
from bot.experiments.study import Study
from bot.filters.distress import in_distress
from bot.performer.company import Company
from bot.show.events import Event, Kind, Reply
from bot.show.state import Room
from models.documents import load
from models.text import traditional

_ON_STAGE: dict[Kind, Callable[[Scene], None]] = {
    "say": playing.say,
    "topic": playing.topic,
    "retry": playing.retry,
    "undo": playing.undo,
    "end": playing.end,
    "take": casting.take,
    "swap": casting.swap,
    "leave": casting.leave,
    "heckle": audience.heckle,
}
_OFF_STAGE: dict[Kind, Callable[[Scene], None]] = {
    "media": playing.media,
    "hint": playing.hint,
    "cheer": audience.react,
    "boo": audience.react,
    "ballot": audience.ballot,
    "suggest": audience.suggest,
    "vote": audience.vote,
    "rate": research.rate,
    "decline": research.decline,
    "start": house.start,
    "help": house.explain,
    "unknown": house.unknown,
    "transcript": house.transcript,
    "script": house.set_piece,
    "solo": house.set_piece,
    "persona": house.persona,
    "stage": house.projector_link,
    "forget": house.forget,
}

NEEDS_MODEL: frozenset[Kind] = frozenset([*_ON_STAGE, "hint", "script", "solo"])
NEEDS_RANK: frozenset[Kind] = frozenset(
    ["topic", "retry", "undo", "end", "swap", "hint", "persona", "stage", "forget"]
)
"""The kinds whose outcome in a group depends on `Event.admin`."""


class Director:
    def __init__(self, config: Config) -> None:
        self.study = load(config.experiment, Study) if config.experiment else None
        self.company = company = Company(config)
        self._performers = {"": company.performer()}
        for name, arm in self.study.arms.items() if self.study else ():
            if arm.persona:
                company.check_persona(arm.persona, f"{config.experiment}: arms.{name}.persona")
            self._performers[name] = company.performer(arm.generator, arm.sampling, arm.plan)

    def handle(self, room: Room, event: Event, rng: Random | None = None) -> Outcome:
        """Changes `room` in place. It runs the model, so keep it off the event loop."""
        event = event.model_copy(update={"text": event.text.strip()})
        scene = Scene(room, event, self.company, self._performers, self.study, rng or Random())
        on_stage = _ON_STAGE.get(event.kind)
        numbered = room.live.numbered if room.live else 0
        try:
            if in_distress(event.text[-4096:]):
                raise Refusal("care")
            if on_stage:
                casting.unseat_the_idle(scene)
            (on_stage or _OFF_STAGE[event.kind])(scene)
            spoke = scene.reply.text or (
                room.live and room.live.numbered > numbered and event.hurry != "record"
            )
            if on_stage and spoke:
                flow.cue(scene)
        except Refusal as refusal:
            scene.reply.toast = bool(event.button) and not scene.reply.text
            scene.tell(refusal.key, **refusal.values)
        if event.hurry == "warn":
            scene.tell("slow_down")
        replies = [reply for reply in (scene.reply, *scene.outcome.replies) if reply.text]
        if (
            event.hurry == "record"
        ):  # but what a person was told of their part, or in distress, goes
            replies = [Reply(notice=r.notice) for r in replies if event.kind == "say" and r.notice]
        convert = event.language == "zh-hant" if room.traditional is None else room.traditional
        scene.outcome.replies = [_traditional(reply) if convert else reply for reply in replies]
        return scene.outcome


def _traditional(reply: Reply) -> Reply:
    reply = reply.model_copy(deep=True)
    reply.notice, reply.cue = traditional(reply.notice), traditional(reply.cue)
    for line in reply.lines:
        line.text = traditional(line.text)
    for row in reply.buttons:
        for button in row:
            button.label = traditional(button.label)
    return reply
