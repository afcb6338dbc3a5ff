"""The Muon optimiser, in float32.

torch's own always multiplies in bf16, which takes five seconds a step on a processor without it.
"""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor

_MOMENTUM, _DECAY = 0.9, 0.1
_NEWTON_SCHULZ = [(3.4445, -4.775, 2.0315)] * 5
_ADAM_RMS = 0.2  # so that one learning rate suits both optimisers


def _orthogonalised(matrix: Tensor) -> Tensor:
    if len(matrix) > matrix.shape[1]:
        return _orthogonalised(matrix.t()).t()
    x: Tensor = matrix / matrix.norm().clamp_min(1e-7)
    for linear, cubic, quintic in _NEWTON_SCHULZ:
        gram = x @ x.t()
        x = torch.addmm(x, torch.addmm(gram, gram, gram, beta=cubic, alpha=quintic), x, beta=linear)
    return x


class Muon(torch.optim.Optimizer):
    def __init__(self, matrices: Iterable[Tensor]) -> None:
        super().__init__(matrices, {"lr": 0.0})

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        [group] = self.param_groups
        for matrix in (m for m in group["params"] if m.grad is not None):
            momentum = self.state[matrix].setdefault("momentum_buffer", torch.zeros_like(matrix))
            momentum.lerp_(matrix.grad, 1 - _MOMENTUM)
            update = _orthogonalised(matrix.grad.lerp(momentum, _MOMENTUM))
            matrix.mul_(1 - group["lr"] * _DECAY)
            matrix.sub_(update, alpha=group["lr"] * _ADAM_RMS * max(matrix.shape) ** 0.5)
