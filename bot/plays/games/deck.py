"""Deals material in a shuffled order, with none twice until all has been dealt.

The order is that of salted digests, and a room keeps only the salt and the last digest. So a deck
costs a few bytes, and holds its place when material is added or removed.
"""

import hashlib
from collections.abc import Collection
from datetime import date, datetime

from bot.chat.context import EventContext


def deal(ctx: EventContext, deck: str, cards: Collection[str]) -> str:
    salt, _, last = ctx.room.decks.get(deck, "").partition(":")
    order = _shuffled(cards, salt)
    if not salt or last >= max(order):
        latest = order.get(last)
        salt, last = f"{ctx.rng.getrandbits(24):x}", ""
        order = _shuffled(cards, salt)
        while len(order) > 1 and order[min(order)] == latest:
            order = _shuffled(cards, salt := salt + "0")
    digest = min(digest for digest in order if digest > last)
    ctx.room.decks[deck] = f"{salt}:{digest}"
    return order[digest]


def of_the_day(cards: Collection[str], day: date) -> str:
    """The same in every room."""
    order = _shuffled(cards, "daily")
    return order[sorted(order)[day.toordinal() % len(order)]]


def local_time(ctx: EventContext) -> datetime:
    return datetime.fromtimestamp(ctx.now, ctx.resources.config.games.timezone)


def _shuffled(cards: Collection[str], salt: str) -> dict[str, str]:
    """By the digest that gives each its place."""
    return {hashlib.sha256(f"{salt}:{card}".encode()).hexdigest()[:12]: card for card in cards}
