"""Candidates that need no model: the nearest everyday replies, and echoes of the partner."""

import re
from collections.abc import Sequence

from bot.selection.search import Index
from models.dialogue import Dialogue, Role, Turn
from models.generator import Candidate
from models.text import HAN, simplified
from models.words import words

_LOOKED_AT = 40
_LONGEST_AD_LIB = 16
_DANGLING_COST = 0.08
FUNCTION_WORDS = frozenset(
    "我你您的了是不这那就也都还在有个一么吗呢吧啊呀得着说没去来上下好可儿给把让要"
)
_LEAD_IN = re.compile(r"^(?:结果|后来|然后|可是|但是|所以|现在|而且|就是|其实|反正|最后)")
_ASKS = re.compile(r"[？?吗吧呗喽]\W*$|[你您]|是不是|该不该|[说叫喊念骂][他她]|上联|我先来")
_CLINGING = ("时候", "以后", "之后", "以前", "起来", "出来", "下来", "回来", "过来", "里面", "上面")
_PERSON = str.maketrans("我", "您")


class Recall:
    def __init__(self, everyday: Sequence[Dialogue], role: Role) -> None:
        """For the Dou, only short answers to an amateur: the rest carry on a story of their own."""
        self._places = [
            (dialogue.turns, at)
            for dialogue in everyday
            if (dialogue.guest == "peng") == (role == "dou")
            for at in range(1 if role == "peng" else 2, len(dialogue.turns), 2)
            if role == "peng" or len(dialogue.turns[at].text) <= _LONGEST_AD_LIB
        ]
        self._index = Index([turns[at - 1].text for turns, at in self._places])

    def replies(self, turns: Sequence[Turn], count: int) -> list[Candidate]:
        """What was said to the lines most like the last of `turns`."""
        here = set(simplified("".join(turn.text for turn in turns[-5:]))) | FUNCTION_WORDS
        found: dict[str, float] = {}
        for i, near in self._index.nearest(simplified(turns[-1].text), _LOOKED_AT):
            theirs, at = self._places[i]
            # A reply that picks up words of its own story would make no sense in this one.
            story = set(HAN.findall("".join(turn.text for turn in theirs[:at])))
            dangling = len((set(theirs[at].text) & story) - here)
            found.setdefault(theirs[at].text, near - _DANGLING_COST * dangling)
        best = sorted(found, key=found.__getitem__, reverse=True)[:count]
        return [Candidate(text, "everyday", {"nearness": found[text]}) for text in best]


def echoes(turns: Sequence[Turn]) -> list[Candidate]:
    """The Peng's oldest move: the end of the Dou's line, as a question. Never twice running."""
    if len(turns) > 2 and any(turns[-2].text == line for line in _tails(turns[-3].text)):
        return []
    return [Candidate(line, "echo", {"echo": 1}) for line in _tails(turns[-1].text)]


def _tails(text: str) -> list[str]:
    """The last few words of a statement, turned into questions."""
    clauses = re.findall(r"\w+", simplified(text))
    if not clauses or _ASKS.search(text):
        return []
    last = _LEAD_IN.sub("", clauses[-1]).translate(_PERSON).rstrip("啊呀呢吧")
    parts = words(last)
    starts = [at for at, word in enumerate(parts) if len(word) > 1 or at == 0]
    starts = [at for at in starts if parts[at : at + 1] and parts[at] not in _CLINGING]
    tails = ["".join(parts[at:]) for at in starts]
    whole = len("".join(clauses))
    return [f"{tail}？" for tail in tails if 2 < len(tail) <= min(10, 0.7 * whole)][:2]
