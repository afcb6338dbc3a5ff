"""Chooses what the network sees of a show."""

from models.dialogue import Turn
from models.generator import LONGEST_GENERATED, Prompt
from models.gpt.layout import Span
from models.gpt.vocabulary import WINDOW, Vocabulary

_LONGEST_TURN = 90
_HOP = 4  # turns. The window moves in hops, so that between them a show's cache stays good.
_FEWEST_TURNS = 3
_PENG_TURNS = 6  # in chat, where a Peng answers the line in hand


def context(vocabulary: Vocabulary, prompt: Prompt) -> list[Span]:
    room = WINDOW - LONGEST_GENERATED[prompt.role] - 1
    room -= len(vocabulary.header(prompt.topic, prompt.everyday, prompt.role))
    chatting = prompt.everyday and prompt.role == "peng"
    spans: list[Span] = []
    then = prompt.role
    for turn in reversed(prompt.turns[-_PENG_TURNS:] if chatting else prompt.turns):
        text = vocabulary.readable(turn.text)[-_LONGEST_TURN:] or "……"
        tokens = vocabulary.turn(Turn(turn.role, text), then)
        if (room := room - len(tokens)) < 0:
            break
        spans.insert(0, Span(tokens, both_ways=turn.role != prompt.role))
        then = turn.role
    skip = (len(spans) - len(prompt.turns)) % _HOP
    if len(spans) - skip >= _FEWEST_TURNS:
        spans = spans[skip:]
    first = prompt.turns[-len(spans)].role if spans else prompt.role
    return [Span(vocabulary.header(prompt.topic, prompt.everyday, first), True), *spans]
