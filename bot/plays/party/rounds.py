"""The course of a party: which phase follows which, and who gets the points."""

import math
from collections import Counter

from bot.chat.context import EventContext
from bot.plays.games import host, scores
from bot.plays.games.deck import deal
from bot.plays.party import cards, winners
from bot.plays.party.state import CLOCK, HOST, Entry, Party, Phase, Win
from models.text import bare, simplified
from persona.game_material import set_ups

_FEWEST_ANSWERS = 2
_LARGEST_HEAT = 8
_FINALISTS = 6
_FOR_A_WIN = 2
GRACE_SECONDS = 20


def next_round(ctx: EventContext, party: Party) -> None:
    if party.round >= party.rounds:
        return curtain(ctx, party)
    set_up = set_ups()[deal(ctx, "party", set_ups())]
    party.round, party.kind, party.set_up = party.round + 1, set_up.kind, set_up.text
    party.answers, party.entries, party.heats, party.winners = {HOST: set_up.answer}, [], [], []
    party.heat, party.final = 0, False
    return _enter(ctx, party, "answering", ctx.resources.config.games.answer_seconds)


def close_if_all_in(ctx: EventContext, party: Party) -> None:
    """Called after each move. A round that has stalled for want of answers gets its clock back."""
    if party.phase == "answering" and has_enough_answers(party):
        if not party.awaited:
            return close(ctx, party)
        if party.timed and CLOCK not in ctx.room.timers:
            ctx.set_timer(CLOCK, ctx.now + GRACE_SECONDS)
    if party.phase == "voting" and party.votes and not party.awaited:
        return close(ctx, party)
    return cards.draw_soon(ctx, party)


def has_enough_answers(party: Party) -> bool:
    return len(party.answers.keys() - {HOST}) >= _FEWEST_ANSWERS


def close(ctx: EventContext, party: Party) -> None:
    """Ends the present phase, whoever is still awaited."""
    match party.phase:
        case "lobby" | "result":
            cards.draw(ctx, party, closed=True)
            next_round(ctx, party)
        case "answering" if not has_enough_answers(party):
            cards.draw(ctx, party)
        case "answering":
            _note_missing(party)
            cards.draw(ctx, party, closed=True)
            party.entries, party.answers = _entries(ctx, party), {}
            if ctx.room.hold and not party.in_chat:
                _enter(ctx, party, "review")
            else:
                _open_voting(ctx, party)
        case "review":
            _open_voting(ctx, party)
        case "voting":
            _note_missing(party)
            _count(ctx, party)


def curtain(ctx: EventContext, party: Party) -> None:
    party.remark = host.remark(ctx, "party.curtain")
    party.answers, party.entries, party.heats, party.votes, party.winners = {}, [], [], {}, []
    _enter(ctx, party, "over")
    if party.in_chat:  # a page shows the curtain call until its host moves on
        ctx.deactivate()


def _enter(ctx: EventContext, party: Party, phase: Phase, seconds: float = 0) -> None:
    party.phase, party.moved_at = phase, ctx.now
    ctx.room.timers.pop(CLOCK, None)
    if party.timed and seconds:
        ctx.set_timer(CLOCK, ctx.now + seconds)
    cards.draw(ctx, party)


def _note_missing(party: Party) -> None:
    for user in party.awaited:
        party.players[user].missed += 1


def _entries(ctx: EventContext, party: Party) -> list[Entry]:
    same: dict[str, Entry] = {}
    for author, text in party.answers.items():
        entry = same.setdefault(bare(simplified(text)) or text, Entry(text=text, authors=[]))
        entry.authors.append(author)
    return ctx.rng.sample(list(same.values()), len(same))


def _open_voting(ctx: EventContext, party: Party) -> None:
    places = [at for at, entry in enumerate(party.entries) if entry.authors]
    count = math.ceil(len(places) / _LARGEST_HEAT)
    party.heats = [places[start::count] for start in range(count)]
    if len(places) > 1:
        _open_heat(ctx, party)
    else:
        _announce(ctx, party, places)


def _open_heat(ctx: EventContext, party: Party) -> None:
    party.votes = {}
    _enter(ctx, party, "voting", ctx.resources.config.games.vote_seconds)


def _count(ctx: EventContext, party: Party) -> None:
    counts = Counter(party.votes.values())
    for at in party.ballot:
        party.entries[at].votes = counts[at]
        party.entries[at].points += counts[at]
    if party.heat + 1 == len(party.heats) > 1 and not party.final:
        each = max(_FINALISTS // len(party.heats), 1)
        finalists = [at for heat in party.heats for at in _leaders(party, heat, each)]
        finalists = sorted(finalists, key=lambda at: -party.entries[at].votes)[:_LARGEST_HEAT]
        if len(finalists) < 2:
            return _announce(ctx, party, finalists)
        party.heats, party.final = [*party.heats, sorted(finalists)], True
    if party.heat + 1 < len(party.heats):
        party.heat += 1
        return _open_heat(ctx, party)
    return _announce(ctx, party, _leaders(party, party.ballot, 1))


def _leaders(party: Party, heat: list[int], count: int) -> list[int]:
    """The first `count` that have any votes, and those that tie with them."""
    votes = sorted((party.entries[at].votes for at in heat), reverse=True)[:count]
    return [at for at in heat if party.entries[at].votes >= max(votes[-1], 1)]


def _announce(ctx: EventContext, party: Party, won: list[int]) -> None:
    party.winners, party.votes = won, {}
    for at in won:
        party.entries[at].points += _FOR_A_WIN
    for entry in (entry for entry in party.entries if entry.points):
        for author in entry.authors:
            if author == HOST:
                party.host_points += entry.points
            else:
                party.players[author].points += entry.points
                scores.award(ctx, author, entry.points)
    best = [party.entries[at] for at in won]
    own = [entry.authors for entry in best] == [[HOST]]
    occasion = "own" if own else ("unvoted", "won", "tied")[min(len(best), 2)]
    party.remark = host.remark(ctx, f"party.{occasion}")
    for entry in best:
        asked = party.model_dump(include={"study", "round", "kind", "set_up"})
        win = Win(**asked, text=entry.text, authors=entry.authors)
        party.wins.append(win)
        for user in win.authors:
            if party.study and user != HOST and not party.players[user].declined:
                winners.keep(ctx.room, user, win)
    cards.draw_signed(ctx, party)
    _enter(ctx, party, "result", ctx.resources.config.games.result_seconds)
