"""A study: the arms that shows are assigned to, and the scales that they are rated on."""

from random import Random
from typing import Annotated

from pydantic import Field

from bot.config import Sampling, Section

SCALES = {"quality": 5, "humour": 5, "coherent": 1, "risky": 1}
"""The four scales of the C3 paper, each from 0 to this."""


class Arm(Section):
    """Whichever of these is left out is as in config.yaml."""

    generator: str | None = None
    persona: str | None = None
    sampling: Sampling | None = None
    plan: bool | None = None


class Study(Section):
    name: Annotated[str, Field(min_length=1)]
    seed: int = 0
    arms: Annotated[dict[str, Arm], Field(min_length=1)]

    def assign(self, room: str, number: int) -> str:
        """The arm of a room's `number`th show. Each run of as many shows as arms has them all."""
        block, place = divmod(number, len(self.arms))
        order = Random(f"{self.seed}/{room}/{block}").sample(sorted(self.arms), len(self.arms))
        return order[place]
