"""The routines, found by topic, by meaning, or by one of their lines."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from random import Random

from bot.safety.repetition import likeness
from bot.selection.phrases import Phrases
from models.gpt.model import Model
from models.search import Index, highest
from models.text import bare, simplified
from persona.routine import Routine, RoutineForm

# Chosen on the validation topics (python -m benchmarks.topics).
_WORDING_SHARE, FITS = 0.5, 0.63
_NEAR = 8
_SHORTEST_QUOTE, _QUOTED = 8, 0.6


class Repertoire:
    def __init__(self, routines: Mapping[str, Routine], network: Model) -> None:
        self.routines, self._names, self._network = routines, list(routines), network

    def choose(
        self,
        topic: str,
        played: Sequence[str],
        rng: Random,
        persona: str = "",
        form: RoutineForm | None = None,
    ) -> str | None:
        """The name of a routine on `topic`, or of any. One that is unheard comes first, then one
        that suits the persona, then one in `form`."""
        heard = set(played)

        def rank(name: str) -> tuple[bool, ...]:
            routine = self.routines[name]
            in_form = routine.form == form if form else routine.form not in ("solo", "trio")
            return name in heard, not routine.suits(persona), not in_form

        names = self.on(topic) if topic else rng.sample(self._names, len(self._names))
        return min(names, key=rank, default=None)

    def on(self, topic: str) -> list[str]:
        """The routines that list the topic, or else the one that is nearest, if it fits."""
        return self.listing(topic) or [name for name, fit in self.nearest(topic)[:1] if fit >= FITS]

    def listing(self, topic: str) -> list[str]:
        """Those whose main topic it is come first."""
        wanted = _plain(topic)
        names = self._by_topic.get(wanted, [])
        return sorted(names, key=lambda name: _plain(self.routines[name].topics[0]) != wanted)

    def nearest(self, topic: str) -> list[tuple[str, float]]:
        if not bare(topic):
            return []
        meaning, wording = self._topics.meaning(topic), self._topics.wording(topic)
        fits = (1 - _WORDING_SHARE) * meaning + _WORDING_SHARE * wording
        return [(self._names[at], float(fits[at])) for at in highest(fits, _NEAR)]

    def near(self, topic: str, played: Sequence[str], rng: Random, count: int = 3) -> list[str]:
        """Topics of unheard routines, the closest to `topic` first."""
        names = [name for name, _ in self.nearest(topic)]
        names += rng.sample(self._names, len(self._names))
        names.sort(key=set(played).__contains__)
        return list(dict.fromkeys(self.routines[name].topics[0] for name in names))[:count]

    def note_heard(self, name: str, played: list[str]) -> None:
        """Once all have been heard, they count as new again."""
        if name not in played:
            played.append(name)
        if self.routines.keys() <= set(played):
            played[:] = [name]

    def quoted(self, line: str) -> tuple[str, int] | None:
        """The routine and beat that a line delivers, or nearly does."""
        if len(bare(line)) < _SHORTEST_QUOTE:
            return None
        line = simplified(line)
        for found, _ in self._beat_index.nearest(line, 3):
            name, at, wording = self._wordings[found]
            if line.endswith(wording) or likeness(line, wording) >= _QUOTED:
                return name, at
        return None

    def sample(self, topic: str) -> Routine | None:
        """A routine with lines near to the topic but on another, for a model to learn from."""
        wanted = _plain(topic)
        close = [self._wordings[at][0] for at, _ in self._beat_index.nearest(wanted, _NEAR)]
        for routine in (self.routines[name] for name in [*close, *self._names]):
            same = any(tag in wanted or wanted in tag for tag in map(_plain, routine.topics))
            if routine.form == "story" and not (wanted and same):
                return routine
        return None

    @cached_property
    def _by_topic(self) -> dict[str, list[str]]:
        names: dict[str, list[str]] = {}
        for name, routine in self.routines.items():
            for topic in {*map(_plain, (*routine.topics, routine.title))} - {""}:
                names.setdefault(topic, []).append(name)
        return names

    @cached_property
    def _topics(self) -> Phrases:
        return Phrases(self._network, [r.topics for r in self.routines.values()], "topics")

    @cached_property
    def _wordings(self) -> list[tuple[str, int, str]]:
        return [
            (name, at, wording)
            for name, routine in self.routines.items()
            for at, beat in enumerate(routine.beats)
            for wording in beat.wordings
        ]

    @cached_property
    def _beat_index(self) -> Index:
        return Index([wording for *_, wording in self._wordings])


def _plain(topic: str) -> str:
    return bare(simplified(topic))
