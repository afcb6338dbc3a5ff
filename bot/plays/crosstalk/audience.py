"""What the audience can do: cheers, boos, votes and heckles."""

from bot.chat.context import EventContext, Refusal
from bot.chat.replies import Button
from bot.chat.room import Room, Show

LONGEST_HECKLE = 40
_BALLOT_SIZE = 8
LONGEST_CHOICE = 14  # characters, so that three buttons fit in a row


def applause_buttons(show: Show) -> list[Button]:
    if not show.lines:
        return []
    line = f"{show.id}.{show.lines[-1].number}"
    return [
        Button(label="好！", kind="cheer", text=line, builtin=True),
        Button(label="噫～", kind="boo", text=line, builtin=True),
    ]


def react(ctx: EventContext) -> None:
    show, event = ctx.room.show, ctx.event
    lines = reversed(show.lines) if show else ()
    line = next((ln for ln in lines if show and f"{show.id}.{ln.number}" == event.text), None)
    if line is None:
        raise Refusal("gone")
    if event.user in line.cheers + line.boos:
        raise Refusal("already_reacted")
    if event.kind == "cheer":
        line.cheers += (event.user,)
    else:
        line.boos += (event.user,)
    ctx.toast("cheered", cheers=len(line.cheers), boos=len(line.boos))


def heckle(ctx: EventContext) -> None:
    show = ctx.show
    if show.heckle:
        raise Refusal("heckle_waiting")
    show.heckle = ctx.event.text
    if ctx.event.group and show.lines and show.lines[-1].aside:
        ctx.toast("heckle_noted")  # a performer speaks between two answers to heckles
    else:
        answer_heckle(ctx)


def answer_heckle(ctx: EventContext) -> None:
    show = ctx.show
    ctx.perform(ctx.performer.answer_heckle(show, show.bot_role, ctx.rng))
    show.heckle = ""


def ballot_buttons(ctx: EventContext) -> list[list[Button]]:
    room = ctx.room
    if len(room.ballot) < 3:
        for topic in ctx.resources.repertoire.near("", room.played, ctx.rng):
            room.ballot.setdefault(topic[:LONGEST_CHOICE], [])
    buttons = [
        Button(label=f"🗳 {topic}", kind="vote", text=topic, builtin=True) for topic in room.ballot
    ]
    return [buttons[i : i + 3] for i in range(0, len(buttons), 3)]


def ballot(ctx: EventContext) -> None:
    ctx.tell("ballot", builtin=True)
    ctx.reply.buttons += ballot_buttons(ctx)


def suggest(ctx: EventContext) -> None:
    room, topic = ctx.room, ctx.event.text
    if topic in room.ballot or len(room.ballot) < _BALLOT_SIZE:
        room.ballot.setdefault(topic, [])
        _record_vote(room, topic, ctx.event.user)
    else:
        ctx.tell("ballot_full")
    ballot(ctx)


def vote(ctx: EventContext) -> None:
    room, topic = ctx.room, ctx.event.text
    if topic not in room.ballot:
        raise Refusal("gone")
    _record_vote(room, topic, ctx.event.user)
    ctx.toast("voted", topic=topic, votes=len(room.ballot[topic]))


def winning_topic(room: Room) -> str:
    """Close the ballot. Empty if nobody voted."""
    voted = {topic: len(voters) for topic, voters in room.ballot.items() if voters}
    room.ballot = {}
    return max(voted, key=voted.__getitem__, default="")


def _record_vote(room: Room, topic: str, user: str) -> None:
    room.ballot = {t: [v for v in voters if v != user] for t, voters in room.ballot.items()}
    room.ballot[topic].append(user)
