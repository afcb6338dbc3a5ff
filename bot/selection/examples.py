"""The written exchanges nearest to the partner's line, to show a large model the craft."""

import numpy as np

from bot.selection.turn import TurnContext
from models.generator import Exchange
from models.gpt.heads import VECTOR
from models.gpt.replies import Kind
from models.text import simplified

_SHOWN, _LOOKED_AT = 3, 12
_SHORTEST = 5  # characters. A shorter reply shows nothing.
_NO_MEANING = np.zeros(VECTOR.stop - VECTOR.start, np.float32)


def examples(turn: TurnContext) -> tuple[Exchange, ...]:
    """Under load they are found by wording alone, which needs no pass through the network."""
    prompt = turn.prompt
    if not prompt.turns:
        return ()
    kind: Kind = "retort" if prompt.move == "retort" else prompt.role
    query = _NO_MEANING if turn.busy else turn.analysis.query
    matches = turn.network.replies.nearest(kind, query, simplified(prompt.last_line), _LOOKED_AT)
    replies = (match.reply for match in matches if len(match.reply.text) >= _SHORTEST)
    return tuple({reply.answered: reply.text for reply in replies}.items())[:_SHOWN]
