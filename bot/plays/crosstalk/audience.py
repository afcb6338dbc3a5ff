"""What the audience types, heckles and topics, and the host's say over it."""

from bot.chat.context import EventContext, Refusal
from bot.chat.show import Entry
from bot.plays.crosstalk import applause, ballot

LONGEST_HECKLE = 40
_MOST_HELD = 12
# An answer between turns is one more message, of the twenty a minute that a group may have.
_HECKLE_SECONDS = 30


def send_in(ctx: EventContext) -> None:
    room, event = ctx.room, ctx.event
    kind = "heckle" if event.kind == "heckle" else "suggest"
    entry = Entry.model_validate({"kind": kind, "text": event.text, "user": event.user})
    on_ballot = kind == "suggest" and any(choice.text == entry.text for choice in room.ballot)
    if not (room.hold and event.group) or on_ballot:
        return _put_on(ctx, entry)
    if len(room.held) >= _MOST_HELD:
        raise Refusal("too_many_held")
    if all(held.text != entry.text for held in room.held):
        room.held.append(entry)
    ctx.toast("held")


def answer_heckle(ctx: EventContext) -> None:
    if heckle := (show := ctx.show).heckle:
        ctx.perform(ctx.performer.answer_heckle(show, heckle, show.bot_role, ctx.rng))
        show.heckle = None


def hold(ctx: EventContext) -> None:
    ctx.require_admin()
    ctx.room.hold = ctx.event.text == "on"


def approve(ctx: EventContext) -> None:
    ctx.require_admin()
    entry = next((entry for entry in ctx.room.held if entry.text == ctx.event.text), None)
    if entry is None:
        raise Refusal("gone")
    _put_on(ctx, entry)
    ctx.room.held.remove(entry)


def remove(ctx: EventContext) -> None:
    """A line by its key, or the audience's text wherever it stands."""
    ctx.require_admin()
    room, unwanted = ctx.room, ctx.event.text
    room.ballot = [entry for entry in room.ballot if entry.text != unwanted]
    room.held = [entry for entry in room.held if entry.text != unwanted]
    for show in room.kept_shows:
        keyed = [line for line in show.lines if f"{show.id}.{line.number}" == unwanted]
        texts = {unwanted, *(line.heckle for line in keyed)} - {""}
        show.remove({*keyed, *(ln for ln in show.lines if ln.heckle in texts)}.__contains__)
        if show.heckle and show.heckle.text in texts:
            show.heckle = None
    ctx.tell("removed")


def draw_board(ctx: EventContext) -> None:
    applause.draw(ctx)
    ballot.draw(ctx)
    if (show := ctx.room.show) and show.left_study:
        ctx.tell("left_study", count=show.left_study)


def _put_on(ctx: EventContext, entry: Entry) -> None:
    if entry.kind == "suggest":
        return ballot.add(ctx, entry)
    show, event = ctx.show, ctx.event
    if show.heckle:
        raise Refusal("heckle_waiting")
    show.heckle = entry
    just_answered = bool(show.lines) and show.lines[-1].aside
    too_soon = event.board and event.at - show.heckled_at < _HECKLE_SECONDS
    if event.group and (just_answered or too_soon):
        ctx.toast("heckle_noted")
    else:
        show.heckled_at = event.at
        answer_heckle(ctx)
