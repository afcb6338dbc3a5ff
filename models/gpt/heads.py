"""The columns of the one linear head that sits on every token's final state."""

from itertools import accumulate, pairwise

from models.dialogue import MOVES
from models.labels import LABELS

VERDICTS = ("apt", "specific", "witty")
DIMENSIONS = 128

_EDGES = list(accumulate([0, len(MOVES), 1, len(VERDICTS), len(LABELS), DIMENSIONS]))
WIDTH = _EDGES[-1]
(
    MOVE,  # at the end of the partner's turn: the move that it calls for
    KEY,  # at each character of that turn: whether the reply picks it up; of a line that is
    # read alone, whether it is part of the subject
    VERDICT,  # at the end of a candidate that is read after the context
    LABEL,  # averaged over a line that is read alone
    VECTOR,  # at the end of the partner's turn, a query; averaged over a line read alone, its key
) = (slice(*edges) for edges in pairwise(_EDGES))
