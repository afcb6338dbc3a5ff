"""A training example, and the packing of examples into the rows of a batch."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import torch
from torch import Tensor

from models.gpt.layout import Cell, Layout, attention
from models.gpt.vocabulary import END

ROWS, ROW_WIDTH = 8, 320


@dataclass
class Example(Layout):
    """A layout, and what should come out at which of its cells."""

    tokens: list[tuple[int, int]] = field(default_factory=list)
    """A cell, and the token that it should predict."""
    flags: list[tuple[int, int, float, float]] = field(default_factory=list)
    """A cell, a yes-or-no column of the head, its right value, and a weight."""
    choices: list[tuple[range, slice, Sequence[int], float]] = field(default_factory=list)
    """Cells to average, a group of columns, those of the group that would be right, a weight."""
    pairs: list[tuple[range, range]] = field(default_factory=list)
    """The end of a partner's turn, and the true reply read alone."""
    exchanges: int = 0


def pack(examples: Iterable[Example], open_rows: int = 16) -> list[list[Example]]:
    """First fit among the latest rows, which keeps the order roughly as given."""
    rows: list[list[Example]] = []
    room: list[int] = []
    for example in examples:
        recent = range(max(len(rows) - open_rows, 0), len(rows))
        at = next((i for i in recent if room[i] >= len(example)), len(rows))
        if at == len(rows):
            rows.append([])
            room.append(ROW_WIDTH)
        rows[at].append(example)
        room[at] -= len(example)
    return rows


@dataclass(frozen=True)
class Batch:
    inputs: tuple[Tensor, ...]
    """Ids, segments and positions, [ROWS, ROW_WIDTH], and what each cell attends to."""
    examples: list[tuple[int, Example]]
    """Each example, after the place of its first cell in the flattened batch."""


def collate(rows: Sequence[Sequence[Example]], device: torch.device) -> Batch:
    """Always the same shape, so that layers are compiled once."""
    cells: list[Cell] = []
    examples = []
    for row in [*rows, *[()] * (ROWS - len(rows))]:
        start = len(cells)
        for example in row:
            examples.append((len(cells), example))
            shift = len(cells) - start
            cells += [Cell(*cell[:3], cell.sees << shift) for cell in example.cells]
        cells += [Cell(END, 0, 0, 1)] * (start + ROW_WIDTH - len(cells))
    table = torch.tensor([cell[:3] for cell in cells], device=device).view(ROWS, ROW_WIDTH, 3)
    visible = torch.from_numpy(attention([cell.sees for cell in cells], ROW_WIDTH))
    return Batch((*table.unbind(-1), visible.view(ROWS, ROW_WIDTH, -1).to(device)), examples)


def batches(rows: Sequence[Sequence[Example]]) -> list[Sequence[Sequence[Example]]]:
    return [rows[at : at + ROWS] for at in range(0, len(rows), ROWS)]
