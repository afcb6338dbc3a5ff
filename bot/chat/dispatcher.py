"""Applies an event to a room. Every stage comes through here, so each rule is written once."""

from collections.abc import Callable
from random import Random

from bot.chat import commands
from bot.chat.context import EventContext, Outcome, Refusal
from bot.chat.events import Event, Kind, Reply
from bot.chat.resources import Resources
from bot.chat.room import Room
from bot.config import Config
from bot.plays.crosstalk import audience, enrolment, flow, moves, seats
from bot.safety.distress import in_distress
from bot.studies.assignment import Study
from models.documents import load
from models.text import traditional

_ON_STAGE: dict[Kind, Callable[[EventContext], None]] = {
    "say": moves.say,
    "topic": moves.topic,
    "retry": moves.retry,
    "undo": moves.undo,
    "end": moves.end,
    "take": seats.take,
    "swap": seats.swap,
    "leave": seats.leave,
    "heckle": audience.heckle,
}
_OFF_STAGE: dict[Kind, Callable[[EventContext], None]] = {
    "media": moves.media,
    "hint": moves.hint,
    "cheer": audience.react,
    "boo": audience.react,
    "ballot": audience.ballot,
    "suggest": audience.suggest,
    "vote": audience.vote,
    "rate": enrolment.rate,
    "decline": enrolment.decline,
    "start": commands.start,
    "help": commands.explain,
    "unknown": commands.unknown,
    "transcript": commands.transcript,
    "script": commands.set_piece,
    "solo": commands.set_piece,
    "persona": commands.persona,
    "stage": commands.projector_link,
    "forget": commands.forget,
}

NEEDS_MODEL: frozenset[Kind] = frozenset([*_ON_STAGE, "hint", "script", "solo"])
NEEDS_RANK: frozenset[Kind] = frozenset(
    ["topic", "retry", "undo", "end", "swap", "hint", "persona", "stage", "forget"]
)
"""The kinds whose outcome in a group depends on `Event.admin`."""


class Dispatcher:
    def __init__(self, config: Config) -> None:
        self.study = load(config.experiment, Study) if config.experiment else None
        self.resources = resources = Resources(config)
        self._performers = {"": resources.performer()}
        for name, arm in self.study.arms.items() if self.study else ():
            if arm.persona:
                resources.check_persona(arm.persona, f"{config.experiment}: arms.{name}.persona")
            self._performers[name] = resources.performer(arm.generator, arm.sampling, arm.plan)

    def handle(self, room: Room, event: Event, rng: Random | None = None) -> Outcome:
        """Changes `room` in place. It runs the model, so keep it off the event loop."""
        event = event.model_copy(update={"text": event.text.strip()})
        ctx = EventContext(
            room, event, self.resources, self._performers, self.study, rng or Random()
        )
        on_stage = _ON_STAGE.get(event.kind)
        numbered = room.live.numbered if room.live else 0
        try:
            if in_distress(event.text[-4096:]):
                raise Refusal("care")
            if on_stage:
                seats.unseat_the_idle(ctx)
            (on_stage or _OFF_STAGE[event.kind])(ctx)
            spoke = ctx.reply.text or (
                room.live and room.live.numbered > numbered and event.hurry != "record"
            )
            if on_stage and spoke:
                flow.cue(ctx)
        except Refusal as refusal:
            ctx.reply.toast = bool(event.button) and not ctx.reply.text
            ctx.tell(refusal.key, **refusal.values)
        if event.hurry == "warn":
            ctx.tell("slow_down")
        replies = [reply for reply in (ctx.reply, *ctx.outcome.replies) if reply.text]
        if (
            event.hurry == "record"
        ):  # but what a person was told of their part, or in distress, goes
            replies = [Reply(notice=r.notice) for r in replies if event.kind == "say" and r.notice]
        convert = event.language == "zh-hant" if room.traditional is None else room.traditional
        ctx.outcome.replies = [_traditional(reply) if convert else reply for reply in replies]
        return ctx.outcome


def _traditional(reply: Reply) -> Reply:
    reply = reply.model_copy(deep=True)
    reply.notice, reply.cue = traditional(reply.notice), traditional(reply.cue)
    for line in reply.lines:
        line.text = traditional(line.text)
    for row in reply.buttons:
        for button in row:
            button.label = traditional(button.label)
    return reply
