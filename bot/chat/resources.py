"""Builds performers from the settings, sharing whatever is costly to load."""

from functools import cached_property

from bot.config import Config, Sampling
from bot.plays.crosstalk.performer import Performer
from bot.plays.crosstalk.plan import Repertoire
from bot.safety.guard import Guard
from bot.selection.draft import Drafter
from models.corpus.everyday import read_everyday
from models.dialogue import Dialogue
from models.errors import CrosstalkError
from models.generator import Generator
from models.loading import load_generator
from persona import EVERYDAY
from persona.card import load_cards
from persona.routine import load_routines
from persona.stock import load_stock


class Resources:
    def __init__(self, config: Config) -> None:
        self.config = config
        self.cards = load_cards(config.personas.folders)
        self.check_persona(config.personas.default, "personas.default")
        self.guard = Guard(config.insults)
        self._stock = load_stock()
        self._generators: dict[str, Generator] = {}

    def check_persona(self, name: str, where: str) -> None:
        if name not in self.cards:
            raise CrosstalkError(
                f"{where}: no persona {name}; choose from {', '.join(self.cards)}."
            )

    @cached_property
    def everyday(self) -> list[Dialogue]:
        return read_everyday(EVERYDAY)

    @cached_property
    def repertoire(self) -> Repertoire:
        return Repertoire(load_routines(self.config.personas.folders), self.everyday)

    def performer(
        self,
        generator: str | None = None,
        sampling: Sampling | None = None,
        plan: bool | None = None,
        scripted: bool = True,
    ) -> Performer:
        """As configured, but for what is given. Not `scripted`, it only says what it generates."""
        config = self.config
        name = generator or config.generator
        if name not in self._generators:
            timeout = config.generator_timeout_seconds
            self._generators[name] = load_generator(name, EVERYDAY, timeout, config.cache_megabytes)
        everyday = self.everyday if scripted else ()
        drafter = Drafter(self._generators[name], sampling or config.sampling, everyday)
        planned = scripted and (config.shows.plan if plan is None else plan)
        repertoire = self.repertoire if planned else None
        persona = config.personas.default
        return Performer(drafter, self.guard, self.cards, persona, self._stock, repertoire)
