"""The optimizer of the convolutions: Muon (Keller Jordan and others, 2024), on whitened inputs."""

import torch
from torch import Tensor

from model import Layer

MOMENTUM, DECAY = 0.9, 0.02
DAMPING, MEMORY, REFRESH = 0.02, 0.99, 40  # of the covariance; it is inverted every REFRESH steps


def orthogonalize(matrix: Tensor) -> Tensor:
    """Brings a tall matrix's singular values near 1, by Newton-Schulz steps."""
    x: Tensor = matrix / (matrix.norm() + 1e-12)
    for _ in range(5):
        gram = x.T @ x
        x = torch.addmm(x, x, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), beta=3.4445)
    return x


class Muon:
    """A layer's inputs are never negative, so a plain step also shifts every output, and can switch
    a channel off for good. Here the bias takes that shift back.

    Neighboring inputs are also much alike, and some are rare. As in Shampoo (Gupta, Koren and
    Singer, 2018), the covariance of past gradients evens out how fast each direction learns.
    """

    def __init__(self, layer: Layer) -> None:
        self.layer = layer
        self.momentum = torch.zeros_like(layer.weight).flatten(0, 2)
        self.whitener = torch.eye(len(self.momentum), device=self.momentum.device)
        self.covariance = torch.zeros_like(self.whitener)
        self.steps = 0

    def observe(self, gradient: Tensor) -> None:
        self.covariance.addmm_(gradient, gradient.T, beta=MEMORY)
        self.steps += 1
        if self.steps % REFRESH == REFRESH // 3:
            variances, axes = torch.linalg.eigh(self.covariance)
            relative = variances / (variances.mean() + 1e-30)
            self.whitener = axes * (relative + DAMPING).rsqrt() @ axes.T

    @torch.no_grad()
    def step(self, rate: float) -> None:
        layer = self.layer
        assert layer.weight.grad is not None and layer.bias.grad is not None
        centered = layer.weight.grad - torch.outer(layer.mean_input, layer.bias.grad)
        gradient = centered.flatten(0, 2)
        self.observe(gradient)
        self.momentum.lerp_(gradient, 1 - MOMENTUM)
        even = orthogonalize(self.whitener @ gradient.lerp(self.momentum, MOMENTUM))
        direction = self.whitener @ even
        direction *= even.norm() / (direction.norm() + 1e-12)
        change = rate * (direction.view_as(centered) + DECAY * layer.weight)
        layer.weight.sub_(change)
        layer.bias.add_(layer.mean_input @ change.sum((0, 1)))
