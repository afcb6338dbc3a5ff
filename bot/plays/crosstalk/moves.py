"""A performer's moves: a line, a new topic, a retake, the end."""

import re

from bot.chat.context import EventContext, Refusal
from bot.chat.replies import Button
from bot.chat.show import HUMAN, Entry, Line, Part, Show
from bot.plays.crosstalk import ballot, flow, memory, requests, seats
from bot.safety import policy
from bot.safety.policy import Concern
from models.labels import Label

_REJECTIONS_KEPT = 20
_AFTER_THE_CURTAIN = 3600  # seconds. Someone who speaks later than this has come back for a show.
_FRAGMENT = re.compile(r".{0,11}\w|.*[，,、：:…]", re.DOTALL)
_APPLAUSE: tuple[Label, ...] = ("praise", "agreement", "silence", "farewell", "banter")


def from_the_audience(ctx: EventContext) -> bool:
    """What the audience types is not a line."""
    live, event = ctx.room.live, ctx.event
    return bool(
        event.group and live and not live.part_of(event.user) and (live.lines or live.seats)
    )


def say(ctx: EventContext) -> None:
    event = ctx.event
    if from_the_audience(ctx):
        if event.admin or not ctx.show.seats:
            ctx.tell("take_a_part")
            ctx.reply.buttons.append(flow.role_buttons(ctx))
        return
    if requests.act_on(ctx):
        return
    if _just_ended(ctx):
        return _after_the_curtain(ctx)
    show, part = _seated(ctx)
    if told := memory.told(ctx.performer.network, ctx.resources.listener.hear(event.text)):
        _remember(ctx, told)
    _record(ctx, show, part)
    if event.hurry != "record":
        ctx.outcome.unfinished = part == "dou" and bool(_FRAGMENT.fullmatch(event.text))
        flow.carry_on(ctx)


def open_with_unsaid(ctx: EventContext) -> None:
    """Starts a new show with the line that was typed after the curtain."""
    show, user = ctx.room.show, ctx.event.user
    if not (show and show.ended and show.unsaid and show.unsaid.user == user):
        raise Refusal("gone")
    text = show.unsaid.text
    seats.seat(ctx, show := flow.begin(ctx, bot_leads=False), "dou")
    show.add(Line(role="dou", text=text, user=user))
    flow.carry_on(ctx)


def keep(ctx: EventContext, concern: Concern) -> None:
    """A sad line stays out of the story, so that no later joke builds on it, unless it may well be
    part of one."""
    if not _just_ended(ctx):
        _record(ctx, *_seated(ctx), aside=concern != "worry")


def _just_ended(ctx: EventContext) -> bool:
    show = ctx.room.show
    return bool(show and show.ended and ctx.event.at - show.ended_at < _AFTER_THE_CURTAIN)


def _remember(ctx: EventContext, told: memory.Told) -> None:
    if not ctx.resources.listener.hear(told.subject).doubtful:
        ctx.room.known.setdefault(ctx.event.user, {})[told.label] = told.subject


def _after_the_curtain(ctx: EventContext) -> None:
    """Only a request starts a show then."""
    event, heard = ctx.event, ctx.resources.listener.hear(ctx.event.text)
    if heard.chance(*_APPLAUSE) >= 0.5:
        if not event.group:
            ctx.tell("thanks")
            ctx.reply.buttons.append(flow.role_buttons(ctx))
    elif show := ctx.room.show:
        show.unsaid = Entry(kind="say", text=event.text, user=event.user)
        ctx.tell("show_over")
        ctx.reply.buttons.append([Button(label=ctx.phrase("open_with"), kind="open_with")])
        ctx.reply.buttons.append(flow.role_buttons(ctx))


def _seated(ctx: EventContext) -> tuple[Show, Part]:
    """Someone who just talks starts a show, in the part that they had last."""
    encore = _part(ctx, ctx.room.show)
    show = flow.begin(ctx, bot_leads=encore == "peng")
    if (part := _part(ctx, show)) is None:
        seats.seat(ctx, show, part := encore or "dou")
    return show, part


def _record(ctx: EventContext, show: Show, part: Part, aside: bool = False) -> None:
    event = ctx.event
    if part == show.due:
        show.restart_clocks(event.at)
    show.seats[part].since = event.at
    show.add(Line(role=part, text=event.text, user=event.user, aside=aside))
    show.rejected.clear()


def _part(ctx: EventContext, show: Show | None) -> Part | None:
    if show is None:
        return None
    return show.part_of(ctx.event.user) if ctx.event.group else next(iter(show.seats), None)


def media(ctx: EventContext) -> None:
    """In a group, only a performer whose turn it is gets a nudge."""
    show, performer = ctx.room.live or Show(persona=ctx.room.persona), ctx.performer
    if not ctx.event.group or show.part_of(ctx.event.user) == show.due:
        ctx.perform(performer.recite(show, show.bot_role, ctx.rng, performer.stock.nudge))


def topic(ctx: EventContext) -> None:
    seats.require_performer(ctx)
    room, wanted, by = ctx.room, ctx.event.text, ctx.event.user
    encore = _part(ctx, room.show) or "peng"
    if not wanted:
        bot_leads = "dou" not in (room.live.seats if room.live and room.live.seats else [encore])
        if winner := ballot.close(ctx, bot_leads):
            wanted, by = winner.text, winner.user
        else:
            wanted, by = flow.any_topic(ctx), ""
    show = flow.begin(ctx, bot_leads=False)
    if not show.seats:
        seats.seat(ctx, show, encore)
    show.new_scene(wanted, by)
    show.restart_clocks(ctx.event.at)
    if "dou" in show.seats:
        ctx.tell("topic", topic=ctx.performer.name_topic(wanted))
    flow.carry_on(ctx)


def retry(ctx: EventContext) -> None:
    seats.require_performer(ctx)
    show, performer = ctx.show, ctx.performer
    last = show.lines[-1] if len(show.lines) > show.scene else None
    if last is None or last.source == HUMAN or (last.role in show.seats and not last.aside):
        raise Refusal("nothing_to_retry")
    show.lines.pop()
    show.rejected = [*show.rejected, last.text][-_REJECTIONS_KEPT:]
    nudges = performer.stock.nudge if last.text in performer.stock.nudge else ()
    if last.heckle:
        heckle = Entry(kind="heckle", text=last.heckle, user=last.user)
        ctx.perform(performer.answer_heckle(show, heckle, show.bot_role, ctx.rng))
    elif alike := [t for t in policy.answers_like(last.text) or nudges if t != last.text]:
        unused = [text for text in alike if text not in show.rejected]
        ctx.say(last.model_copy(update={"text": ctx.rng.choice(unused or alike)}))
    else:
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
