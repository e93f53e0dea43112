"""Writes what PyTorch makes of a few positions, for the spec that holds the C code to it."""

import torch
from torch import Tensor

import native
import weights
from model import MOVE, Layer, Network
from positions import Position, write_whole

PATH = native.ROOT / "spec/fixtures/go_network.txt"
GAMES = (((5, 5), 8), ((9, 9), 41), ((19, 19), 150))  # a shape, and how many moves to play
HEADER = """\
# Written by tools/train/fixture.py, for Black, with komi 7.5. A point is row * size + col, from 0.
# `logits` are from plain convolutions in integers, in 65536ths; the rest is from the float network.
"""


def whole(values: Tensor) -> Tensor:
    return values.round().long()


def integer_layer(layer: Layer, x: Tensor) -> Tensor:
    """csrc/go/net/layer_body.h, without Winograd's method. `x` is by row, column and channel."""
    x = x.clamp(0, 255)
    scales = weights.scales_of(layer)
    kernel = (layer.weight / (scales * weights.SCALE_UNIT)).round().permute(3, 2, 0, 1)
    sums = whole(torch.conv2d(x.permute(2, 0, 1).double(), kernel.double(), padding=1))
    bias = whole(layer.bias / weights.BIAS_UNIT) + whole(scales) // 2 + 2**15
    if layer.pool is not None:
        means = x.sum((0, 1)) * 64 // x[..., 0].numel()
        bias += means @ whole(layer.pool / weights.POOL_UNIT)
    return ((sums.permute(1, 2, 0) * 576 >> 12) * whole(scales) + bias) >> 16


def integer_logits(network: Network, planes: Tensor) -> Tensor:
    stem, *rest = network.layers()
    x = integer_layer(stem, whole(planes * native.ONE))
    for first, second in zip(rest[::2], rest[1::2], strict=True):
        x = x + integer_layer(second, integer_layer(first, x))
    bias = whole(network.heads.bias[MOVE] / weights.HEAD_UNIT * native.ONE)
    return x.clamp(0, 255) @ whole(network.heads.weight[MOVE] / weights.HEAD_UNIT) + bias


@torch.no_grad()
def describe(network: Network, position: Position) -> str:
    planes, komi = map(torch.from_numpy, native.planes_of([position]))
    opinion = network(planes)
    lead = position.to_play * (opinion.lead - komi)
    rows = {
        "size": [position.shape[0]],
        "moves": position.moves,
        "lead": [f"{lead.item():.2f}"],
        "win_rate": [f"{(lead / opinion.spread).sigmoid().item():.3f}"],
        "ownership": [f"{position.to_play * x:.2f}" for x in opinion.owners[0].tanh().tolist()],
        "logits": integer_logits(network, planes[0]).flatten().tolist(),
    }
    return "".join(f"{name} {' '.join(map(str, row))}\n" for name, row in rows.items())


def write(content: bytes) -> None:
    network = weights.decode(content)
    games = [native.play_out(Position(shape), content, 1, turn) for shape, turn in GAMES]
    write_whole(PATH, "\n".join([HEADER, *(describe(network, game) for game in games)]).encode())


if __name__ == "__main__":
    write(weights.COMMITTED.read_bytes())
