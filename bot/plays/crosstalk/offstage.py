"""Commands that take no turn in the show: welcome, transcripts, set pieces and the persona."""

from bot.chat import voice
from bot.chat.context import EventContext, Refusal
from bot.chat.replies import Button, Notice
from bot.chat.show import Show
from bot.chat.transcript import MARKS, as_text, is_scripted
from bot.plays.crosstalk import flow
from bot.plays.crosstalk.script import perform
from models.text import simplified

_PREVIOUS = ("上一场", "上一場", "previous")


def welcome(ctx: EventContext) -> None:
    ctx.tell("start")
    if ctx.event.group:
        ctx.tell("group_help")
    ctx.reply.buttons += [flow.role_buttons(ctx), [flow.programme_button(ctx)]]


def _asked_for(ctx: EventContext) -> Show:
    room = ctx.room
    latest = room.show and room.show.lines and ctx.event.text not in _PREVIOUS
    show = room.show if latest else room.previous
    if show is None:
        raise Refusal("no_previous" if ctx.event.text in _PREVIOUS else "no_show")
    return show


def audio(ctx: EventContext) -> None:
    show = _asked_for(ctx)
    voice.record(ctx, show.topic, voice.spoken(show.lines, show.plan))
    ctx.tell("recording")


def transcript(ctx: EventContext) -> None:
    show = _asked_for(ctx)
    ctx.reply.notices.append(Notice(text=as_text(show.lines, bool(show.study)), verbatim=True))
    if not show.study and any(map(is_scripted, show.lines)):
        ctx.cue("scripted")


def set_piece(ctx: EventContext) -> None:
    event, room = ctx.event, ctx.room
    show, solo = Show(topic=event.text, persona=room.persona), event.kind == "solo"
    lines = perform(ctx.performers[""], show, room.played, ctx.rng, solo, event.group)
    said = (line.text if solo else f"{MARKS[line.role]}：{line.text}" for line in lines)
    ctx.reply.notices.append(Notice(text="\n".join([f"《{show.topic}》", *said])))
    if any(map(is_scripted, lines[:-1])):
        ctx.cue("from_repertoire")
    if ctx.resources.speech.speaks and room.voice != "text" and event.chat:
        voice.record(ctx, show.topic, voice.spoken(lines, show.plan))
        ctx.cue("recording")


def persona(ctx: EventContext) -> None:
    cards, wanted = ctx.resources.cards, simplified(ctx.event.text)
    chosen = next(
        (key for key, card in cards.items() if wanted in map(simplified, (key, card.name))), None
    )
    if chosen is None:
        ctx.tell("personas")
        ctx.reply.notices += [Notice(text=f"{card.name}：{card.voice}") for card in cards.values()]
        buttons = [
            Button(label=card.name, kind="persona", text=key, shortcut="/persona")
            for key, card in cards.items()
        ]
        ctx.reply.offer(*buttons, in_a_row=4)
        return
    ctx.require_admin()
    ctx.room.persona = chosen
    if (show := ctx.room.live) and not show.study:  # a study's show keeps the arm's persona
        show.persona = chosen
    ctx.tell("persona_set", name=cards[chosen].name, voice=cards[chosen].voice)
