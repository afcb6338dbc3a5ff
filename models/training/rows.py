"""Packs dialogues into the rows of a batch.

An example is a tree. Its trunk is the dialogue; a branch is another line that could stand in
place of one turn, and sees only the trunk before that turn. So a false or labelled line costs its
own dozen tokens, not a second copy of its context.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import torch
from torch import Tensor

from models.gpt.adapter import VERDICTS
from models.gpt.vocabulary import END, WINDOW, Token

_PADDING = (END, 0, 0, -1, 0, 0)


@dataclass
class Tree:
    cells: list[tuple[int, int, int, int, int]] = field(default_factory=list)
    """Per token: id, segment, position, branch (0 is the trunk), and how much trunk it sees."""
    targets: list[tuple[int, int]] = field(default_factory=list)
    """A cell, and the token id that it should predict."""
    verdicts: list[tuple[int, int, float]] = field(default_factory=list)
    """A cell, an index into VERDICTS, and the right value."""
    trunk: int = 0
    tip: int = -1
    """The trunk's length and its last cell."""

    def __len__(self) -> int:
        return len(self.cells)

    def grow(self, tokens: Sequence[Token], learn: bool = False, **verdicts: float) -> None:
        self._add(tokens, 0, WINDOW, learn, verdicts)
        self.trunk, self.tip = self.trunk + len(tokens), len(self) - 1

    def branch(self, tokens: Sequence[Token], learn: bool = False, **verdicts: float) -> None:
        self._add(tokens, len(self) + 1, self.trunk, learn, verdicts)

    def _add(
        self, tokens: Sequence[Token], branch: int, sees: int, learn: bool, says: dict[str, float]
    ) -> None:
        before = self.tip
        for position, token in enumerate(tokens, self.trunk):
            if learn:
                self.targets.append((before, token.id))
            before = len(self)
            self.cells.append((*token, position, branch, sees))
        self.verdicts += [(before, VERDICTS.index(name), value) for name, value in says.items()]


def pack(trees: Iterable[Tree], open_rows: int = 32) -> list[list[Tree]]:
    """First fit among the latest rows, which keeps the order roughly as given."""
    rows: list[list[Tree]] = []
    room: list[int] = []
    for tree in trees:
        recent = range(max(len(rows) - open_rows, 0), len(rows))
        at = next((i for i in recent if room[i] >= len(tree)), len(rows))
        if at == len(rows):
            rows.append([])
            room.append(WINDOW)
        rows[at].append(tree)
        room[at] -= len(tree)
    return rows


@dataclass(frozen=True)
class Batch:
    inputs: tuple[Tensor, Tensor, Tensor, Tensor]
    targets: Tensor  # [n, 2]: flat cell, token id
    verdicts: Tensor  # [n, 3]: flat cell, which verdict, value


def collate(rows: Sequence[Sequence[Tree]], height: int, device: torch.device) -> Batch:
    """Always `height` rows of WINDOW tokens, so that compiled layers see one shape."""
    cells: list[tuple[int, ...]] = []
    targets: list[tuple[int, int]] = []
    verdicts: list[tuple[int, int, float]] = []
    for row in rows:
        for number, tree in enumerate(row):
            targets += [(len(cells) + at, token) for at, token in tree.targets]
            verdicts += [(len(cells) + at, which, value) for at, which, value in tree.verdicts]
            cells += [(*cell[:3], number, *cell[3:]) for cell in tree.cells]
        cells += [_PADDING] * (-len(cells) % WINDOW)
    cells += [_PADDING] * (height * WINDOW - len(cells))
    table = torch.tensor(cells, device=device).view(height, WINDOW, -1)
    ids, segments, positions, trees, branches, sees = table.unbind(-1)
    on_trunk = (branches[:, None] == 0) & (positions[:, None] < sees[..., None])
    related = (branches[:, None] == branches[..., None]) | on_trunk
    visible = related & (trees[:, None] == trees[..., None])
    return Batch(
        (ids, segments, positions, visible),
        torch.tensor(targets, dtype=torch.long, device=device).view(-1, 2),
        torch.tensor(verdicts, dtype=torch.float, device=device).view(-1, 3),
    )
