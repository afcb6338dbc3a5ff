"""The plan: a routine on the topic, or an outline of short everyday bits."""

import zlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from random import Random

from bot.chat.show import Plan
from bot.safety.repetition import likeness
from models.dialogue import Dialogue, Turn
from models.search import Index
from models.text import bare, simplified
from persona.routine import Beat, Routine

_BITS = 3
_BITS_REMEMBERED = 300
_BIT = "bit:"


def _text(bit: Dialogue) -> str:
    return "".join(turn.text for turn in bit.turns)


def _bit_name(bit: Dialogue) -> str:
    return f"{_BIT}{zlib.crc32(_text(bit).encode()):x}"


def _fit(topic: str, tags: Sequence[str]) -> int:
    """3 for the main tag, 2 for another, 1 when one holds the other, else 0."""
    if topic in tags:
        return 3 if topic == tags[0] else 2
    return int(any(len(tag) > 1 and (tag in topic or topic in tag) for tag in tags))


class Repertoire:
    def __init__(self, routines: Mapping[str, Routine], everyday: Sequence[Dialogue]) -> None:
        self.routines = routines
        self._bits = [d for d in everyday if not d.guest and d.topic and len(d.turns) <= 10]

    def choose(self, topic: str, played: list[str], rng: Random) -> tuple[str, Plan] | None:
        """A topic and its plan, noted in `played`; None when there is nothing fresh on `topic`."""
        if all(name in played for name in self.routines):
            played[:] = [name for name in played[:-1] if name.startswith(_BIT)] + played[-1:]
        wanted = bare(simplified(topic))
        fits = {
            name: _fit(wanted, [bare(tag) for tag in (*routine.topics, routine.title)])
            if topic
            else 1
            for name, routine in self.routines.items()
            if name not in played
        }
        best = max(fits.values(), default=0) if wanted or not topic else 0
        if best:
            played.append(name := rng.choice([name for name, fit in fits.items() if fit == best]))
            return topic or self.routines[name].topics[0], self._plan(self.routines[name])
        if bits := self.bits(wanted, played, rng):
            played += map(_bit_name, bits)
            for stale in [name for name in played if name.startswith(_BIT)][:-_BITS_REMEMBERED]:
                played.remove(stale)
            return topic, Plan(source="everyday", beats=self._outline(bits))
        return None

    def recognise(self, line: str) -> tuple[Plan, int] | None:
        """The routine and beat that a line delivered, for callers that keep only the text."""
        for routine in self.routines.values():
            for i, beat in enumerate(routine.beats):
                if line.endswith(beat.say):
                    return self._plan(routine), i
        return None

    def near(self, topic: str, played: Sequence[str], rng: Random, count: int = 3) -> list[str]:
        """Topics of unplayed routines, the closest to `topic` first."""
        names = list(self.routines)
        close = [names[i] for i, _ in self._routine_index.nearest(simplified(topic), 8)]
        ordered = sorted([*close, *rng.sample(names, len(names))], key=lambda name: name in played)
        return list(dict.fromkeys(self.routines[name].topics[0] for name in ordered))[:count]

    def sample(self, topic: str) -> Routine | None:
        """The nearest routine on another topic, for a model to learn from but not to copy."""
        routines, wanted = list(self.routines.values()), bare(simplified(topic))
        close = [routines[i] for i, _ in self._routine_index.nearest(wanted, 8)]
        others = (r for r in [*close, *routines] if not _fit(wanted, [*map(bare, r.topics)]))
        return next(others, None)

    def bits(self, topic: str, played: Sequence[str], rng: Random) -> list[Dialogue]:
        """A few unplayed bits that differ from each other: on `topic`, and then akin to it."""
        on_topic = [
            (fit, i) for tag, at in self._tagged.items() if (fit := _fit(topic, [tag])) for i in at
        ]
        if len(topic) > 1:
            on_topic += [(1, i) for i, bit in enumerate(self._bits) if topic in bit.turns[0].text]
        rng.shuffle(on_topic)
        order = [i for _, i in sorted(on_topic, key=lambda hit: -hit[0])] if topic else []
        order = [i for i in order if _bit_name(self._bits[i]) not in played]
        if not order:
            return []
        akin = self._bit_index.nearest(topic + _text(self._bits[order[0]]), 20)
        chosen: list[Dialogue] = []
        for bit in (self._bits[i] for i in dict.fromkeys([*order, *(i for i, _ in akin)])):
            differs = all(likeness(_text(bit), _text(earlier)) < 0.15 for earlier in chosen)
            if differs and _bit_name(bit) not in played:
                chosen.append(bit)
            if len(chosen) == _BITS:
                break
        return chosen

    @staticmethod
    def _plan(routine: Routine) -> Plan:
        return Plan(source="routine", beats=routine.beats, asides=routine.side_questions)

    @staticmethod
    def _outline(bits: Sequence[Dialogue]) -> tuple[Beat, ...]:
        beats: list[Beat] = []
        for bit in bits:
            replies = [*bit.turns[1::2], Turn("peng", "")]
            for i, (dou, peng) in enumerate(zip(bit.turns[::2], replies, strict=False)):
                beats.append(Beat(part="body" if i else "bridge", say=dou.text, expects=peng.text))
        return tuple(beats)

    @cached_property
    def _tagged(self) -> dict[str, list[int]]:
        tagged = defaultdict(list)
        for i, bit in enumerate(self._bits):
            tagged[bare(bit.topic)].append(i)
        return tagged

    @cached_property
    def _bit_index(self) -> Index:
        return Index([bit.topic + _text(bit) for bit in self._bits])

    @cached_property
    def _routine_index(self) -> Index:
        routines = self.routines.values()
        return Index(["，".join([*r.topics, *(beat.say for beat in r.beats)]) for r in routines])
