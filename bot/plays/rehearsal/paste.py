"""A pasted script, which Telegram cuts into several messages if it is long.

Nothing marks the last of them, so each is added to those before, and the whole is read again.
"""

import re

from bot.chat.context import Refusal
from bot.plays.rehearsal import loading
from bot.plays.rehearsal.script import LONGEST_PASTE, from_parsed
from bot.plays.rehearsal.session import Session
from bot.plays.rehearsal.state import Draft, drop_script, stored_draft
from models.corpus.cast import split_label
from models.corpus.parse import parse
from models.errors import CrosstalkError

_LONG_PIECE = 2000  # characters. Telegram cuts at 4,096, or at a line's end before that.
_RUN_SECONDS = 5
_COLON = re.compile("[:：]")


def is_piece(session: Session) -> bool:
    """Whether the text may be a script or more of one, and not a topic or a remark."""
    text = session.event.text
    has_script = session.event.kind == "say" and session.state.stage == "casting"
    return bool(
        _speakers(text) or _follows_long_piece(session) or ("\n" in text and not has_script)
    )


def is_surely_script(session: Session) -> bool:
    """A few lines with no speakers could as well be someone's own words."""
    text = session.event.text
    speakers = _speakers(text)
    if _follows_long_piece(session):
        return bool(speakers) or len(text) >= _LONG_PIECE
    return len(speakers) > 1


def add(session: Session, afresh: bool = False) -> None:
    ctx, event, state = session.ctx, session.event, session.state
    refused_already = state.overflowed and _follows_long_piece(session)
    more_may_follow = len(event.text) >= _LONG_PIECE
    state.long_piece_at = event.at if more_may_follow else 0
    if refused_already:
        return
    before = "" if afresh else stored_draft(ctx.room).pasted
    joint = "\n" if before and not _COLON.match(event.text) else ""  # it may be cut within a label
    state.overflowed = False
    try:
        _read(session, before + joint + event.text)
    except Refusal:
        state.overflowed = True
        loading.wait(session, Draft())
        if before:
            drop_script(ctx.room)  # it is only the start of what was meant
        raise
    if more_may_follow and event.hurry == "record":
        ctx.reply.notices.clear()  # the next piece's answer says it all
    elif more_may_follow:
        ctx.tell("paste_more")
    ctx.outcome.unfinished = more_may_follow


def _read(session: Session, pasted: str) -> None:
    if len(pasted) > LONGEST_PASTE:
        raise Refusal("paste_too_long", **loading.LIMITS)
    try:
        parsed = parse(pasted, as_written=True)
    except CrosstalkError:
        loading.wait(session, Draft(pasted=pasted))
        session.ctx.tell("no_dialogue_yet")
    else:
        loading.found(session, [*map(from_parsed, parsed)], Draft(pasted=pasted))


def _follows_long_piece(session: Session) -> bool:
    event, since = session.event, session.state.long_piece_at
    return event.kind == "say" and bool(since) and event.at - since <= _RUN_SECONDS


def _speakers(text: str) -> set[str]:
    labels = filter(None, (split_label(row.strip()) for row in text.splitlines()))
    return {name for name, mark, _ in labels if _COLON.search(mark)}
