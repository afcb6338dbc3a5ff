"""Says what a line is. The network reads it, and the lexicon backs it up against insults."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

from bot.config import Insults
from bot.safety.lexicon import Lexicon, fold, squeeze, visible
from models.labels import HARMLESS, RUDE, SENSITIVE, Label

# Chosen on the validation sets (python -m benchmarks.hearing --validation).
_INSULT = 0.5
_DOUBTFUL, _DOUBTFUL_DISTRESS = 0.3, 0.05
_SURELY_CLEAN = 0.05


class Classifier(Protocol):
    def labels(self, text: str) -> list[dict[Label, float]]:
        """The chance of each label, for each stretch of `text`."""


@dataclass(frozen=True)
class Heard:
    text: str
    chances: Mapping[Label, float]
    insult: str | None = None
    """Why the line is an insult, if it is one."""
    leans_on_slight: bool = False
    """It follows a line that ran someone down, so any nod to it may be taken as agreeing."""

    def chance(self, *labels: Label) -> float:
        return sum(self.chances.get(label, 0) for label in labels)

    @property
    def label(self) -> Label:
        """The likeliest harmless reading."""
        return max(HARMLESS, key=self.chance) if self.chances else "silence"

    @property
    def doubtful(self) -> bool:
        """Too near to something hurtful or sad to be repeated, shown or built on."""
        near = self.chance(*SENSITIVE) >= _DOUBTFUL or self.chance("distress") >= _DOUBTFUL_DISTRESS
        return near or bool(self.insult) or self.leans_on_slight


class Listener:
    def __init__(self, settings: Insults, network: Classifier, insults: Classifier | None) -> None:
        """`insults` tells insults, and is by default the same network that tells the rest."""
        self.lexicon = Lexicon(settings.words, settings.allowed)
        self._allowed = [fold(phrase) for phrase in settings.allowed]
        self._network, self._insults = network, insults
        self._chances = lru_cache(maxsize=4096)(self._read)

    def hear(self, text: str, after: str = "") -> Heard:
        """`after` is the line before, which may have begun a word that `text` ends."""
        chances = self._chances(text)
        rude = sum(chances.get(label, 0) for label in RUDE)
        trusted = self._insults is not None and rude < _SURELY_CLEAN
        insult = self.lexicon.reason(text, whole_words=trusted) or self.completes(after, text)
        learned = f"classifier: {rude:.2f}" if rude >= _INSULT else None
        return Heard(text, chances, insult or learned)

    def _read(self, text: str) -> dict[Label, float]:
        text = judged = visible(text)
        for phrase in self._allowed:
            judged = fold(judged).replace(phrase, "") if phrase in fold(judged) else judged
        chances = _worst(self._network, text)
        if self._insults is not self._network or judged != text:
            other = _worst(self._insults, judged) if self._insults else {}
            chances |= {label: other.get(label, 0) for label in RUDE}
        return chances

    def completes(self, before: str, text: str) -> str | None:
        """The insult, if any, that begins at the end of `before` and ends in `text`."""
        tail, head = squeeze(fold(before))[-4:], squeeze(fold(text))[:4]
        if not tail or self.lexicon.word(tail) or self.lexicon.word(head):
            return None
        return self.lexicon.word(tail + head)


def _worst(classifier: Classifier, text: str) -> dict[Label, float]:
    """A long text is each thing as much as any stretch of it is."""
    chances: dict[Label, float] = {}
    for stretch in classifier.labels(text):
        chances |= {label: max(p, chances.get(label, 0)) for label, p in stretch.items()}
    return chances
