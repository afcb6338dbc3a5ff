"""Looks at what a person typed before any of it is kept or repeated."""

from bot.chat.context import EventContext, Refusal
from bot.chat.room import HUMAN, Show
from bot.safety.distress import in_distress
from models.text import writes_traditional


def check_distress(ctx: EventContext) -> None:
    """The dispatcher calls this for every event, before any play sees it."""
    if in_distress(ctx.event.text[-4096:]):
        raise Refusal("care")


def admit(ctx: EventContext, limit: int, after_own_line: bool = False) -> bool:
    """Whether the event's text may be used. If not, the reply says or shows why."""
    text = ctx.event.text
    if len(text) > limit:
        raise Refusal("too_long", limit=limit)
    if not text:
        raise Refusal("needs_text", command=ctx.event.kind)
    if (traditional := writes_traditional(text)) is not None:
        ctx.room.traditional = traditional
    show = ctx.room.live or Show(persona=ctx.room.persona)
    said = [line.text for line in show.lines[-3:] if line.source == HUMAN and after_own_line]
    if not ctx.resources.guard.reason(text, after="".join(said[-1:])):
        return True
    ctx.outcome.blocked += 1
    performer = ctx.performer
    ctx.perform(performer.recite(show, show.bot_role, ctx.rng, performer.stock.deflection))
    return False
