"""Frozen linear layers that multiply in int8, forwards and backwards.

On processors with VNNI that is twice as fast as bf16. Activations are scaled per row, since one
scale for a whole tensor is ruined by BERT's outliers.
"""

from typing import Any

import torch
from torch import Tensor, nn


def _quantise(x: Tensor) -> tuple[Tensor, Tensor]:
    x = x.float()
    scale = x.abs().amax(-1, keepdim=True).clamp_min(1e-12) / 127
    return (x / scale).round().to(torch.int8), scale


def _multiply(x: Tensor, weight: Tensor, weight_scale: Tensor) -> Tensor:
    rows, scale = _quantise(x.flatten(0, -2))
    product = torch._int_mm(rows, weight.t()) * scale * weight_scale.t()
    return product.to(torch.bfloat16).view(*x.shape[:-1], -1)


class _Multiply(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: Tensor, *weights: Tensor) -> Tensor:
        ctx.save_for_backward(*weights[2:])
        return _multiply(x, *weights[:2])

    @staticmethod
    def backward(ctx: Any, *grads: Tensor) -> tuple[Tensor | None, ...]:
        return _multiply(grads[0], *ctx.saved_tensors), None, None, None, None


class Int8Linear(nn.Module):
    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        self.bias = linear.bias
        weight = linear.weight.detach()
        self.weights = (*_quantise(weight), *_quantise(weight.t().contiguous()))

    def forward(self, x: Tensor) -> Tensor:
        product: Tensor = _Multiply.apply(x, *self.weights)
        return product + self.bias.to(torch.bfloat16)
