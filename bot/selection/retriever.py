"""Everyday replies that fit the partner's line: by meaning, and by what they first answered."""

from bot.selection.candidate import Candidate
from bot.selection.turn import TurnContext
from models.gpt.replies import Kind
from models.text import simplified

_LOOKED_AT = 40
_OFFERED, _OFFERED_UNDER_LOAD = 8, 2
_DANGLING_COST = 0.07


def retrieved(turn: TurnContext) -> list[Candidate]:
    prompt = turn.prompt
    if not prompt.turns:
        return []
    kind: Kind = "retort" if prompt.move == "retort" else prompt.role
    story = set(simplified("".join(t.text for t in prompt.turns[-5:])))
    query, line = turn.analysis.query, simplified(prompt.last_line)
    found = []
    for match in turn.network.replies.nearest(kind, query, line, _LOOKED_AT):
        # A reply that picks up words of its own story would make no sense in this one.
        dangling = len(set(match.reply.borrowed) - story)
        signals = {"meaning": match.meaning, "wording": match.wording, "dangling": dangling}
        if match.reply.text not in turn.said:
            candidate = Candidate(match.reply.text, "everyday", signals)
            found.append((match.score - _DANGLING_COST * dangling, candidate))
    found.sort(key=lambda pair: -pair[0])
    return [c for _, c in found[: _OFFERED_UNDER_LOAD if turn.busy else _OFFERED]]
