"""The persona, as a game's host."""

from bot.chat.context import EventContext
from bot.chat.show import Line
from bot.plays.games.deck import deal
from persona.card import Card
from persona.game_material import host_lines


def card(ctx: EventContext) -> Card:
    return ctx.resources.card(ctx.room.persona)


def remark(ctx: EventContext, occasion: str) -> str:
    """One that has not been heard here lately."""
    host = card(ctx)
    own = host.hosting.get(occasion, ())
    text = deal(ctx, f"host.{occasion}", [*own, *host_lines()[occasion]])
    return text if text in own else host.voiced(text)


def line(ctx: EventContext, text: str, source: str = "stock") -> Line:
    said = ctx.in_script(text)
    return Line(role="dou", text=text, source=source, traditional="" if said == text else said)
