"""What people do at a party."""

import re

from bot.chat.context import EventContext, Refusal
from bot.chat.replies import Attachment, Notice
from bot.chat.transcript import MARKS
from bot.plays.games import host, scores
from bot.plays.party import cards, rounds, winners
from bot.plays.party.state import (
    CLOCK,
    FEWEST_PLAYERS,
    LONGEST_ANSWER,
    MOST_PLAYERS,
    NAME,
    Party,
    Player,
)
from models.labels import Label
from models.text import canonical, inert

_ROUNDS, _MOST_ROUNDS = 5, 30
_OPTIONS = re.compile(r"(?:(\d{1,3})轮?|(不限时|不计时|untimed)|\s|，)*")
_LATE_SECONDS = 5
_ANYONE_MAY_STEER = 120  # seconds after the last move
_AN_EVENING = 4 * 3600
_WINS_KEPT = 60
_TALK: tuple[Label, ...] = ("complaint", "confusion", "praise", "agreement", "greeting", "farewell")


def open_party(ctx: EventContext) -> None:
    """Opens the lobby, or else shows again a party that is on or was broken in on."""
    event, party = ctx.event, ctx.state(Party)
    if not (event.group or event.hosting):
        raise Refusal("needs_company")
    options = _OPTIONS.fullmatch(canonical(event.text).lower())
    if options is None or not 0 < (count := int(options[1] or _ROUNDS)) <= _MOST_ROUNDS:
        raise Refusal("bad_options", most=_MOST_ROUNDS)
    ctx.require_stage()
    broken_off, quiet = ctx.room.active_play != NAME, ctx.now - party.moved_at
    ctx.activate()
    reopens = party.phase == "lobby" and _may_steer(ctx, party)
    if party.running and quiet < _AN_EVENING and not reopens:
        if broken_off or quiet > _ANYONE_MAY_STEER:
            _resume(ctx, party)
        return ctx.tell("already_on")
    ctx.room.timers.pop(CLOCK, None)
    seated = party.players if reopens and quiet < _AN_EVENING else {}
    party = ctx.replace_state(
        Party(
            id=f"{ctx.rng.getrandbits(24):x}",
            phase="lobby",
            owner=event.user,
            in_chat=event.board,
            language=event.language,
            traditional=ctx.room.writes_traditional(event.language),
            study=ctx.study.name if ctx.study and not ctx.room.declined_study else "",
            timed=not options[2],
            rounds=count,
            moved_at=ctx.now,
            players=seated,
            host_name=host.card(ctx).name,
            remark=host.remark(ctx, "party.welcome"),
        )
    )
    if not event.hosting:  # a page's host may be only running the projector
        _seat(ctx, party)
    return cards.draw(ctx, party)


def _resume(ctx: EventContext, party: Party) -> None:
    party.reposts, party.moved_at = party.reposts + 1, ctx.now
    if party.timed and party.phase in ("answering", "voting", "result"):
        _grace(ctx)
    cards.draw(ctx, party)


def join(ctx: EventContext) -> None:
    party = _running(ctx)
    _seat(ctx, party)
    ctx.toast("joined", name=party.name(ctx.room, ctx.event.user))
    cards.draw_soon(ctx, party)


def leave(ctx: EventContext) -> None:
    """Their points stay on the table, and an answer brings them back."""
    party = ctx.state(Party)
    if not (party.running and (player := party.players.get(ctx.event.user))):
        return
    player.left = True
    if party.phase == "lobby":
        del party.players[ctx.event.user]
    if ctx.event.kind != "left":
        ctx.toast("left")
    rounds.close_if_all_in(ctx, party)


def is_chatter(ctx: EventContext) -> bool:
    """A plain reply in the group never replaces an answer, and an onlooker's may be only talk."""
    event, party = ctx.event, ctx.state(Party)
    if not (event.board and party.running) or event.private:
        return False
    if party.phase != "answering" or (event.kind == "say" and event.user in party.answers):
        return True
    onlooker = event.kind == "say" and event.user not in party.present
    heard = ctx.resources.listener.hear(event.text[: 2 * LONGEST_ANSWER]) if onlooker else None
    return bool(heard and heard.chance(*_TALK) >= 0.5)


def note_refusal(ctx: EventContext) -> None:
    """The safety policy's own answer does not say that another is wanted."""
    if (
        (ctx.outcome.blocked or ctx.reply.urgent)
        and ctx.event.user not in ctx.state(Party).answers
        and ctx.state(Party).phase == "answering"
    ):
        ctx.tell("not_kept")


def answer(ctx: EventContext) -> None:
    event, party = ctx.event, ctx.state(Party)
    if event.kind == "say" and not party.running:
        ctx.deactivate()
        return ctx.hand_over(ctx.commands.plays[0], "say", event.text)
    if is_chatter(ctx):
        return None
    _seat(ctx, _running(ctx))
    if party.phase != "answering":
        raise Refusal(f"not_now_{party.phase}")
    if text := inert(event.text).rstrip("。"):
        party.answers[event.user], party.moved_at = text, ctx.now
    if event.private:
        ctx.tell(f"round_{party.kind}", round=party.round, rounds=party.rounds)
        ctx.reply.notices.append(Notice(text=f"{MARKS['dou']}：{party.set_up}"))
        ctx.cue("received" if text else "type_here", text=text)
    return rounds.close_if_all_in(ctx, party)


def vote(ctx: EventContext) -> None:
    """Anyone in the room may, player or not."""
    party, user = _running(ctx), ctx.event.user
    choices = {f"{party.step} {at}": (n, at) for n, at in enumerate(party.ballot, 1)}
    if ctx.event.text not in choices:
        raise Refusal("vote_closed")
    number, at = choices[ctx.event.text]
    if user in party.entries[at].authors:
        raise Refusal("own_answer")
    party.votes[user], party.moved_at = at, ctx.now
    if player := party.players.get(user):
        player.missed = 0
    ctx.toast("vote_cast", number=number)
    rounds.close_if_all_in(ctx, party)


def move_on(ctx: EventContext) -> None:
    party = _steered(ctx, _running(ctx), ctx.event.text)
    if party.phase == "lobby" and len(party.present) < FEWEST_PLAYERS:
        raise Refusal("too_few", count=FEWEST_PLAYERS)
    if party.phase == "answering" and not rounds.has_enough_answers(party):
        raise Refusal("too_few_answers")
    rounds.close(ctx, party)


def more(ctx: EventContext) -> None:
    """After the curtain call, with the same scores."""
    party = ctx.state(Party)
    if party.phase != "over" or ctx.event.text != party.step:
        raise Refusal("gone")
    ctx.require_stage()
    ctx.activate()
    party.rounds, party.owner = party.round + _ROUNDS, ctx.event.user
    party.wins = party.wins[-_WINS_KEPT:]
    rounds.next_round(ctx, party)


def end(ctx: EventContext) -> None:
    party = ctx.state(Party)
    if party.running and _steered(ctx, party, party.step).round:
        return rounds.curtain(ctx, party)
    if party.phase == "lobby":
        cards.draw(ctx, party, closed=True)
        ctx.replace_state(Party())
        ctx.tell("called_off")
    return ctx.deactivate()


def remove(ctx: EventContext) -> None:
    """The page's host takes an answer off the ballot."""
    ctx.require_admin()
    party = _running(ctx)
    entries = {f"{party.step} {at}": at for at in range(len(party.entries))}
    if ctx.event.text not in entries or party.phase == "result":
        raise Refusal("gone")
    party.withdraw(entries[ctx.event.text])
    if party.phase == "voting" and not party.ballot:
        rounds.close(ctx, party)


def send_wins(ctx: EventContext) -> None:
    party = ctx.state(Party)
    if ctx.event.button and ctx.event.text != party.id:
        raise Refusal("gone")
    if not (text := winners.exchanges(party.wins)):
        raise Refusal("no_wins")
    ctx.reply.attachments.append(Attachment(name="接包袱.txt", content=text.encode()))


def time_is_up(ctx: EventContext) -> None:
    """After an outage, what people sent meanwhile is still on its way."""
    if ctx.room.active_play != NAME:
        return
    if ctx.now - ctx.event.at > _LATE_SECONDS:
        _grace(ctx)
    else:
        rounds.close(ctx, ctx.state(Party))


def message_was_late(ctx: EventContext) -> None:
    if CLOCK in ctx.room.timers:
        _grace(ctx)


def redraw(ctx: EventContext) -> None:
    if ctx.room.active_play == NAME and (party := ctx.state(Party)).running:
        cards.draw(ctx, party)


def _grace(ctx: EventContext) -> None:
    seconds = min(rounds.GRACE_SECONDS, ctx.resources.config.games.vote_seconds)
    timer = ctx.room.timers.get(CLOCK)
    ctx.set_timer(CLOCK, max(timer.at if timer else 0, ctx.now + seconds))


def _running(ctx: EventContext) -> Party:
    party = ctx.state(Party)
    if not party.running or ctx.room.active_play != NAME:
        raise Refusal("gone" if ctx.event.button else "no_game")
    return party


def _seat(ctx: EventContext, party: Party) -> None:
    user = ctx.event.user
    if user not in party.present and len(party.present) >= MOST_PLAYERS:
        raise Refusal("full", count=MOST_PLAYERS)
    scores.member(ctx)
    player = party.players.setdefault(user, Player())
    player.left, player.missed, player.declined = False, 0, ctx.event.declined


def _may_steer(ctx: EventContext, party: Party) -> bool:
    event, owner = ctx.event, party.players.get(party.owner)
    if event.admin or event.hosting or event.user == party.owner:
        return True
    abandoned = not (owner and owner.awaited) and event.user in party.present
    return party.in_chat and (abandoned or ctx.now - party.moved_at > _ANYONE_MAY_STEER)


def _steered(ctx: EventContext, party: Party, step: str) -> Party:
    if step != party.step:
        raise Refusal("gone")
    if not _may_steer(ctx, party):
        raise Refusal("owner_only")
    return party
