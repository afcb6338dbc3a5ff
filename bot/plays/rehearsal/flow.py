"""Moves a run along: gives the bot's lines, and stops where a person is due."""

from collections.abc import Sequence
from typing import get_args

from bot.plays.rehearsal import prompts, summary
from bot.plays.rehearsal.session import Session
from bot.plays.rehearsal.state import Mark, Run, drop_draft

_MARKS: tuple[Mark, ...] = get_args(Mark)


def begin(
    session: Session, start: int = 0, end: int | None = None, only: Sequence[int] = ()
) -> None:
    """A new run, with a clean record."""
    state, lines = session.state, len(session.script.lines)
    state.run = Run(start=start, end=min(end or lines, lines), only=list(only), at=start)
    for player in state.players:
        player.marks = {}
    drop_draft(session.ctx.room)
    carry_on(session)


def go_back(session: Session, number: int) -> None:
    """To a person's line, by way of its cue."""
    run = session.state.run
    run.go_to(number)
    if number > run.start:
        session.quote_line("", number - 1, builtin=True)
    carry_on(session)


def next_line(session: Session) -> None:
    session.state.run.go_to(session.state.run.at + 1)
    carry_on(session)


def carry_on(session: Session) -> None:
    run = session.state.run
    session.state.stage = "running"
    session.ctx.activate()
    while run.at < run.end and not session.speakers(run.at):
        if run.plays(run.at):
            session.quote_line("", run.at, builtin=True)  # the page has it from the room
            session.say_aloud(run.at)
        run.go_to(run.at + 1)
    if run.at < run.end:
        call_for_line(session)
    else:
        session.state.stage = "done"
        session.ctx.tell("finished")
        summary.tell(session)


def call_for_line(session: Session) -> None:
    ctx, run, shown = session.ctx, session.state.run, session.state.options.shown
    number, total = run.at + 1, len(session.script.lines)
    if ctx.event.group:
        who = "、".join(player.name for player in session.speakers(run.at))
        ctx.tell("turn_of", who=who, number=number, total=total)
    else:
        ctx.tell("your_turn", number=number, total=total)
    degrees = prompts.by_degrees(session.words(run.at))
    if shown == "all":
        session.quote_line("👉 ", run.at)
    elif shown == "start" and len(degrees) > 1:
        session.quote_line("👉 ", run.at, degrees[0])
        run.prompts = max(run.prompts, 1)
    offer_tools(session)


def offer_tools(session: Session) -> None:
    """The page has a row of its own for these, and the terminal has their commands."""
    tools = [session.button(kind, kind, builtin=True) for kind in ("hint", "retry", "options")]
    session.ctx.reply.buttons.append([*tools, session.button("end", "end", builtin=True)])


def mark(session: Session, how: Mark) -> None:
    """Notes how the line that is due went, unless it has gone worse."""
    at = session.state.run.at
    for player in session.speakers(at):
        player.marks[at] = max(how, player.marks.get(at, how), key=_MARKS.index)
