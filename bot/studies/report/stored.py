"""Reads rated items from Redis."""

from collections import defaultdict

from bot.chat.room import Line
from bot.store.rooms import Rooms
from bot.studies.report.items import Item, Rating, Said


async def stored_items(rooms: Rooms) -> list[Item]:
    """Ratings of a show that has been withdrawn or erased are left out."""
    scores: defaultdict[str, dict[str, dict[str, int]]] = defaultdict(dict)
    async for rater, show, scale, score in rooms.ratings():
        scores[show].setdefault(rater, {})[scale] = score
    items = [
        Item(
            study=studied.show.study,
            arm=studied.show.arm,
            show=studied.show.id,
            room=studied.room,
            persona=studied.show.persona,
            topic=studied.show.topic,
            scene=studied.show.scene,
            lines=[_said(line) for line in studied.show.lines],
            ratings=[
                Rating(rater=rater, **given) for rater, given in scores[studied.show.id].items()
            ],
        )
        async for studied in rooms.studied()
    ]
    return sorted(items, key=lambda item: (item.study, item.arm, item.show))


def _said(line: Line) -> Said:
    counts = {"cheers": len(line.cheers), "boos": len(line.boos)}
    return Said.model_validate(line.model_dump() | counts)
