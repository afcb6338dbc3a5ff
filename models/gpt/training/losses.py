"""The loss of each task on a batch."""

from collections.abc import Sequence

import torch
import torch.nn.functional as F
from torch import Tensor

from models.gpt import heads
from models.gpt.training.network import Network
from models.gpt.training.rows import Batch

_SHARPNESS = 20  # multiplies cosines before the softmax
_RETRIEVAL_WEIGHT = 3


def losses(network: Network, batch: Batch) -> dict[str, Tensor]:
    """For each task, one weighted loss for each of its targets."""
    hidden = network(*batch.inputs)
    outputs = network.head(hidden)
    return {
        "tokens": token_losses(network, hidden, batch),
        "flags": _flags(outputs, batch),
        "choices": _choices(outputs, batch),
        "retrieval": _retrieval(*vectors(outputs, batch)),
    }


def token_losses(network: Network, hidden: Tensor, batch: Batch) -> Tensor:
    targets = [(start + at, token) for start, e in batch.examples for at, token in e.tokens]
    cells, tokens = torch.tensor(targets, device=hidden.device).long().view(-1, 2).unbind(-1)
    return F.cross_entropy(network.logits(hidden[cells]), tokens, reduction="none")


def vectors(outputs: Tensor, batch: Batch) -> tuple[Tensor, Tensor]:
    """The unit query and key of each pair."""
    pairs = [(start, *pair) for start, example in batch.examples for pair in example.pairs]
    outputs = outputs[:, heads.VECTOR]
    queries = _means(outputs, [(start, cells) for start, cells, _ in pairs])
    keys = _means(outputs, [(start, cells) for start, _, cells in pairs])
    return F.normalize(queries), F.normalize(keys)


def _means(outputs: Tensor, spans: Sequence[tuple[int, range]]) -> Tensor:
    weights = outputs.new_zeros(len(spans), len(outputs))
    for row, (start, cells) in enumerate(spans):
        weights[row, start + cells.start : start + cells.stop] = 1 / len(cells)
    return weights @ outputs


def _flags(outputs: Tensor, batch: Batch) -> Tensor:
    flags = [(start + at, *rest) for start, e in batch.examples for at, *rest in e.flags]
    cells, columns, truth, weights = outputs.new_tensor(flags).view(-1, 4).unbind(-1)
    said = outputs[cells.long(), columns.long()]
    return F.binary_cross_entropy_with_logits(said, truth, weights, reduction="none")


def _choices(outputs: Tensor, batch: Batch) -> Tensor:
    """Cross-entropy in which any of several answers may be right."""
    choices = [(start, *choice) for start, e in batch.examples for choice in e.choices]
    said = _means(outputs, [(start, cells) for start, cells, *_ in choices])
    offered, right = torch.full((2, *said.shape), -1e4, device=said.device)
    for row, (_, _, group, answers, _) in enumerate(choices):
        offered[row, group] = 0
        right[row, [group.start + answer for answer in answers]] = 0
    weights = said.new_tensor([weight for *_, weight in choices])
    return weights * (torch.logsumexp(said + offered, -1) - torch.logsumexp(said + right, -1))


def _retrieval(queries: Tensor, keys: Tensor) -> Tensor:
    """The batch's other replies are the negatives, and its other queries too."""
    scores = _SHARPNESS * queries @ keys.t()
    both_ways = scores.log_softmax(0).diagonal() + scores.log_softmax(1).diagonal()
    return -_RETRIEVAL_WEIGHT * both_ways / 2
