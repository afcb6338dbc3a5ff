"""/hint: lines that a person could say next. Written ones come first."""

from bot.chat.context import EventContext
from bot.chat.show import Show
from bot.plays.crosstalk import seats
from models.dialogue import Role


def hint(ctx: EventContext) -> None:
    seats.require_performer(ctx)
    show = ctx.show
    ctx.tell("hints")
    third = show.part_of(ctx.event.user) == "third"
    role: Role = "peng" if third else show.due
    written = _for_dou(ctx, show) if role == "dou" else _in_plan(show, third)
    ctx.reply.suggestions = ctx.performer.hints(show, role, ctx.rng, [*filter(None, written)])


def _in_plan(show: Show, third: bool) -> list[str]:
    told = next((line for line in reversed(show.story) if line.role == "dou"), None)
    if not (show.plan and told and told.beat is not None):
        return []
    beat = show.plan.beats[told.beat]
    return [beat.third if third else beat.reply_to(told.text)]


def _for_dou(ctx: EventContext, show: Show) -> list[str]:
    """The next line of a routine or bit that they have begun, and the openings of others."""
    if ctx.performer.author:
        return []
    repertoire, bits = ctx.resources.repertoire, ctx.resources.bits
    said = [line.text for line in show.story if line.role == "dou"]
    lines = [bits.following(said)]
    if said and (quoted := repertoire.quoted(said[-1])):
        name, at = quoted
        lines += [beat.say for beat in repertoire.routines[name].beats[at + 1 : at + 2]]
    elif not said:
        lines += [repertoire.routines[n].beats[0].say for n in repertoire.listing(show.topic)[:1]]
    lines += [bit.turns[0].text for bit in bits.near(show.topic + "".join(said[-2:]), ctx.rng)]
    hear = ctx.resources.listener.hear
    return [line for line in lines if line and line not in said and not hear(line).doubtful]
