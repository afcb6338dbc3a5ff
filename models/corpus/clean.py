"""Makes scripts fit to train on: two speakers, tidy text, no duplicates, leaks or insults."""

import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from models.corpus.parse import Script
from models.dialogue import Dialogue, Turn
from models.text import bare, canonical, ngrams

MIN_TURNS = 4
_LONGEST_TURN = 150
_CLAUSE = re.compile(r"[\u3400-\u9fff]{8,}")
_TIDY = [
    (re.compile(pattern), mend)
    for pattern, mend in [
        (r"\s+|[（）*_]", ""),
        (r"[.。·•、，]{3,}|…+[.。]*|。。", "……"),
        (r"[-—─]{2,}", "——"),
        (r"(?<!\d)\.", "。"),
        (r"([！？，～])\1+", r"\1"),
        (r"^[，。：；！？、]+", ""),
    ]
]


def two_handed(script: Script) -> Dialogue | None:
    """The script as a Dou and Peng dialogue, unless a third voice has a real part."""
    voices = Counter(turn.speaker for turn in script.turns).most_common(2)
    if sum(n for _, n in voices) < 0.97 * len(script.turns):
        return None
    speeches = [turn for turn in script.turns if turn.speaker in dict(voices)]
    turns = [
        Turn(role, _tidy("".join(speech.text for speech in run)))
        for role, run in groupby(speeches, key=lambda speech: speech.role)
    ]
    # Many speeches in a row by one speaker mean that the other's were lost in scraping.
    if len(turns) < max(MIN_TURNS, 0.8 * len(speeches)):
        return None
    named = re.search(r"《(.+?)》", script.title)
    topic = bare(canonical(named[1] if named else re.split(r" - ", script.title)[0]))
    return Dialogue(tuple(turns), re.sub(r"对口|相声|剧本|台词", "", topic))


def _tidy(text: str) -> str:
    text = canonical(text)
    for pattern, mend in _TIDY:
        text = pattern.sub(mend, text)
    return text


def _clauses(texts: Iterable[str]) -> set[str]:
    return {clause for text in texts for clause in _CLAUSE.findall(canonical(text))}


def without_leaks(dialogues: Iterable[Dialogue], test_lines: Iterable[str]) -> list[Dialogue]:
    """Drop whatever shares two clauses of eight or more characters with the test set."""
    test = _clauses(test_lines)
    return [d for d in dialogues if len(_clauses(t.text for t in d.turns) & test) < 2]


def without_duplicates(dialogues: Iterable[Dialogue], overlap: float = 0.3) -> list[Dialogue]:
    """Drop a dialogue when `overlap` of its character 6-grams are in one that was kept before."""
    kept: list[Dialogue] = []
    holders: defaultdict[str, list[int]] = defaultdict(list)
    for dialogue in dialogues:
        grams = set(ngrams(bare("".join(turn.text for turn in dialogue.turns)), 6))
        shared = Counter(i for gram in grams for i in holders.get(gram, ()))
        if max(shared.values(), default=0) < overlap * len(grams):
            for gram in grams:
                holders[gram].append(len(kept))
            kept.append(dialogue)
    return kept


def clean_runs(dialogue: Dialogue, blocked: Callable[[str], bool]) -> Iterator[Dialogue]:
    """The stretches between lines that are insults, empty or too long to be chat."""

    def fit(turn: Turn) -> bool:
        return 0 < len(turn.text) <= _LONGEST_TURN and not blocked(turn.text)

    for good, run in groupby(dialogue.turns, key=fit):
        turns = tuple(run)
        if good and len(turns) >= min(MIN_TURNS, max(len(dialogue.turns), 2)):
            yield replace(dialogue, turns=turns)


def held_out(dialogue: Dialogue) -> bool:
    """About one dialogue in forty, by its opening, so the split holds as the corpus grows."""
    return zlib.crc32("".join(turn.text for turn in dialogue.turns[:3]).encode()) % 40 == 0
