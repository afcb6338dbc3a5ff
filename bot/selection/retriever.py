"""Everyday replies that fit the partner's line by meaning."""

from bot.safety.repetition import likeness
from bot.selection.candidate import Candidate
from bot.selection.turn import TurnContext
from models.gpt.replies import Kind
from models.text import simplified

_LOOKED_AT = 80
_OFFERED, _OFFERED_UNDER_LOAD = 10, 4
_WORDING_WORTH, _DANGLING_COST = 0.3, 0.04


def retrieved(turn: TurnContext) -> list[Candidate]:
    prompt = turn.prompt
    if not prompt.turns:
        return []
    kind: Kind = "retort" if prompt.move == "retort" else prompt.role
    story = set(simplified("".join(t.text for t in prompt.turns[-5:])))
    found = [
        Candidate(
            reply.text,
            "everyday",
            {
                "retrieved": 1,
                "meaning": cosine,
                "wording": likeness(reply.answered, prompt.last_line),
                # A reply that picks up words of its own story would make no sense in this one.
                "dangling": len(set(reply.borrowed) - story),
            },
        )
        for reply, cosine in turn.network.replies.nearest(kind, turn.analysis.query, _LOOKED_AT)
        if reply.text not in turn.said
    ]
    return sorted(found, key=_promise)[-(_OFFERED if turn.load < 3 else _OFFERED_UNDER_LOAD) :]


def _promise(candidate: Candidate) -> float:
    signals = candidate.signals
    return (
        signals["meaning"]
        + _WORDING_WORTH * signals["wording"]
        - _DANGLING_COST * signals["dangling"]
    )
