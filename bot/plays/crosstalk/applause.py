"""Cheers and boos. Each show has a tally, in which each line's number is a question."""

from typing import TypedDict

from bot.chat.context import EventContext, Refusal
from bot.chat.replies import Button
from bot.chat.show import HUMAN, Line, Show
from bot.chat.tallies import Counts, Vote

_LINES_ON_BOARD = 3
_QUOTED = 16  # characters


class Applause(TypedDict):
    cheers: int
    boos: int


def of(line: Line, counts: Counts) -> Applause:
    counted = counts.get(str(line.number), {})
    return {"cheers": counted.get("cheer", 0), "boos": counted.get("boo", 0)}


def total(show: Show, counts: Counts) -> Applause:
    each = [of(line, counts) for line in show.lines if str(line.number) in counts]
    return {"cheers": sum(c["cheers"] for c in each), "boos": sum(c["boos"] for c in each)}


def best_line(show: Show, counts: Counts) -> Line | None:
    def margin(line: Line) -> int:
        counted = of(line, counts)
        return counted["cheers"] - counted["boos"]

    return max((line for line in show.lines if margin(line) > 0), key=margin, default=None)


def buttons(show: Show) -> list[Button]:
    """Two people's lines get no message from the bot, so there they are for whichever is latest."""
    if {"dou", "peng"} <= show.seats.keys():
        line = f"{show.id}."
    elif show.lines:
        line = f"{show.id}.{show.lines[-1].number}"
    else:
        return []
    return [
        Button(label=label, kind=kind, text=line, builtin=True)
        for label, kind in (("好！", "cheer"), ("噫～", "boo"))
    ]


def react(ctx: EventContext) -> None:
    show, event = ctx.room.show, ctx.event
    show_id, _, number = event.text.partition(".")
    lines = reversed(show.lines) if show and show.id == show_id else ()
    line = next((line for line in lines if number in ("", str(line.number))), None)
    if line is None:
        raise Refusal("gone")
    vote = Vote(show_id, str(line.number), event.user, event.kind, final=True)
    counted, counts = ctx.tallies.cast(vote)
    if not counted:
        raise Refusal("already_reacted")
    ctx.toast("cheered", **of(line, {vote.question: counts}))
    ctx.outcome.redraw_board = True


def draw(ctx: EventContext) -> None:
    """The show's totals, and the latest lines that drew any applause."""
    show = ctx.room.show
    counts = ctx.tallies.counts(show.id) if show else {}
    if show is None or not any((totals := total(show, counts)).values()):
        return
    ctx.tell("applause", **totals)
    for line in [ln for ln in show.lines if any(of(ln, counts).values())][-_LINES_ON_BOARD:]:
        quote = line.said if len(line.said) <= _QUOTED else f"…{line.said[-_QUOTED:]}"
        ctx.tell("line_applause", text=quote, **of(line, counts))
        ctx.reply.notices[-1].verbatim = bool(line.traditional) or line.source == HUMAN
    if ctx.room.live and {"dou", "peng"} <= show.seats.keys():
        ctx.reply.buttons.append(buttons(show))
