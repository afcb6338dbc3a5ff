"""Applies an event to a room. Every platform comes through here."""

import time
from dataclasses import replace
from random import Random

from bot.chat import board, voice
from bot.chat.command_table import CommandTable
from bot.chat.commands import COMMON_COMMANDS
from bot.chat.context import EventContext, Outcome, Refusal
from bot.chat.events import Event
from bot.chat.input_check import run_checked
from bot.chat.replies import Reply
from bot.chat.resources import Resources
from bot.chat.room import Room
from bot.chat.tallies import MemoryTallies, Tallies
from bot.config import Config
from bot.plays.registry import PLAYS
from bot.studies.assignment import Study
from models.documents import load
from models.loading import Models
from models.text import printable


class Dispatcher:
    def __init__(self, config: Config, models: Models | None = None) -> None:
        self.commands = CommandTable(PLAYS, COMMON_COMMANDS)
        self.study = load(config.experiment, Study) if config.experiment else None
        self.resources = resources = Resources(config, models)
        self._performers = {"": resources.performer()}
        for name, arm in self.study.arms.items() if self.study else ():
            if arm.persona:
                resources.check_persona(arm.persona, f"{config.experiment}: arms.{name}.persona")
            self._performers[name] = resources.performer(arm.generator, arm.sampling, arm.plan)

    def handle(
        self,
        room: Room,
        event: Event,
        rng: Random | None = None,
        tallies: Tallies | None = None,
        now: float | None = None,
    ) -> Outcome:
        """Changes `room` in place. It runs the model, so keep it off the event loop."""
        if event.kind in self.commands.timers and not _take_timer(room, event):
            return Outcome()
        event = event.model_copy(
            update={"text": printable(event.text).strip(), "name": printable(event.name)}
        )
        event = voice.as_written(event, room)
        play, command = self.commands.find(event.kind, room.active_play)
        was_crowd = self.commands.from_the_crowd(room, event)
        ctx = EventContext(
            room,
            event,
            play,
            self.commands,
            self.resources,
            self._performers,
            self.study,
            rng or Random(),
            tallies or MemoryTallies(),
            time.time() if now is None else now,
        )
        try:
            run_checked(ctx, command)
        except Refusal as refusal:
            ctx.reply.toast, ctx.reply.refused = bool(event.button) and not ctx.reply.text, True
            replace(ctx, play=refusal.play or play).tell(refusal.key, **refusal.values)
        if play.after and not command.instant:
            play.after(ctx)
        ctx.save_state()
        if event.hurry == "warn":
            ctx.tell("slow_down")
        own_answer = event.button or event.private or command.always_answered
        if event.board and (command.audience or command.by_players) and not own_answer:
            board.post_notices(ctx)
        else:
            voice.show_heard(ctx)
        still_crowd = was_crowd and self.commands.from_the_crowd(room, event)
        on_stage = any(line.number for line in ctx.reply.lines)
        ctx.outcome.crowd = event.kind == "board" or (still_crowd and not on_stage)
        ctx.outcome.replies = _replies_to_send(ctx)
        return ctx.outcome


def _take_timer(room: Room, event: Event) -> bool:
    """False if it has been cancelled or set anew, or has rung already."""
    timer = room.timers.get(event.kind)
    return bool(timer and timer.at == event.at and room.timers.pop(event.kind))


def _for_a_backlog(reply: Reply, event: Event) -> Reply | None:
    """No answers, but for the room's messages, urgent notices and a line's (a part taken)."""
    notices = [notice for notice in reply.notices if notice.urgent or event.kind == "say"]
    return (
        reply if reply.edit_key or reply.recording else Reply(notices=notices) if notices else None
    )


def _replies_to_send(ctx: EventContext) -> list[Reply]:
    event = ctx.event
    replies = [r for r in (ctx.reply, *ctx.outcome.replies) if r.text or r.attachments]
    if event.hurry == "record":
        replies = [kept for reply in replies if (kept := _for_a_backlog(reply, event))]
    voice.add_speech(ctx, replies)
    return [reply.converted(ctx.in_script) for reply in replies]
