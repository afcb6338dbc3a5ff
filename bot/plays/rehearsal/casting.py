"""Who plays which part. In a group each person takes one, and the bot plays the rest."""

from bot.chat.context import Refusal
from bot.chat.replies import Button
from bot.plays.rehearsal import flow
from bot.plays.rehearsal.session import Session
from bot.plays.rehearsal.state import Player


def offer_parts(session: Session) -> None:
    session.ctx.tell("which_part")
    session.ctx.reply.offer(*_part_buttons(session))


def take_named(session: Session, name: str) -> None:
    """Without a name, or with one that the script lacks, the parts are offered."""
    if name and (part := session.script.part_named(name)) is not None:
        return take(session, part)
    if name:
        session.ctx.tell("no_such_part")
    offer_parts(session)


def swap(session: Session) -> None:
    """`/swap 乙` takes that part. In a script for two, `/swap` alone takes the other."""
    player, name = session.state.player(session.event.user), session.event.text
    if player and not name and len(session.script.parts) == 2:
        for each in session.state.players:
            each.part = 1 - each.part
        flow.begin(session)
    else:
        take_named(session, name)


def choose(session: Session) -> None:
    part = session.event.text.partition(" ")[2]
    if part.isdecimal() and int(part) < len(session.script.parts):
        take(session, int(part))
    else:
        offer_parts(session)


def take(session: Session, part: int) -> None:
    """Someone who joins others comes in at their next line. Alone, they start from the top."""
    ctx, event, state = session.ctx, session.event, session.state
    if not session.active:
        session.require_control()
    others = [player for player in state.players if session.running and player.user != event.user]
    if any(player.part == part for player in others):
        raise Refusal("part_taken")
    name = event.name if event.group else ""
    state.moved_at = event.at
    state.players = [*others, Player(user=event.user, name=name, part=part)]
    lead = ctx.phrase("plays", who=name) if event.group else ctx.phrase("you_play")
    session.quote(lead, session.script.parts[part])
    if others:
        return flow.carry_on(session)
    ctx.tell("how_in_group" if event.group else "how", builtin=True)
    flow.begin(session)
    if event.group and session.running:
        session.ctx.reply.offer(*_part_buttons(session, but=part))


def leave(session: Session) -> None:
    """The bot takes the part over."""
    state = session.state
    if not (player := state.player(session.event.user)):
        return
    state.players.remove(player)
    if not session.running:
        return
    session.quote(session.ctx.phrase("left"), session.script.parts[player.part])
    if state.players:
        flow.carry_on(session)
    else:
        state.stage = "casting"
        offer_parts(session)


def _part_buttons(session: Session, but: int | None = None) -> list[Button]:
    script = session.script
    return [
        Button(label=name, kind="rehearse_part", text=f"{script.id} {part}")
        for part, name in enumerate(script.parts)
        if part != but
    ]
