"""Chooses what the model sees of a show that has outgrown its window."""

from models.dialogue import Turn
from models.generator import LONGEST_LINE, Prompt
from models.gpt.vocabulary import WINDOW, Token, Vocabulary

_LONGEST_TURN = 90
_HOP = 8  # turns. The window moves in hops, so that between them a show's cache stays good.
_FEWEST_TURNS = 4


def context(vocabulary: Vocabulary, prompt: Prompt) -> list[Token]:
    room = WINDOW - LONGEST_LINE[prompt.role] - 1
    room -= len(vocabulary.header(prompt.topic, prompt.everyday, prompt.role))
    encoded: list[list[Token]] = []
    then = prompt.role
    for turn in reversed(prompt.turns):
        text = vocabulary.readable(turn.text)[-_LONGEST_TURN:] or "……"
        tokens = vocabulary.turn(Turn(turn.role, text), then)
        if (room := room - len(tokens)) < 0:
            break
        encoded.insert(0, tokens)
        then = turn.role
    skip = (len(encoded) - len(prompt.turns)) % _HOP
    if len(encoded) - skip >= _FEWEST_TURNS:
        encoded = encoded[skip:]
    first = prompt.turns[-len(encoded)].role if encoded else prompt.role
    header = vocabulary.header(prompt.topic, prompt.everyday, first)
    return header + [token for tokens in encoded for token in tokens]
