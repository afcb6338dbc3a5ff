"""A Peng's general reactions, chosen by what kind of line they react to."""

from bot.selection.candidate import Candidate
from bot.selection.turn import TurnContext
from persona.reactions import Reactions

_OFFERED = 3
_LONG_BIT = 5  # turns, after which a punch line may end it


def reactions(written: Reactions, turn: TurnContext) -> list[Candidate]:
    if turn.prompt.move == "retort":
        texts, sure = turn.fresh(written.retorts(turn.heard.label))[:_OFFERED], 1.0
    else:
        kind, sure = _kind(turn)
        texts = _lines(written, turn, kind)[: 1 if turn.busy else _OFFERED]
        if kind == "punch" and len(turn.prompt.turns) >= _LONG_BIT:
            texts += _lines(written, turn, "closing")[:1]
    return [Candidate(text, "stock", {"sure": sure}) for text in texts]


def _lines(written: Reactions, turn: TurnContext, kind: str) -> list[str]:
    """Some of the persona's own, while they last, and then the general ones."""
    own = turn.fresh(turn.card.reactions.get(kind, ())) if turn.card else []
    unused = [text for text in own if not turn.said_before(text)]
    return [*unused[: _OFFERED - 1], *turn.fresh(written.to(kind))]


def _kind(turn: TurnContext) -> tuple[str, float]:
    """What the line is, in persona/reactions.yaml's terms, and the chance that it is that."""
    heard = turn.heard
    if not turn.prompt.turns:
        return "greeting", 1
    if (punch := turn.punch) is None:
        return heard.label, heard.chance(heard.label)
    moves = turn.analysis.moves
    if punch > 0.65:
        return "punch", punch
    if punch < 0.25:
        return "boast" if moves["doubt"] > moves["feed"] else "set-up", 1 - punch
    return "either", 1 - abs(2 * punch - 1)
