"""Who has played here, under what name, and their points and rank."""

from bisect import bisect_right
from collections.abc import Mapping
from itertools import count

from bot.chat.context import EventContext, Refusal
from bot.chat.names import safe_name
from bot.chat.replies import Notice
from bot.chat.room import Member
from bot.plays.games.deck import deal
from models.text import bare, inert, simplified
from persona.game_material import host_lines

LONGEST_NAME = 8
_RANKS = (0, 15, 50, 120, 250, 500)  # the points at which each begins
_FOR_A_ROUTINE = 3
_TABLE_ROWS = 12


def member(ctx: EventContext) -> Member:
    """The sender. One who has no name, or a rude or a taken one, is given a stage name."""
    known = ctx.room.members.get(ctx.event.user)
    name = "" if known and known.renamed else safe_name(ctx)
    if not name or _taken(ctx, name):
        name = known.name if known else _stage_name(ctx)
    found = ctx.room.members.setdefault(ctx.event.user, Member(name=name))
    found.name = name
    return found


def rename(ctx: EventContext) -> None:
    if ctx.room.hold and ctx.event.group:
        raise Refusal("names_held")
    name = inert(ctx.event.text)
    if not name or _taken(ctx, name):
        raise Refusal("name_taken")
    renamed = member(ctx)
    renamed.name, renamed.renamed = name, True
    ctx.toast("renamed", name=name)


def award(ctx: EventContext, user: str, points: int) -> None:
    earned = ctx.room.members[user].points
    earned[ctx.play.name] = earned.get(ctx.play.name, 0) + points


def standings(points: Mapping[str, int]) -> list[tuple[int, str, int]]:
    """Place, key and points, best first. Those who tie share a place."""
    ranked = sorted(points.items(), key=lambda row: -row[1])
    return [(1 + sum(p > own for p in points.values()), key, own) for key, own in ranked]


def table(ctx: EventContext, points: Mapping[str, int]) -> list[Notice]:
    """`points` is by user."""
    rows = standings(points)[:_TABLE_ROWS]
    return [Notice(text=f"{place}. {ctx.room.members[u].name} {p}") for place, u, p in rows]


def show_score(ctx: EventContext) -> None:
    """In a chat of one's own, the routines that have been heard count too."""
    room, routines = ctx.room, ctx.resources.repertoire.routines
    heard = len(routines.keys() & set(room.played))
    own = room.members.get(ctx.event.user, Member(name=safe_name(ctx) or ctx.phrase("friend")))
    total = sum(own.points.values()) + (0 if ctx.event.group else heard * _FOR_A_ROUTINE)
    rank = bisect_right(_RANKS, total)
    who = own.name if ctx.event.group else ctx.phrase("you")
    ctx.tell("rank", who=who, rank=ctx.phrase(f"rank_{rank}"), points=total)
    if rank < len(_RANKS):
        ctx.tell("next_rank", rank=ctx.phrase(f"rank_{rank + 1}"), points=_RANKS[rank] - total)
    titles = {play.name: play.title.pick(ctx.event.language) for play in ctx.commands.plays}
    if by_game := [f"{titles[game]} {n}" for game, n in own.points.items() if game in titles]:
        ctx.reply.notices.append(Notice(text=" · ".join(by_game)))
    ctx.tell("collected", heard=heard, count=len(routines))
    totals = {user: sum(m.points.values()) for user, m in room.members.items() if m.points}
    if totals and (ctx.event.group or len(room.members) > 1):
        ctx.tell("table")
        ctx.reply.notices += table(ctx, totals)


def _taken(ctx: EventContext, name: str) -> bool:
    others = (m.name for user, m in ctx.room.members.items() if user != ctx.event.user)
    hosts = (card.name for card in ctx.resources.cards.values())
    return _plain(name) in map(_plain, (*others, *hosts))


def _plain(name: str) -> str:
    return bare(simplified(name)) or name


def _stage_name(ctx: EventContext) -> str:
    name = deal(ctx, "stage names", host_lines()["stage names"])
    numbered = (f"{name}{number if number > 1 else ''}" for number in count(1))
    return next(free for free in numbered if not _taken(ctx, free))
