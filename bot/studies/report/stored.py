"""Reads rated items from Redis."""

from collections import defaultdict

from bot.chat.show import Line
from bot.chat.tallies import Counts
from bot.plays.crosstalk import applause
from bot.store.studies import Studies
from bot.studies.report.items import Item, Rating, Said


async def stored_items(studies: Studies) -> list[Item]:
    """Ratings of a show that has been withdrawn or erased are left out."""
    scores: defaultdict[str, dict[str, dict[str, int]]] = defaultdict(dict)
    async for rater, show, scale, score in studies.ratings():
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
            lines=[_said(line, studied.applause) for line in studied.show.lines],
            ratings=[
                Rating(rater=rater, **given) for rater, given in scores[studied.show.id].items()
            ],
        )
        async for studied in studies.shows()
    ]
    return sorted(items, key=lambda item: (item.study, item.arm, item.show))


def _said(line: Line, counts: Counts) -> Said:
    return Said.model_validate(line.model_dump() | applause.of(line, counts))
