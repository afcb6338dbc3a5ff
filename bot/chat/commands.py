"""Front of house: help, settings, transcripts, set pieces and erasure."""

import secrets
from collections.abc import Iterable

from bot.chat.context import EventContext, Refusal
from bot.chat.events import Button
from bot.chat.input_check import admit
from bot.chat.messages import menu
from bot.chat.room import HUMAN, LONGEST_TOPIC, Line, Show
from bot.plays.crosstalk import flow
from bot.plays.crosstalk.script import perform
from models.text import simplified

MARKS = {"dou": "逗", "peng": "捧", "third": "腻"}


def start(ctx: EventContext) -> None:
    ctx.tell("start")
    if ctx.event.group:
        ctx.tell("group_help")
    ctx.reply.buttons.append(flow.role_buttons(ctx))


def explain(ctx: EventContext) -> None:
    start(ctx)
    ctx.reply.cue = "\n".join(f"/{n} {what}" for n, what in menu(ctx.event.language).items())


def unknown(ctx: EventContext) -> None:
    ctx.tell("unknown")


def as_text(lines: Iterable[Line], blind: bool = False) -> str:
    """Scripted lines are marked with ※, unless that would give away a study's arm."""
    return "\n".join(
        f"{MARKS[line.role]}：{line.text}{'' if blind or line.source in (HUMAN, 'model') else ' ※'}"
        for line in lines
    )


def transcript(ctx: EventContext) -> None:
    room = ctx.room
    latest = (
        room.show and room.show.lines and ctx.event.text not in ("上一场", "上一場", "previous")
    )
    show = room.show if latest else room.previous
    if show is None:
        raise Refusal("no_show")
    ctx.reply.notice = as_text(show.lines, blind=bool(show.study))
    if "※" in ctx.reply.notice:
        ctx.reply.cue = ctx.phrase("scripted")


def set_piece(ctx: EventContext) -> None:
    event, room = ctx.event, ctx.room
    if event.text and not admit(ctx, LONGEST_TOPIC):
        return
    show = Show(topic=event.text, persona=room.persona)
    lines = perform(ctx.performers[""], show, room.heard, ctx.rng, solo=event.kind == "solo")
    marks = MARKS if event.kind == "script" else {}
    said = (f"{marks[line.role]}：{line.text}" if marks else line.text for line in lines)
    ctx.reply.notice = "\n".join([f"《{show.topic}》", *said])
    if any(line.source != "model" for line in lines[:-1]):
        ctx.reply.cue = ctx.phrase("from_repertoire")


def persona(ctx: EventContext) -> None:
    cards, wanted = ctx.resources.cards, simplified(ctx.event.text)
    chosen = next(
        (key for key, card in cards.items() if wanted in map(simplified, (key, card.name))), None
    )
    if chosen is None:
        ctx.tell("personas")
        ctx.reply.notice += "".join(f"\n{card.name}：{card.voice}" for card in cards.values())
        buttons = [Button(label=card.name, kind="persona", text=key) for key, card in cards.items()]
        ctx.reply.buttons += [buttons[i : i + 4] for i in range(0, len(buttons), 4)]
        return
    ctx.require_admin()
    ctx.room.persona = chosen
    if (show := ctx.room.live) and not show.study:  # a study's show keeps the arm's persona
        show.persona = chosen
    ctx.tell("persona_set", name=cards[chosen].name, voice=cards[chosen].voice)


def projector_link(ctx: EventContext) -> None:
    ctx.require_admin()
    if ctx.event.text.lower() == "off":
        ctx.outcome.link = ""
        ctx.tell("stage_off")
        return
    web = ctx.resources.config.web
    ctx.outcome.link = secrets.token_urlsafe(18)
    root = web.public_url.rstrip("/") or f"http://127.0.0.1:{web.port}"
    ctx.tell("stage_link", url=f"{root}/projector/{ctx.outcome.link}")


def forget(ctx: EventContext) -> None:
    ctx.outcome.erase_ratings = True
    ctx.outcome.erase_chat = ctx.event.admin or not ctx.event.group
    ctx.tell("forgotten" if ctx.outcome.erase_chat else "ratings_forgotten")
