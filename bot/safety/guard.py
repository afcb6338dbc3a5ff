"""The insult filter: the lexicon, and then the classifier."""

import re
from functools import lru_cache
from pathlib import Path

from bot.config import Insults
from bot.safety.classifier import SHIPPED, THRESHOLD, Classifier
from bot.safety.lexicon import Lexicon, fold, squeeze
from models.text import HAN

_NEAR = THRESHOLD / 2
_PLAIN = re.compile(rf"(?:{HAN.pattern}|[\d，。！？ ])+")


class Guard:
    def __init__(self, settings: Insults) -> None:
        self.lexicon = Lexicon(settings.words, settings.allowed)
        self._allowed = [fold(phrase) for phrase in settings.allowed]
        folder = {"bundled": SHIPPED}.get(name := settings.classifier, Path(name).expanduser())
        classifier = None if name == "none" else Classifier(folder)
        self._probability = classifier and lru_cache(maxsize=4096)(classifier.probability)

    def reason(self, text: str, after: str = "") -> str | None:
        """Why `text` is an insult, alone or as the end of a word that `after` began."""
        return self.lexicon.reason(text) or self._completes(after, text) or self._learned(text)

    def touchy(self, text: str) -> bool:
        """Whether `text`, though it passes, is near enough to an insult not to be built on."""
        near = self._probability and self._probability(text) >= _NEAR
        return bool(near or self.lexicon.touchy.search(fold(text)))

    def quotable(self, text: str) -> bool:
        """Whether to say a user's words back."""
        return bool(_PLAIN.fullmatch(text)) and not self.touchy(text)

    def _completes(self, before: str, text: str) -> str | None:
        tail, head = squeeze(fold(before))[-4:], squeeze(fold(text))[:4]
        if not tail or self.lexicon.word(tail) or self.lexicon.word(head):
            return None
        return self.lexicon.word(tail + head)

    def _learned(self, text: str) -> str | None:
        for phrase in self._allowed:
            text = fold(text).replace(phrase, "")
        probability = self._probability(text) if self._probability else 0
        return f"classifier: {probability:.2f}" if probability >= THRESHOLD else None
