"""Compiles and calls the C that training uses: the engine's own, and a fast convolution."""

import ctypes
import functools
import os
import subprocess
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from positions import Position

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
ENGINE = (
    *(f"core/{name}" for name in ("clock", "heap", "simd", "vec")),
    *(f"go/{name}" for name in ("grid", "board", "position", "tactics")),
    *(f"go/net/{name}" for name in ("situation", "planes", "network", "layer")),
    *(f"go/net/layer_{path}" for path in ("portable", "avx2", "avx512")),
)
PLANES = 32
ONE = 32  # the integer that stands for 1


class Game(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_int) for name in ("rows", "cols", "territory", "handicap", "count")),
        ("moves", ctypes.c_char_p),
    )


def compile_library(sources: list[Path]) -> ctypes.CDLL:
    """For this machine alone, so it may use every instruction that the CPU has."""
    with tempfile.TemporaryDirectory() as folder:
        library = Path(folder, "library.so")
        flags = ["-O3", "-march=native", "-shared", "-fPIC", f"-I{ROOT / 'csrc'}"]
        subprocess.run([os.environ.get("CC", "cc"), *flags, "-o", library, *sources], check=True)
        return ctypes.CDLL(str(library))


@functools.cache
def convolution() -> ctypes.CDLL:
    return compile_library([HERE / "convolution.c"])


@functools.cache
def engine() -> ctypes.CDLL:
    library = compile_library([HERE / "engine.c", *(ROOT / f"csrc/{name}.c" for name in ENGINE)])
    library.fill_planes.restype = ctypes.c_float
    return library


def to_game(position: Position) -> Game:
    moves = np.array(position.handicap + position.moves, np.int16)
    handicap = len(position.handicap)
    return Game(*position.shape, position.territory, handicap, len(moves), moves.tobytes())


def planes_of(positions: list[Position]) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """The input planes of positions of one shape, and the area that each mover must win by."""
    planes = np.empty((len(positions), *positions[0].shape, PLANES), np.int16)
    komis = np.empty(len(positions), np.float32)
    for i, position in enumerate(positions):
        extra = engine().fill_planes(ctypes.byref(to_game(position)), planes[i].ctypes)
        komis[i] = position.to_play * (position.komi + extra)
    return planes * np.float32(1 / ONE), komis


def legal_moves(position: Position) -> NDArray[np.bool_]:
    legal = np.ones(position.area + 1, np.bool_)
    engine().find_legal(ctypes.byref(to_game(position)), legal.ctypes)
    return legal


def play_out(position: Position, weights: bytes, seed: int, limit: int) -> Position:
    """The network plays on from `position`, with no search, for at most `limit` moves."""
    moves = np.empty(limit, np.int16)
    game = ctypes.byref(to_game(position))
    count = engine().play_out(game, weights, seed, len(moves), moves.ctypes)
    return replace(position, moves=position.moves + tuple(moves[:count].tolist()))
