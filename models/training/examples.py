"""Dialogues to training trees: what is learned, and which lines are false."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random

from models.dialogue import Dialogue, Role, Turn
from models.gpt.vocabulary import WINDOW, Vocabulary
from models.text import bare, ngrams
from models.training.rows import Tree

_LONGEST_FALSE = 32


@dataclass(frozen=True)
class Augment:
    topic: float = 0.0
    """The share of examples that are told their topic."""
    negatives: float = 0.0
    """The share of turns that get a false twin, for HINT's objectives."""
    similarity: Callable[[str, str], float | None] | None = None


PLAIN = Augment()


class Examples:
    def __init__(self, vocabulary: Vocabulary, dialogues: Sequence[Dialogue]) -> None:
        self._vocabulary = vocabulary
        self._dialogues = dialogues
        self._lines: defaultdict[tuple[Role, str], list[Turn]] = defaultdict(list)
        """Short lines by role and by each character pair in them; the empty pair lists them all."""
        for turn in (t for d in dialogues for t in d.turns if t.role != d.guest):
            if len(turn.text) <= _LONGEST_FALSE:
                for pair in ["", *ngrams(bare(turn.text), 2)]:
                    self._lines[turn.role, pair].append(turn)

    def epoch(self, rng: Random, augment: Augment = PLAIN) -> list[Tree]:
        trees = [tree for d in self._dialogues for tree in self._trees(d, rng, augment)]
        rng.shuffle(trees)
        return trees

    def _trees(self, dialogue: Dialogue, rng: Random, augment: Augment) -> Iterator[Tree]:
        encode = self._vocabulary.turn
        topic = dialogue.topic if rng.random() < augment.topic else ""
        tree, start = Tree(), 0
        for i, turn in enumerate(dialogue.turns):
            tokens = encode(turn)[-WINDOW // 2 - 32 :]
            if len(tree) + len(tokens) > WINDOW:
                yield tree
                tree, start = Tree(), i
            if not tree:
                tree.grow(self._vocabulary.header(topic, dialogue.everyday, turn.role))
            learn = turn.role != dialogue.guest
            verdicts: dict[str, float] = {}
            if learn and i > start and augment.negatives:
                verdicts = {"in_order": 1, "belongs": 1}
                if rng.random() < augment.negatives:
                    false, fault = self._false_turn(dialogue, i, rng)
                    twin = encode(false)
                    if false.text != turn.text and len(tree) + len(twin) + len(tokens) <= WINDOW:
                        tree.branch(twin, False, **{fault: 0}, **_like(augment, dialogue, i, false))
                        verdicts |= _like(augment, dialogue, i, turn)
            tree.grow(tokens, learn, **verdicts)
        yield tree

    def _false_turn(self, dialogue: Dialogue, at: int, rng: Random) -> tuple[Turn, str]:
        """A repeated, shuffled or replaced turn, and the verdict that it fails."""
        turn = dialogue.turns[at]
        nearby = [t for t in dialogue.turns[max(at - 4, 0) : at + 5] if t.role == turn.role]
        nearby.remove(turn)
        if nearby and rng.random() < 0.4:
            return rng.choice(nearby), "in_order"
        # Half of the replacements share a rare pair of characters with the partner's line:
        # on the subject, and still no answer to it.
        pairs = ngrams(bare(dialogue.turns[at - 1].text), 2) if rng.random() < 0.5 else []
        pools = [self._lines.get((turn.role, pair), []) for pair in pairs]
        pools = [pool for pool in pools if 3 < len(pool) < 300] or [self._lines[turn.role, ""]]
        return rng.choice(rng.choice(pools) or [turn]), "belongs"


def _like(augment: Augment, dialogue: Dialogue, at: int, turn: Turn) -> dict[str, float]:
    alike = (
        augment.similarity(dialogue.turns[at - 1].text, turn.text) if augment.similarity else None
    )
    return {} if alike is None else {"similarity": alike}
