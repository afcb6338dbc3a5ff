"""The Peng's oldest move: to say the key word of the Dou's line back."""

import re
from itertools import accumulate, combinations

from bot.selection.candidate import Candidate
from bot.selection.turn import TurnContext
from models.gpt.model import Analysis
from models.labels import STATEMENTS
from models.text import FUNCTION_WORDS, bare, simplified
from models.words import words

_PHRASE = re.compile(r"\w{2,6}")
_CLAUSE = re.compile(r"\w+")
_LONGEST_ECHO = 9
_PLAIN_EMPHASIS = 0.2  # a character with less makes a phrase worse
_PERSON = str.maketrans("我你您", "您我我")


def key_word(analysis: Analysis) -> slice | None:
    """The run of whole words that a reply is likeliest to pick up."""
    text = analysis.text
    cuts = [0, *accumulate(map(len, words(text)))]
    spans = [
        slice(start, end)
        for start, end in combinations(cuts, 2)
        if _PHRASE.fullmatch(text, start, end) and not {text[start], text[end - 1]} & FUNCTION_WORDS
    ]
    return max(spans, key=lambda s: (analysis.emphasis[s] - _PLAIN_EMPHASIS).sum(), default=None)


def echoes(turn: TurnContext) -> list[Candidate]:
    """The word alone, or with its clause. Only of a statement, and never twice running."""
    turns = turn.prompt.turns
    just_did = len(turns) > 2 and bare(turns[-2].text) in bare(simplified(turns[-3].text))
    if not turns or just_did or turn.move == "retort" or turn.heard.chance(*STATEMENTS) < 0.85:
        return []
    if (span := key_word(turn.analysis)) is None:
        return []
    text = turn.analysis.text.translate(_PERSON)
    clause = next(c for c in _CLAUSE.finditer(text) if c.end() >= span.stop)
    phrases = [text[span], text[span.start : clause.end()], clause[0]]
    texts = [f"{phrase}？" for phrase in phrases if len(phrase) <= _LONGEST_ECHO]
    texts += [f"合着是{text[span]}啊！"] if turn.move == "punch" else []
    emphasis = float(turn.analysis.emphasis[span].mean())
    return [Candidate(text, "echo", {"emphasis": emphasis}, strict=True) for text in texts]
