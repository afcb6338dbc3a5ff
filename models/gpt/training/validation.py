"""Measures a network on held-out dialogues."""

from collections.abc import Sequence

import torch

from models.dialogue import MOVES
from models.gpt import heads
from models.gpt.training.losses import token_losses, vectors
from models.gpt.training.network import Network
from models.gpt.training.rows import Example, batches, collate, pack

_PUNCH, _SET_UPS = MOVES.index("punch"), [MOVES.index("feed"), MOVES.index("doubt")]


def validate(network: Network, examples: Sequence[Example]) -> dict[str, float]:
    """Perplexity; how often the true reply is retrieved first, and in the first ten, among all of
    the examples' replies; and how often a punch line is told from a set-up."""
    losses, queries, keys, told = [], [], [], []
    for rows in batches(pack(examples)):
        batch = collate(rows, network.device)
        hidden = network(*batch.inputs).detach()  # with gradients on, as the layers were compiled
        with torch.no_grad():
            outputs = network.head(hidden)
            losses.append(token_losses(network, hidden, batch))
        query, key = vectors(outputs, batch)
        queries.append(query)
        keys.append(key)
        for start, example in batch.examples:
            for cells, group, (move, *_), _ in example.choices:
                if group == heads.MOVE and move in (_PUNCH, *_SET_UPS):
                    chances = outputs[start + cells[0], group].softmax(0)
                    told.append(bool(chances[_PUNCH] > chances[_SET_UPS].sum()) == (move == _PUNCH))
    figures = {"perplexity": torch.cat(losses).mean().exp().item()} if losses else {}
    if sum(map(len, keys)):
        scores = torch.cat(queries) @ torch.cat(keys).t()
        ahead = (scores > scores.diagonal()[:, None]).sum(1)
        figures |= {f"recall at {n}": (ahead < n).float().mean().item() for n in (1, 10)}
        figures["replies"] = len(ahead)
    if told:
        figures["punch lines told"] = sum(told) / len(told)
    return {name: round(value, 3) for name, value in figures.items()}
