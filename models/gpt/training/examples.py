"""Dialogues as training examples. Each example learns one role, and reads the other both ways."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from models.dialogue import MOVES, Dialogue, Role, Turn, other
from models.gpt import heads
from models.gpt.layout import Span
from models.gpt.training.heard import add_label
from models.gpt.training.rows import ROW_WIDTH, Example
from models.gpt.vocabulary import BLANK, MASKS, SEGMENT, WINDOW, Token, Vocabulary
from models.labels import HARMLESS
from models.text import FUNCTION_WORDS, HAN, bare, ngrams

_LONGEST_TURN = 100
_LONGEST_REPLY = 24  # that is learned for retrieval and verdicts
_NEIGHBOURS = 3  # exchanges that stay together: on one subject, they are hard negatives
_UNTOLD_MOVES = 0.15
_MOVE_WEIGHT, _KEY_WEIGHT, _VERDICT_WEIGHT = 4, 0.3, 3


@dataclass(frozen=True)
class Shares:
    """The share of examples, or of learned turns, that get each addition."""

    topic: float = 0
    joined: float = 0
    """Exchanges that follow another, so that a turn's position says little about it."""
    retrieval: float = 0
    verdict: float = 0
    """Turns that are judged beside a false reply."""
    blanks: float = 0
    """Turns that are filled in from both sides, which keeps BERT's own skill."""


PLAIN = Shares()


class Examples:
    def __init__(self, vocabulary: Vocabulary, dialogues: Sequence[Dialogue]) -> None:
        self._vocabulary, self._dialogues = vocabulary, dialogues
        self._replies: defaultdict[tuple[Role, str], list[Turn]] = defaultdict(list)
        """Short replies, by role and by each character pair in the line that they answer."""
        self._punches: Counter[tuple[int, bool]] = Counter()
        for dialogue in dialogues:
            for at, turn in enumerate(dialogue.turns[1:], 1):
                if turn.role != dialogue.guest and len(turn.text) <= _LONGEST_REPLY:
                    for pair in ["", *ngrams(bare(dialogue.turns[at - 1].text), 2)]:
                        self._replies[turn.role, pair].append(turn)
                if turn.move in ("feed", "doubt", "punch"):
                    self._punches[min(at, 5), turn.move == "punch"] += 1

    def epoch(self, rng: Random, shares: Shares = PLAIN, number: int = 0) -> list[list[Example]]:
        """Shuffled groups of examples. Where both roles perform, epochs take them in turn."""
        groups = []
        size = _NEIGHBOURS if shares.joined else 1
        for at in range(0, len(self._dialogues), size):
            role: Role = "dou" if (at // size + number) % 2 else "peng"
            examples = list(self._examples(self._dialogues[at : at + size], role, rng, shares))
            groups += [examples] if size > 1 else [[example] for example in examples]
        rng.shuffle(groups)
        return groups

    def _examples(
        self, dialogues: Sequence[Dialogue], either: Role, rng: Random, shares: Shares
    ) -> Iterator[Example]:
        example, last = Example(), None
        for dialogue in dialogues:
            role = other(dialogue.guest) if dialogue.guest else either
            joins = last == (role, "peng") and rng.random() < shares.joined
            if example and not (joins and len(example) < ROW_WIDTH // 2):
                yield example
                example = Example()
            topic = dialogue.topic if rng.random() < shares.topic else ""
            partner: range | None = None
            for at, turn in enumerate(dialogue.turns):
                tokens = self._tokens(turn, dialogue.everyday)
                cells = len(example) + len(tokens) * (2 if turn.role == role else 1)
                if cells > ROW_WIDTH or example.trunk.bit_count() + len(tokens) > WINDOW:
                    yield example
                    example, partner = Example(), None
                if not example:
                    header = self._vocabulary.header(topic, dialogue.everyday, turn.role)
                    example.extend(Span(header, True))
                if turn.role != role:
                    partner = example.extend(Span(tokens, True))
                    continue
                if partner and len(turn.text) <= _LONGEST_REPLY:
                    self._add_tasks(example, dialogue, at, partner, rng, shares)
                move = None if rng.random() < _UNTOLD_MOVES else turn.move
                said = example.extend(Span(tokens, False))
                masks = example.masks(said, MASKS[move], SEGMENT[role])
                example.tokens += zip(masks, (token.id for token in tokens), strict=True)
            example.exchanges += dialogue.everyday
            last = (role, dialogue.turns[-1].role)
        yield example

    def _tokens(self, turn: Turn, typed: bool = True) -> list[Token]:
        text = self._vocabulary.readable(turn.text) if typed else turn.text
        return self._vocabulary.turn(Turn(turn.role, text[-_LONGEST_TURN:]))

    def _add_tasks(
        self,
        example: Example,
        dialogue: Dialogue,
        at: int,
        partner: range,
        rng: Random,
        shares: Shares,
    ) -> None:
        """What is learned about the turn `at`, which is about to follow the cells `partner`."""
        turn = dialogue.turns[at]
        tokens = self._tokens(turn)

        def fits(cells: int) -> bool:
            return len(example) + 2 * len(tokens) + cells <= ROW_WIDTH

        if turn.move:
            weight = _MOVE_WEIGHT * self._balance(turn, at)
            example.choices.append((partner[-1:], heads.MOVE, [MOVES.index(turn.move)], weight))
        if dialogue.everyday and turn.role == "peng":
            for cell in partner:
                char = self._vocabulary.decode([example.cells[cell].id])
                picked = bool(HAN.match(char)) and char in turn.text and char not in FUNCTION_WORDS
                example.flags.append((cell, heads.KEY.start, picked, _KEY_WEIGHT))
        words = self._vocabulary.encode_words(turn.text)
        if rng.random() < shares.retrieval and fits(len(words) + 2):
            alone = example.alone(words)
            example.pairs.append((partner[-1:], alone))
            add_label(example, alone, HARMLESS, weight=1)
        if rng.random() < shares.verdict:
            false = self._tokens(self._false_reply(dialogue, at, rng))
            if false != tokens and fits(len(tokens) + len(false)):
                for line, apt in ((tokens, 1), (false, 0)):
                    cell = example.candidate(line)[-1]
                    example.flags.append((cell, heads.VERDICT.start, apt, _VERDICT_WEIGHT))
        if rng.random() < shares.blanks and len(tokens) > 4 and fits(len(tokens)):
            start = rng.randrange(len(tokens) - 2)
            hidden = range(start, start + rng.randint(1, 2))
            holed = [t._replace(id=BLANK) if i in hidden else t for i, t in enumerate(tokens)]
            cells = example.branch(Span(holed, True))
            example.tokens += [(cells[i], tokens[i].id) for i in hidden]

    def _balance(self, turn: Turn, at: int) -> float:
        """A weight that makes punch lines and set-ups equally common at each position."""
        if turn.move not in ("feed", "doubt", "punch"):
            return 1
        counts = [self._punches[min(at, 5), punch] for punch in (False, True)]
        return min(sum(counts) / 2 / counts[turn.move == "punch"], 4)

    def _false_reply(self, dialogue: Dialogue, at: int, rng: Random) -> Turn:
        """Another turn of this dialogue, or else the reply to a line with a rare pair in common."""
        turn = dialogue.turns[at]
        nearby = [t for t in dialogue.turns[max(at - 4, 0) : at + 5] if t.role == turn.role]
        nearby = [t for t in nearby if t != turn and len(t.text) <= _LONGEST_REPLY]
        if nearby and rng.random() < 0.25:
            return rng.choice(nearby)
        pairs = ngrams(bare(dialogue.turns[at - 1].text), 2)
        pools = [self._replies.get((turn.role, pair), []) for pair in pairs]
        pools = [pool for pool in pools if 3 < len(pool) < 300] or [self._replies[turn.role, ""]]
        return rng.choice(rng.choice(pools) or [turn])
