"""The insult filter: the lexicon, and then the classifier."""

from bot.config import Insults
from bot.filters.lexicon import Lexicon, fold, squeeze


class Guard:
    def __init__(self, settings: Insults) -> None:
        self.lexicon = Lexicon(settings.words, settings.allowed)

    def reason(self, text: str, after: str = "", trusted: bool = False) -> str | None:
        """Why `text` is an insult, alone or as the end of a word that `after` began."""
        return self.lexicon.reason(text) or self._completes(after, text)

    def _completes(self, before: str, text: str) -> str | None:
        tail, head = squeeze(fold(before))[-4:], squeeze(fold(text))[:4]
        if not tail or self.lexicon.reason(tail) or self.lexicon.reason(head):
            return None
        return self.lexicon.word(tail + head)
