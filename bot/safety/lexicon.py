"""The first layer against insults: listed words and patterns, however they are disguised."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, product
from pathlib import Path

import yaml
from ahocorasick_rs import AhoCorasick

from models.text import HAN, simplified
from models.words import words

_BLANKS = "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0"
_CHOICE = re.compile(r"(\[[^\]]+\]|.)(\??)")
_CLAUSE_END = re.compile(r"[,.!?;:。…~\n]+")
_ABOUT_SELF = re.compile(r"我[^你您他她]*")


def visible(text: str) -> str:
    hidden = ("Cf", "Mn", "Cs")
    return "".join(c for c in text if c not in _BLANKS and unicodedata.category(c) not in hidden)


def fold(text: str) -> str:
    """One spelling: narrow, lower-case, simplified, and with nothing invisible."""
    return simplified(visible(unicodedata.normalize("NFKC", text).casefold()))


def squeeze(folded: str) -> str:
    """Without filler: spaces, punctuation, digits and emoji."""
    return "".join(filter(str.isalpha, folded))


def _spellings(entries: str) -> Iterator[str]:
    for entry in entries.split():
        slots = [[*slot.strip("[]"), *[""] * len(maybe)] for slot, maybe in _CHOICE.findall(entry)]
        yield from map("".join, product(*slots))


class Lexicon:
    def __init__(self, extra: Sequence[str] = (), allowed: Iterable[str] = ()) -> None:
        listed = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))
        kinds = {w: kind for kind, entries in listed["words"].items() for w in _spellings(entries)}
        kinds |= dict.fromkeys(extra, "operator's word")
        self._kinds = {key: kind for word, kind in kinds.items() if (key := squeeze(fold(word)))}
        usual = (
            next(_spellings(e)) for entries in listed["words"].values() for e in entries.split()
        )
        self._certain = {squeeze(fold(word)) for word in (*usual, *extra)}
        self._words = AhoCorasick(list(self._kinds))
        phrases = (squeeze(fold(p)) for p in (*_spellings(listed["allowed"]), *allowed))
        self._allowed = AhoCorasick(list(filter(None, phrases)))
        self._mild = re.compile("|".join(listed["mild"].split()))
        self._patterns = {
            kind: re.compile("|".join(patterns).replace("{you}", listed["you"]))
            for kind, patterns in listed["patterns"].items()
        }

    def reason(self, text: str, whole_words: bool = False) -> str | None:
        """The kind of insult in `text` and the words that make it one, if there is one.

        With `whole_words`, a variant spelling that is also ordinary words in a row, within a longer
        line, does not count: 炖只鸡吧. A word's usual spelling always does.
        """
        folded = fold(text)
        clauses = re.split(f"({_CLAUSE_END.pattern})", folded)
        folded = "".join(self._without_self_mockery(clause) for clause in clauses)
        return self.word(folded, whole_words) or self._pattern(folded)

    def word(self, folded: str, whole_words: bool = False) -> str | None:
        letters = [i for i, char in enumerate(folded) if char.isalpha()]
        han = [i for i in letters if HAN.match(folded[i])]
        # Latin letters can be part of an insult (傻b) or filler within one (混x蛋).
        for kept in [letters] if len(han) == len(letters) else [letters, han]:
            view = "".join(folded[i] for i in kept)
            for _, start, end in self._words.find_matches_as_indexes(view, overlapping=True):
                word, span = view[start:end], (kept[start], kept[end - 1] + 1)
                innocent = whole_words and word not in self._certain and word != view
                if _straddles(folded, *span) or (innocent and _several_words(folded, *span)):
                    continue
                if not self._excused(view, start, end):
                    return f"{self._kinds[word]}: {word}"
        return None

    def _without_self_mockery(self, clause: str) -> str:
        return self._mild.sub("这样", clause) if _ABOUT_SELF.fullmatch(clause) else clause

    def _pattern(self, folded: str) -> str | None:
        for clause in map(squeeze, _CLAUSE_END.split(folded)):
            for kind, pattern in self._patterns.items():
                if (match := pattern.search(clause)) and not self._excused(clause, *match.span()):
                    return f"{kind}: {match[0]}"
        return None

    def _excused(self, view: str, start: int, end: int) -> bool:
        spans = self._allowed.find_matches_as_indexes(view, overlapping=True)
        return any(left <= start and end <= right for _, left, right in spans)


def _straddles(text: str, start: int, end: int) -> bool:
    """Whether a match takes only part of a neighbouring word: 港[口交]接, or the sb in usb."""
    for edge in (start, end):
        pair = text[max(edge - 1, 0) : edge + 1]
        if len(pair) == 2 and pair.isascii() and pair.isalpha():
            return True
    if re.search(r"[,，。;!?][比笔币批]", text[start:end]):  # 我真傻，比他还傻
        return True
    cuts = [0, *accumulate(map(len, words(text)))]
    chinese_edges = [
        e for e, char in ((start, text[start]), (end, text[end - 1])) if HAN.match(char)
    ]
    return any(start < cut < end for cut in cuts) and any(e not in cuts for e in chinese_edges)


def _several_words(text: str, start: int, end: int) -> bool:
    """Whether a match is plain Chinese, with no filler, that falls into more than one word."""
    cuts = accumulate(map(len, words(text)))
    return all(map(HAN.match, text[start:end])) and any(start < cut < end for cut in cuts)
