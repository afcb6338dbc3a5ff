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
_PLAIN_EMPHASIS = 0.2  # a character with less makes a phrase worse
_PERSON = str.maketrans("我", "您")


def key_word(analysis: Analysis) -> tuple[str, float]:
    """The run of whole words that a reply is likeliest to pick up, and how likely; or nothing."""
    cuts = [0, *accumulate(map(len, words(analysis.text)))]
    spans = [
        slice(start, end)
        for start, end in combinations(cuts, 2)
        if _PHRASE.fullmatch(analysis.text, start, end)
        and not {analysis.text[start], analysis.text[end - 1]} & FUNCTION_WORDS
    ]
    if not spans:
        return "", 0
    best = max(spans, key=lambda span: (analysis.emphasis[span] - _PLAIN_EMPHASIS).sum())
    return analysis.text[best], float(analysis.emphasis[best].mean())


def echoes(turn: TurnContext) -> list[Candidate]:
    """Only of a statement, and never twice running."""
    turns = turn.prompt.turns
    just_did = len(turns) > 2 and bare(turns[-2].text) in bare(simplified(turns[-3].text))
    if not turns or just_did or turn.heard.chance(*STATEMENTS) < 0.7:
        return []
    word, emphasis = key_word(turn.analysis)
    forms = ["{}？", "合着是{}啊！"] if turn.move == "punch" else ["{}？"]
    signals = {"echo": 1, "emphasis": emphasis}
    texts = [form.format(word.translate(_PERSON)) for form in forms if word]
    return [Candidate(text, "echo", {**signals}, improvised=True) for text in texts]
