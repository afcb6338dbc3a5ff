"""A Markov chain over jieba's words: the floor that any real model must beat."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from random import Random

from models.corpus.assemble import load_scripts
from models.corpus.everyday import read_everyday
from models.dialogue import Dialogue, Role
from models.generator import LONGEST_GENERATED, Prompt, Sample, SamplingParams
from models.text import simplified
from models.words import words

_EDGE = ""
_CHOICES = 4  # it cannot tell good from bad, so it draws only enough to get one past the filters


class MarkovGenerator:
    """Word trigrams for each role. A line starts, when it can, on one of the partner's words."""

    def __init__(self, dialogues: Iterable[Dialogue]) -> None:
        self._next: defaultdict[tuple[Role, str, str], list[str]] = defaultdict(list)
        for dialogue in dialogues:
            for turn in dialogue.turns:
                if turn.role != dialogue.guest:
                    chain = (_EDGE, _EDGE, *words(turn.text), _EDGE)
                    for a, b, c in zip(chain, chain[1:], chain[2:], strict=False):
                        self._next[turn.role, a, b].append(c)

    @classmethod
    def from_files(cls, scripts: str, everyday: Path) -> "MarkovGenerator":
        return cls(
            load_scripts([Path(scripts).expanduser()]) if scripts else read_everyday(everyday)
        )

    def generate(self, prompt: Prompt, params: SamplingParams) -> list[Sample]:
        rng, role = Random(params.seed), prompt.role
        heard = words(simplified(prompt.turns[-1].text if prompt.turns else prompt.topic))
        starts = [word for word in heard if len(word) > 1 and (role, _EDGE, word) in self._next]
        lines = []
        for i in range(min(params.count, _CHOICES)):
            chain = [_EDGE, _EDGE, *([rng.choice(starts)] if starts and i % 2 == 0 else [])]
            while len(chain) < LONGEST_GENERATED[role]:
                chain.append(rng.choice(self._next.get((role, chain[-2], chain[-1]), [_EDGE])))
                if chain[-1] == _EDGE:
                    lines.append("".join(chain))
                    break
        return [
            Sample(line) for line in dict.fromkeys(lines) if len(line) <= LONGEST_GENERATED[role]
        ]
