"""A performer's moves: a line, a new topic, a retake, the end."""

from bot.chat.context import EventContext, Refusal
from bot.chat.room import HUMAN, LONGEST_SHOW, Line, Part, Show
from bot.plays.crosstalk import audience, flow, seats
from bot.safety.policy import Concern
from models.labels import Label
from models.text import simplified

_REJECTIONS_KEPT = 20
_APPLAUSE: tuple[Label, ...] = ("praise", "agreement", "silence", "farewell", "banter")


def from_the_audience(ctx: EventContext) -> bool:
    """What the audience types is not a line."""
    live, event = ctx.room.live, ctx.event
    return bool(
        event.group and live and not live.part_of(event.user) and (live.lines or live.seats)
    )


def say(ctx: EventContext) -> None:
    event, room = ctx.event, ctx.room
    if from_the_audience(ctx):
        if event.admin or not ctx.show.seats:
            ctx.tell("take_a_part")
            ctx.reply.buttons.append(flow.role_buttons(ctx))
        return
    ended = room.show and room.show.ended
    if ended and ctx.resources.listener.hear(event.text).chance(*_APPLAUSE) >= 0.5:
        if not event.group:
            ctx.tell("thanks")
            ctx.reply.buttons.append(flow.role_buttons(ctx))
        return
    show, part = _seated(ctx)
    if part == "peng" and not show.story and _picks_topic(ctx, show):
        flow.carry_on(ctx)
        return
    _record(ctx, show, Line(role=part, text=event.text))
    if len(show.lines) >= LONGEST_SHOW:
        ctx.tell("show_full", limit=LONGEST_SHOW)
        flow.curtain(ctx)
    elif event.hurry != "record":
        flow.carry_on(ctx)


def keep(ctx: EventContext, concern: Concern) -> None:
    """A sad line stays out of the story, so that no later joke builds on it, unless it may well be
    part of one."""
    show, part = _seated(ctx)
    if len(show.lines) < LONGEST_SHOW:
        _record(ctx, show, Line(role=part, text=ctx.event.text, aside=concern != "worry"))


def _seated(ctx: EventContext) -> tuple[Show, Part]:
    """Someone who just talks starts a show, in the part that they had last."""
    encore = _part(ctx, ctx.room.show)
    show = flow.begin(ctx)
    if (part := _part(ctx, show)) is None:
        seats.seat(ctx, show, part := encore or "dou")
    return show, part


def _record(ctx: EventContext, show: Show, line: Line) -> None:
    if line.role == show.due:
        show.restart_clocks(ctx.event.at)
    show.seats[line.role].since = ctx.event.at
    show.add(line)
    show.rejected.clear()


def _part(ctx: EventContext, show: Show | None) -> Part | None:
    if show is None:
        return None
    return show.part_of(ctx.event.user) if ctx.event.group else next(iter(show.seats), None)


def _picks_topic(ctx: EventContext, show: Show) -> bool:
    """Before the Dou has opened, a Peng's line that is just a routine's topic asks for it."""
    wanted = simplified(ctx.event.text).strip("。！？吧 ")
    repertoire = ctx.performer.repertoire
    if repertoire and any(wanted in routine.topics for routine in repertoire.routines.values()):
        show.topic = wanted
    return show.topic == wanted


def media(ctx: EventContext) -> None:
    show = ctx.room.live or Show(persona=ctx.room.persona)
    performer = ctx.performer
    ctx.perform(performer.recite(show, show.bot_role, ctx.rng, performer.stock.nudge))


def topic(ctx: EventContext) -> None:
    seats.require_performer(ctx)
    room = ctx.room
    wanted = ctx.event.text or audience.winning_topic(room)
    wanted = wanted or ctx.resources.repertoire.near("", room.played, ctx.rng, 8)[0]
    encore = _part(ctx, room.show)
    show = flow.begin(ctx)
    if not show.seats:
        seats.seat(ctx, show, encore or "peng")
    show.new_scene(wanted)
    show.restart_clocks(ctx.event.at)
    if "dou" in show.seats:
        ctx.tell("topic", topic=ctx.performer.name_topic(wanted))
    flow.carry_on(ctx)


def retry(ctx: EventContext) -> None:
    seats.require_performer(ctx)
    show = ctx.show
    if not show.story or (last := show.story[-1]).source == HUMAN or last.role in show.seats:
        raise Refusal("nothing_to_retry")
    show.lines.remove(last)
    show.rejected = [*show.rejected, last.text][-_REJECTIONS_KEPT:]
    flow.carry_on(ctx)


def undo(ctx: EventContext) -> None:
    seats.require_performer(ctx)
    if (line := ctx.show.undo(_part(ctx, ctx.show))) is None:
        raise Refusal("nothing_to_undo")
    ctx.show.restart_clocks(ctx.event.at)
    ctx.tell("undone", text=line.text)


def end(ctx: EventContext) -> None:
    show, event = ctx.show, ctx.event
    if event.group and not (event.admin or show.part_of(event.user)):
        raise Refusal("performers_only")
    flow.curtain(ctx)


def hint(ctx: EventContext) -> None:
    seats.require_performer(ctx)
    show = ctx.show
    ctx.tell("hints")
    ctx.reply.suggestions = ctx.performer.hints(show, show.due, ctx.rng)
