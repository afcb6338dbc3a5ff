"""Who plays which part."""

from bot.chat.context import EventContext, Refusal
from bot.chat.names import safe_name
from bot.chat.room import Room
from bot.chat.show import Part, Seat, Show
from bot.plays.crosstalk import flow

_PARTS: dict[str, Part] = {"dou": "dou", "peng": "peng", "third": "third"}


def take(ctx: EventContext) -> None:
    wanted, _, topic = ctx.event.text.partition(" ")
    part = _PARTS.get(wanted) or _PARTS[ctx.rng.choice(["dou", "peng"])]
    if part == "third" and not ctx.event.group:
        raise Refusal("groups_only")
    holder = ctx.room.live.seats.get(part) if ctx.room.live else None
    if holder and ctx.event.group and holder.user != ctx.event.user and not ctx.event.admin:
        raise Refusal("seat_taken", who=holder.name, part=ctx.phrase(part))
    show = flow.begin(ctx, part != "dou", topic)
    seat(ctx, show, part)
    alone = len(show.seats) == 1
    if (
        (topic and (alone or not show.story))
        or (alone and part == "dou")
        or (alone and not show.plan)
    ):
        show.new_scene(topic or ("" if show.story else show.topic), ctx.event.user)
    flow.carry_on(ctx)


def let_bot_lead(ctx: EventContext, topic: str, by: str = "") -> Show:
    """A new scene with the bot as Dou, if no other person holds that part."""
    require_performer(ctx)
    user, live = ctx.event.user, ctx.room.live
    if live and ctx.event.group:
        wanted: tuple[Part, ...] = ("dou", "peng") if live.part_of(user) == "dou" else ("dou",)
        for part in wanted:
            if (holder := live.seats.get(part)) and holder.user != user:
                raise Refusal("seat_taken", who=holder.name, part=ctx.phrase(part))
    show = flow.begin(ctx, bot_leads=False)
    if "dou" in show.seats or not show.seats:
        seat(ctx, show, "peng")
    show.new_scene(topic, by)
    show.restart_clocks(ctx.event.at)
    return show


def swap(ctx: EventContext) -> None:
    require_performer(ctx)
    show = ctx.show
    opposite: dict[Part, Part] = {"dou": "peng", "peng": "dou", "third": "third"}
    show.seats = {opposite[part]: holder for part, holder in show.seats.items()}
    for part in show.seats:
        _announce(ctx, show, part)
    plan, told = show.plan, show.next_beat
    show.new_scene(show.topic)
    if plan and plan.beats[told:]:  # the bot tells the rest when it is the Dou again
        show.plan = plan.model_copy(update={"beats": plan.beats[told:]})
    show.restart_clocks(ctx.event.at)
    flow.carry_on(ctx)


def leave(ctx: EventContext) -> None:
    if not ctx.event.group:
        raise Refusal("groups_only")
    if (part := ctx.show.part_of(ctx.event.user)) is None:
        raise Refusal("performers_only")
    _free(ctx, ctx.show, part)


def member_left(ctx: EventContext) -> None:
    if (show := ctx.room.live) and (part := show.part_of(ctx.event.user)):
        _free(ctx, show, part)


def cue_was_late(ctx: EventContext) -> None:
    if show := ctx.room.live:
        show.restart_clocks(ctx.event.at)


def performers(room: Room) -> list[str]:
    return [seat.user for seat in room.live.seats.values()] if room.live else []


def held_since(room: Room, user: str) -> float | None:
    seats = room.live.seats.values() if room.live and user not in performers(room) else ()
    return max((seat.since for seat in seats), default=None)


def seat(ctx: EventContext, show: Show, part: Part) -> None:
    user, group = ctx.event.user, ctx.event.group
    show.seats = {p: held for p, held in show.seats.items() if group and held.user != user}
    name = safe_name(ctx) or ctx.phrase("friend")
    show.seats[part] = Seat(user=user, name=name, since=ctx.event.at)
    if ctx.event.declined:
        show.leave_study()
    _announce(ctx, show, part)


def require_performer(ctx: EventContext) -> None:
    """In a group, only the performers and admins may control a show that people are playing."""
    event, show = ctx.event, ctx.room.live
    if event.group and show and show.seats and not (event.admin or show.part_of(event.user)):
        raise Refusal("performers_only")


def free_idle_seats(ctx: EventContext) -> None:
    """Anyone else's move frees the seat of a performer who is overdue."""
    show, event = ctx.room.live, ctx.event
    if show is None or not event.group:
        return
    patience = ctx.resources.config.shows.idle_seat_seconds
    for part, holder in list(show.seats.items()):
        awaited = part in (show.due, "third") and holder.user != event.user
        if awaited and event.at - holder.since > patience:
            _free(ctx, show, part)


def _free(ctx: EventContext, show: Show, part: Part) -> None:
    ctx.tell("seat_freed", who=show.seats.pop(part).name, part=ctx.phrase(part))
    show.restart_clocks(ctx.event.at)
    if show.seats:
        flow.carry_on(ctx)


def _announce(ctx: EventContext, show: Show, part: Part) -> None:
    who = show.seats[part].name if ctx.event.group else ctx.phrase("you")
    ctx.tell("you_are", who=who, part=ctx.phrase(part))
