"""The written exchanges nearest to the partner's line, to show a large model the craft."""

import numpy as np

from bot.selection.turn import TurnContext
from models.generator import Exchange
from models.gpt.heads import VECTOR
from models.gpt.replies import Kind
from models.text import simplified

_SHOWN, _LOOKED_AT = 3, 10
_NO_MEANING = np.zeros(VECTOR.stop - VECTOR.start, np.float32)


def examples(turn: TurnContext) -> tuple[Exchange, ...]:
    """Under load they are found by wording alone, which needs no pass through the network."""
    prompt = turn.prompt
    if not prompt.turns:
        return ()
    kind: Kind = "retort" if prompt.move == "retort" else prompt.role
    query = _NO_MEANING if turn.busy else turn.analysis.query
    matches = turn.network.replies.nearest(kind, query, simplified(prompt.last_line), _LOOKED_AT)
    # The shortest replies are mostly plain feeds, which a model would copy.
    replies = sorted((match.reply for match in matches), key=lambda reply: -len(reply.text))
    return tuple({reply.answered: reply.text for reply in replies}.items())[:_SHOWN]
