"""/list: the routines by category, with those that the chat has heard ticked."""

from bot.chat.context import EventContext, Refusal
from bot.chat.replies import Button
from bot.plays.crosstalk import flow, seats
from models.text import simplified
from persona.routine import CATEGORIES

_PAGE = 21


def show_programme(ctx: EventContext) -> None:
    """The event's text is a category, which a page's number may follow."""
    wanted, _, page = simplified(ctx.event.text).partition(" ")
    routines, played = ctx.resources.repertoire.routines, set(ctx.room.played)
    listed = {c: [name for name, r in routines.items() if r.category == c] for c in CATEGORIES}
    labels = {c: ctx.phrase(f"category_{c}") for c in CATEGORIES if listed[c]}
    category = next((c for c, label in labels.items() if wanted in (c, label)), None)
    if category is None:
        ctx.tell("programme", count=len(routines), heard=len(played & routines.keys()))
        buttons = [_list_button(f"{labels[c]} {len(listed[c])}", c) for c in labels]
    else:
        names, start = listed[category], _PAGE * int(page) if page.isdecimal() else 0
        ctx.tell("programme_part", category=labels[category])
        buttons = [
            Button(label="✓ " * (name in played) + routines[name].title, kind="play", text=name)
            for name in names[start : start + _PAGE]
        ]
        if names[start + _PAGE :]:
            buttons.append(_list_button(ctx.phrase("more"), f"{category} {start // _PAGE + 1}"))
        buttons.append(_list_button(ctx.phrase("all_categories"), ""))
    ctx.reply.offer(*buttons)


def play(ctx: EventContext) -> None:
    """Performs the routine that the event names, with whoever asked as Peng if that is free."""
    name = ctx.event.text
    if name not in ctx.resources.repertoire.routines:
        raise Refusal("gone")
    topic = ctx.resources.repertoire.routines[name].topics[0]
    show = seats.let_bot_lead(ctx, topic)
    if ctx.performer.repertoire:
        ctx.performer.take_up(show, name, name in ctx.room.played, ctx.rng)
    flow.carry_on(ctx)


def _list_button(label: str, text: str) -> Button:
    return Button(label=label, kind="list", text=text)
