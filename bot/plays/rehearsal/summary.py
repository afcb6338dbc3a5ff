"""What a run ends with: how it went, and what was missed."""

from collections import Counter

from bot.plays.rehearsal.session import Session
from bot.plays.rehearsal.state import Mark, Rehearsal

_MISSED: tuple[Mark, ...] = ("prompted", "wrong", "given")
_LISTED = 15


def missed(state: Rehearsal) -> dict[int, Mark]:
    marks = (item for player in state.players for item in player.marks.items())
    return dict(sorted((number, mark) for number, mark in marks if mark in _MISSED))


def tell(session: Session) -> None:
    ctx, trouble = session.ctx, missed(session.state)
    for player in (player for player in session.state.players if player.marks):
        counts, total = Counter(player.marks.values()), len(player.marks)
        right = counts["exact"] + counts["near"]
        who = f"{player.name}：" if ctx.event.group else ""
        percent = 100 * right // total
        ctx.tell("score", who=who, total=total, right=right, percent=percent, exact=counts["exact"])
    if trouble:
        ctx.tell("trouble")
    for number, mark in list(trouble.items())[:_LISTED]:
        session.quote_line(ctx.phrase(f"mark_{mark}", number=number + 1), number)
    if len(trouble) > _LISTED:
        ctx.tell("and_more", count=len(trouble) - _LISTED)
    script = session.script.id
    session.ctx.reply.offer(
        *([session.button("review", "rehearse_missed", script)] if trouble else []),
        session.button("restart", "rehearse_again", script),
        session.button("other_part", "rehearse_part", script),
        session.button("other_script", "rehearse"),
        session.button("to_crosstalk", "rehearse_close"),
    )
