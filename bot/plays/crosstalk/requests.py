"""Requests in plain words, which act as the commands do."""

from bot.chat.context import EventContext
from bot.chat.replies import Button
from bot.chat.show import HUMAN, LONGEST_TOPIC, Line, Show
from bot.plays.crosstalk import flow, programme, seats
from bot.safety.listener import Heard
from models.labels import GAMES, Label

# Chosen on the validation lines (python -m benchmarks.requests).
_SURE = 0.5
_SURE_TO_STOP = 0.85
_FOR_A_ROUTINE: tuple[Label, ...] = ("another", "topic", "joke")


def asked_for(heard: Heard) -> Label | None:
    if heard.chance("stop") >= _SURE_TO_STOP:
        return "stop"
    groups: list[tuple[Label, ...]] = [_FOR_A_ROUTINE, GAMES, ("programme",), ("swap",)]
    sure = (labels for labels in groups if heard.chance(*labels) >= _SURE)
    return max(next(sure, ()), key=heard.chance, default=None)


def act_on(ctx: EventContext) -> bool:
    """Does what the event's line asks for. False if it is just a line."""
    show, heard = ctx.room.live, ctx.resources.listener.hear(ctx.event.text)
    two_people = bool(show and {"dou", "peng"} <= show.seats.keys())
    if two_people or ctx.event.hurry == "record":
        return False  # it is not said to the bot, or gets no answer
    if show and _answers_offer(ctx, show, heard):
        return True
    match asked := asked_for(heard):
        case "stop" if show:
            flow.curtain(ctx)
        case "swap" if show:
            seats.swap(ctx)
        case "programme":
            programme.show_programme(ctx)
        case _ if asked in GAMES:
            open_game(ctx, asked)
        case "topic" | "another" if show and show.part_of(ctx.event.user) == "dou":
            _offer_to_lead(ctx)  # 说说我们的年会 is also how a Dou begins a story
            return False
        case _ if asked in _FOR_A_ROUTINE:
            return _new_routine(ctx, asked)
        case _:
            return False
    return True


def _new_routine(ctx: EventContext, asked: Label | None) -> bool:
    show, performer, event = ctx.room.live, ctx.performer, ctx.event
    if show and performer.author and "dou" not in show.seats:
        return False  # a large model writes the rest again by itself
    topic = performer.network.subject(event.text)[:LONGEST_TOPIC] if asked == "topic" else ""
    by = event.user if topic else ""
    if show:
        part = show.part_of(event.user) or show.due
        show.add(Line(role=part, text=event.text, user=event.user, aside=True))
    # With no topic named, a new show is on the vote's winner, if there is one.
    topic = topic or (flow.any_topic(ctx) if show else flow.begin(ctx, bot_leads=True).topic)
    seats.let_bot_lead(ctx, topic, by)
    flow.carry_on(ctx)
    return True


def _offer_to_lead(ctx: EventContext) -> None:
    """A button that makes the person the Peng, of a routine on their subject if there is one."""
    repertoire = ctx.resources.repertoire
    fitting = repertoire.on(ctx.performer.network.subject(ctx.event.text))
    text = f"peng {repertoire.routines[fitting[0]].topics[0]}" if fitting else "peng"
    button = Button(label=ctx.phrase("take_peng"), kind="take", text=text, shortcut="/peng")
    ctx.reply.buttons.append([button])


def _answers_offer(ctx: EventContext, show: Show, heard: Heard) -> bool:
    """Before the Dou has opened, a Peng's line may turn down the topics offered, or name one."""
    repertoire, event = ctx.performer.repertoire, ctx.event
    offered = bool(show.lines) and show.lines[-1].source != HUMAN and not show.story
    if not (repertoire and offered and "dou" not in show.seats):
        return False
    named = event.text.strip("。！？吧 ")[:LONGEST_TOPIC]
    if repertoire.listing(named) or (heard.label == "statement" and repertoire.on(named)):
        show.new_scene(named, event.user)
        flow.carry_on(ctx)
    elif heard.chance("refusal", "another") >= 0.5:
        show.add(Line(role="peng", text=event.text, user=event.user, aside=True))
        flow.offer_topics(ctx, ctx.performer.stock.declined, near="")
    else:
        return False
    return True


def open_game(ctx: EventContext, asked: Label | None) -> None:
    """Opens the play that is asked for, or else the list of games."""
    plays = {play.asked_as: play for play in ctx.commands.plays if play.asked_as}
    ctx.open(plays[asked if asked in plays else "game"], ctx.event.text)
