"""Builds performers from the settings, sharing whatever is costly to load."""

import logging
from functools import cached_property

from bot.config import Config, Sampling
from bot.plays.crosstalk.bits import Bits
from bot.plays.crosstalk.performer import Performer
from bot.plays.crosstalk.repertoire import Repertoire
from bot.safety.listener import Listener
from bot.safety.repetition import repetition
from bot.selection.pipeline import Pipeline
from bot.selection.sources import Improviser
from models.errors import CrosstalkError
from models.generator import Served, as_writer
from models.gpt.model import Model
from models.loading import Models
from persona import BITS, EVERYDAY
from persona.card import Card, load_cards
from persona.reactions import load_reactions
from persona.routine import Routine
from persona.routine_files import bundled_routines, own_routines
from persona.stock import load_stock

log = logging.getLogger(__name__)


class Resources:
    def __init__(self, config: Config, models: Models | None = None) -> None:
        self.config = config
        self.cards = load_cards(config.personas.folders)
        self.check_persona(config.personas.default, "personas.default")
        self._models = models = models or Models(
            EVERYDAY,
            config.generator_timeout_seconds,
            config.cache_megabytes,
            config.generator_options,
        )
        classifier = config.insults.classifier
        insults = None if classifier == "none" else models.network(classifier)
        self.listener = Listener(config.insults, models.network(), insults)
        self._pipeline = Pipeline(self.listener)
        self._stock, self._reactions = load_stock(), load_reactions()
        self.speech = config.voice.speech()
        self.bits = Bits(BITS)
        for fault in self.blocked_beats():
            log.warning("%s", fault)

    def card(self, persona: str) -> Card:
        """The default's, if there is no such persona."""
        return self.cards.get(persona) or self.cards[self.config.personas.default]

    def check_persona(self, name: str, where: str) -> None:
        if name not in self.cards:
            raise CrosstalkError(
                f"{where}: no persona {name}; choose from {', '.join(self.cards)}."
            )

    @property
    def served(self) -> list[Served]:
        """The generators in use that wait on a server."""
        return self._models.served

    def close(self) -> None:
        for generator in self.served:
            generator.close()

    @cached_property
    def own_routines(self) -> dict[str, Routine]:
        return own_routines(self.config.personas.folders)

    @cached_property
    def repertoire(self) -> Repertoire:
        return Repertoire(bundled_routines() | self.own_routines, self._models.network())

    def blocked_beats(self) -> list[str]:
        """A sentence for each beat of the user's routines that the filters would skip."""
        return [
            f"Routine {name}, beat {at + 1}, will be skipped: {fault}."
            for name, routine in self.own_routines.items()
            for at, beat in enumerate(routine.beats)
            if (
                fault := self.listener.hear(beat.say).insult
                or repetition(beat.say, [b.say for b in routine.beats[:at]], written=True)
            )
        ]

    def performer(
        self,
        generator: str | None = None,
        sampling: Sampling | None = None,
        plan: bool | None = None,
        scripted: bool = True,
    ) -> Performer:
        """As configured, but for what is given. Not `scripted`, it only says what it generates."""
        config, bundled = self.config, self._models.network()
        model = self._models.generator(generator or config.generator)
        improviser = Improviser(
            model,
            sampling or config.sampling,
            self._reactions if scripted else None,
            stand_in=bundled if scripted and as_writer(model) else None,
        )
        planned = scripted and (config.shows.plan if plan is None else plan)
        return Performer(
            self._pipeline,
            improviser,
            model if isinstance(model, Model) and model.has_heads else bundled,
            self.cards,
            config.personas.default,
            self._stock,
            self.repertoire if planned else None,
        )
