"""The commands of a run: prompting, going back, reading the script, and ending."""

import re

from bot.chat import voice
from bot.chat.context import Refusal
from bot.plays.rehearsal import flow, prompts, summary
from bot.plays.rehearsal.session import Session
from bot.plays.rehearsal.state import drop_draft

_PASSAGE = 3  # of people's lines
_RANGE = re.compile(r"(\d{1,4})(?:\D{1,3}(\d{1,4}))?")


def hint(session: Session) -> None:
    if not session.running:
        raise Refusal("not_running")
    prompt(session)


def prompt(session: Session) -> None:
    """One degree more each time. After the whole line has been shown, the run goes on."""
    run = session.state.run
    degrees = prompts.by_degrees(session.words(run.at)[run.said :])
    if run.prompts >= len(degrees) or session.is_covered(run.at):
        return give_line(session)
    flow.mark(session, "prompted")
    run.prompts += 1
    lead = session.ctx.phrase("whole_prompt" if run.prompts == len(degrees) else "prompt")
    session.quote_line(lead, run.at, degrees[run.prompts - 1])
    flow.offer_tools(session)


def give_line(session: Session) -> None:
    flow.mark(session, "given")
    session.quote_line(session.ctx.phrase("given"), session.state.run.at)
    flow.next_line(session)


def retry(session: Session) -> None:
    """`/retry` repeats the passage; `/retry 12` and `/retry 12-20` run those lines."""
    _require_part(session)
    if not session.event.text:
        return repeat_passage(session)
    lines, asked = len(session.script.lines), _RANGE.fullmatch(session.event.text)
    first, last = (int(asked[1]), int(asked[2] or lines)) if asked else (0, 0)
    if not 1 <= first <= min(last, lines):
        raise Refusal("no_such_lines", total=lines)
    if first > 1 and session.state.players_of(session.script.lines[first - 1]):  # give its cue
        flow.begin(session, first - 2, last, only=range(first - 1, min(last, lines)))
    else:
        flow.begin(session, first - 1, last)


def repeat_passage(session: Session) -> None:
    if session.running:
        _go_back(session, _PASSAGE)
    else:
        run = session.state.run
        flow.begin(session, run.start, run.end, run.only)


def undo(session: Session) -> None:
    _require_part(session)
    _go_back(session, 1)


def resume(session: Session) -> None:
    _require_part(session)
    drop_draft(session.ctx.room)
    flow.go_back(session, session.state.run.at)


def restart(session: Session) -> None:
    _require_part(session)
    flow.begin(session)


def review(session: Session) -> None:
    if not (missed := list(summary.missed(session.state))):
        raise Refusal("nothing_missed")
    flow.begin(session, max(missed[0] - 1, 0), missed[-1] + 1, missed)


def show_script(session: Session) -> None:
    script = session.script
    session.quote("", f"《{script.title or session.ctx.phrase('untitled')}》")
    for number in range(len(script.lines)):
        session.quote_line(f"{number + 1}. ", number)


def record(session: Session) -> None:
    voice.record(session.ctx, session.script.title, session.script.aloud)
    session.ctx.tell("recording")


def end(session: Session) -> None:
    """The script stays, so that it can be taken up again."""
    ctx, was_running = session.ctx, session.running
    ctx.tell("ended")
    if was_running:
        summary.tell(session)
    drop_draft(ctx.room)
    ctx.deactivate()


def close(session: Session) -> None:
    """Back to crosstalk."""
    ctx = session.ctx
    drop_draft(ctx.room)
    ctx.deactivate()
    if welcome := (default := ctx.commands.plays[0]).welcome:
        welcome(ctx.pass_to(default))


def _go_back(session: Session, count: int) -> None:
    run = session.state.run
    said = [number for number in range(run.start, run.at) if session.speakers(number)]
    session.ctx.tell("going_back")
    flow.go_back(session, min(said[-count:], default=run.at))


def _require_part(session: Session) -> None:
    if not session.state.players:
        raise Refusal("not_running")
