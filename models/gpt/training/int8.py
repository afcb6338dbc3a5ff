"""Frozen linear layers that multiply in int8, forwards and backwards.

That is twice as fast as bf16 on a processor with VNNI, and as float32 on one with only AVX2.
Activations are scaled per row, since one scale for a whole tensor is ruined by BERT's outliers.
"""

from functools import cache
from typing import Any

import torch
from torch import Tensor, nn

_VNNI = bool(torch.cpu.get_capabilities().get("avx512_vnni"))
_WEIGHT_LEVELS = 127 if _VNNI else 63  # AVX2 adds pairs of products in 16 bits
_ZERO = 128


def _quantise(x: Tensor, levels: int = 127) -> tuple[Tensor, Tensor]:
    x = x.float()
    scale = x.abs().amax(-1, keepdim=True).clamp_min(1e-12) / levels
    return (x / scale).round(), scale


@cache
def _packed(weight: Tensor) -> tuple[Tensor, ...]:
    packed = torch.ops.onednn.qlinear_prepack(weight, None)
    return packed, torch.ones(len(weight)), torch.zeros(len(weight), dtype=torch.long)


@torch.library.custom_op("crosstalk::avx2_product", mutates_args=())
def _avx2_product(rows: Tensor, weight: Tensor) -> Tensor:
    """`torch._int_mm` has no fast kernel without VNNI."""
    product: Tensor = torch.ops.onednn.qlinear_pointwise(
        rows, 1.0, _ZERO, *_packed(weight), None, 1.0, 0, torch.float32, "none", [], ""
    )
    return product


@_avx2_product.register_fake
def _(rows: Tensor, weight: Tensor) -> Tensor:
    return rows.new_empty(len(rows), len(weight), dtype=torch.float32)


def _multiply(x: Tensor, dtype: torch.dtype, weight: Tensor, weight_scale: Tensor) -> Tensor:
    rows, scale = _quantise(x.flatten(0, -2))
    if _VNNI:
        product = torch._int_mm(rows.to(torch.int8), weight.t())
    else:
        product = _avx2_product((rows + _ZERO).to(torch.uint8), weight)
    return (product * scale * weight_scale.t()).to(dtype).view(*x.shape[:-1], -1)


class _Multiply(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: Tensor, dtype: torch.dtype, *weights: Tensor) -> Tensor:
        ctx.save_for_backward(*weights[2:])
        return _multiply(x, dtype, *weights[:2])

    @staticmethod
    def backward(ctx: Any, *grads: Tensor) -> tuple[Tensor | None, ...]:
        return _multiply(grads[0], grads[0].dtype, *ctx.saved_tensors), *[None] * 5


class Int8Linear(nn.Module):
    def __init__(self, linear: nn.Linear, dtype: torch.dtype) -> None:
        super().__init__()
        self.bias, self.dtype = linear.bias, dtype
        self.weights: list[Tensor] = []
        for weight in (linear.weight.detach(), linear.weight.detach().t().contiguous()):
            levels, scale = _quantise(weight, _WEIGHT_LEVELS)
            self.weights += [levels.to(torch.int8), scale]

    def forward(self, x: Tensor) -> Tensor:
        product: Tensor = _Multiply.apply(x, self.dtype, *self.weights)
        return product + self.bias.to(self.dtype)
