"""Muon (Jordan et al. 2024) for filters. Torch's takes only matrices, and is slow on CPUs."""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor

_MOMENTUM = 0.9
_NEWTON_SCHULZ = 3.4445, -4.7750, 2.0315


class Muon(torch.optim.Optimizer):
    """Steps equally far in every direction of the gradient, so it needs fewer epochs.

    Each filter bank is kept at one length, which the batch norm after it makes harmless.
    """

    def __init__(self, filters: Iterable[Tensor], rate: float) -> None:
        super().__init__(filters, {"lr": rate})

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        for group in self.param_groups:
            for weight in group["params"]:
                velocity = self.state[weight].setdefault("velocity", torch.zeros_like(weight))
                velocity.mul_(_MOMENTUM).add_(weight.grad)
                ahead = (weight.grad + _MOMENTUM * velocity).flatten(1)
                weight.mul_(len(weight) ** 0.5 / weight.norm())
                weight.sub_(_orthogonal(ahead).view(weight.shape), alpha=group["lr"])


def _orthogonal(matrix: Tensor) -> Tensor:
    a, b, c = _NEWTON_SCHULZ
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(4):
        gram = matrix @ matrix.T
        matrix = a * matrix + (b * gram + c * gram @ gram) @ matrix
    return matrix
