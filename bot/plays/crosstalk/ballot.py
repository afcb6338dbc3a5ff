"""The vote on the next topic."""

from bot.chat.context import EventContext, Refusal
from bot.chat.replies import Button
from bot.chat.room import Room
from bot.chat.show import Entry
from bot.chat.tallies import Counts, Vote

LONGEST_CHOICE = 14  # characters, so that three buttons fit in a row
_SIZE = 8


def tally_name(thread: str) -> str:
    return f"ballot{thread}"


def standings(room: Room, counts: Counts) -> list[tuple[Entry, int]]:
    return [(entry, counts.get("", {}).get(entry.id, 0)) for entry in room.ballot]


def buttons(ctx: EventContext) -> list[list[Button]]:
    room = ctx.room
    if len(room.ballot) < 3:
        for topic in ctx.resources.repertoire.near("", room.played, ctx.rng):
            if not _find(room, topic[:LONGEST_CHOICE]):
                room.ballot.append(Entry(kind="suggest", text=topic[:LONGEST_CHOICE]))
    row = [Button(label=f"🗳 {e.text}", kind="vote", text=e.text, builtin=True) for e in room.ballot]
    return [row[i : i + 3] for i in range(0, len(row), 3)]


def offer(ctx: EventContext) -> None:
    ctx.tell("ballot", builtin=True)
    ctx.reply.buttons += buttons(ctx)


def add(ctx: EventContext, entry: Entry) -> None:
    """A suggestion is also a vote for it."""
    room = ctx.room
    if not _find(room, entry.text) and len(room.ballot) < _SIZE:
        room.ballot.append(entry)
    if choice := _find(room, entry.text):
        _cast(ctx, choice, entry.user)
    else:
        ctx.tell("ballot_full")
        ctx.reply.refused = True
    offer(ctx)


def vote(ctx: EventContext) -> None:
    if (choice := _find(ctx.room, ctx.event.text)) is None:
        raise Refusal("gone")
    ctx.toast("voted", topic=choice.text, votes=_cast(ctx, choice, ctx.event.user))


def close(ctx: EventContext, bot_leads: bool) -> Entry | None:
    """The winner, if anyone voted. The bot as Dou passes over topics that it has nothing on."""
    room = ctx.room
    if not room.ballot:
        return None
    voted = sorted(_counted(ctx), key=lambda standing: -standing[1])
    ranked = [entry for entry, votes in voted if votes]
    room.ballot = []
    ctx.outcome.closed.append(tally_name(ctx.event.thread))
    playable = (e for e in ranked if not bot_leads or ctx.performer.has_material(e.text))
    winner = next(playable, ranked[0] if ranked else None)
    if winner and winner is not ranked[0]:
        ctx.tell("runner_up", topic=winner.text)
    return winner


def draw(ctx: EventContext) -> None:
    if ctx.room.ballot:
        ctx.tell("ballot")
        for entry, votes in sorted(_counted(ctx), key=lambda standing: -standing[1]):
            if votes:
                ctx.tell("voted", topic=entry.text, votes=votes)
        ctx.reply.buttons += buttons(ctx)


def _find(room: Room, topic: str) -> Entry | None:
    return next((entry for entry in room.ballot if entry.text == topic), None)


def _counted(ctx: EventContext) -> list[tuple[Entry, int]]:
    return standings(ctx.room, ctx.tallies.counts(tally_name(ctx.event.thread)))


def _cast(ctx: EventContext, choice: Entry, user: str) -> int:
    ctx.outcome.redraw_board = True
    _, counts = ctx.tallies.cast(Vote(tally_name(ctx.event.thread), "", user, choice.id))
    return counts[choice.id]
