"""The board: one edited message in a group, for its tallies and the answers to its audience."""

from dataclasses import replace

from bot.chat.context import EventContext
from bot.chat.replies import Notice

_NOTES = 3
_LINES_IN_VIEW = 12
_SECONDS_IN_VIEW = 120


def post_notices(ctx: EventContext) -> None:
    """Move the answer to a typed command onto the board. Care stays a message of its own."""
    reply, board = ctx.reply, ctx.room.board
    notes = [n.text for n in reply.notices if not (n.urgent or n.builtin)]
    if any(not notice.urgent for notice in reply.notices):
        board.notes = [*dict.fromkeys([*board.notes, *notes])][-_NOTES:]
        board.asked_for = ctx.outcome.redraw_board = True
    reply.notices = [notice for notice in reply.notices if notice.urgent]
    if not reply.lines:
        reply.cues, reply.buttons = [], []


def draw(ctx: EventContext) -> None:
    """Each note is shown once. A message that has scrolled out of view gives way to a new one."""
    room, board, now = ctx.room, ctx.room.board, ctx.event.at
    if (play := ctx.commands.active(room)).board:
        play.board(replace(ctx, play=play))
    ctx.reply.cues += [Notice(text=f"💬 {note}") for note in board.notes]
    if not ctx.reply.text:
        return
    show, line = (room.show.id, room.show.numbered) if room.show else ("", 0)
    scrolled = show != board.place[0] or line - board.place[1] > _LINES_IN_VIEW
    if scrolled or (board.asked_for and now - board.posted_at > _SECONDS_IN_VIEW):
        board.number, board.place, board.posted_at = board.number + 1, (show, line), now
    board.notes, board.asked_for, board.drawn_at = [], False, now
    ctx.reply.edit_key = f"board.{board.number}"
