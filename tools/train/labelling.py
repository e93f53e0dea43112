"""Chooses the positions that the teacher labels.

A line starts from a professional game, a game of the student's, or a new board. It goes on for
some moves by the teacher's own policy, with a blunder now and then, as a search would meet them.
"""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

import native
from positions import Label, Position, Shape
from records import SIZE, Record
from teacher import AT_ONCE, Teacher

WHOLE_GAME, ENDING = 1000, 30  # moves
TERRITORY_SHARE = 0.3
BLUNDER_SHARE = 0.04


@dataclass(frozen=True)
class Line:
    position: Position
    labels_left: int


def choose_shape(rng: random.Random) -> Shape:
    side = rng.randint(5, 17)
    oblong = (rng.randint(4, 13), rng.randint(7, 19))
    return rng.choices([(19, 19), (13, 13), (9, 9), (side, side), oblong], [11, 2, 4, 2, 1])[0]


def new_game(shape: Shape, rng: random.Random) -> Position:
    rows, cols = shape
    position = Position(shape, territory=rng.random() < TERRITORY_SHARE)
    if min(shape) >= 7 and rng.random() < 0.3:
        edge = 3 if min(shape) >= 13 else 2
        stars = [
            row * cols + col
            for row in (edge, rows // 2, rows - 1 - edge)
            for col in (edge, cols // 2, cols - 1 - edge)
        ]
        corners_first = [stars[i] for i in (2, 6, 8, 0, 3, 5, 1, 7, 4)]
        stones = rng.randint(2, min(9, max(2, position.area // 20)))
        return replace(position, handicap=tuple(corners_first[:stones]), komi=0.5)
    position = replace(position, komi=rng.choice([7.5, 7, 6.5, 5.5, 0.5]))
    scattered = rng.sample(range(position.area), rng.choice([0, 0, 0, 1, 2, 3]))
    return replace(position, moves=tuple(scattered))


def lines_from_game(game: Position, start: int, spacing: int, rng: random.Random) -> Iterator[Line]:
    turns = range(start, len(game.moves))
    for turn in rng.sample(turns, len(turns) // spacing):
        yield Line(game.before(turn), rng.choice([1, 1, 1, 2, 3]))


def lines_from_record(record: Record, student: bytes | None, rng: random.Random) -> Iterator[Line]:
    """Records stop before the neutral points are filled, so the student plays on to the passes."""
    yield from lines_from_game(record.final_position(rng.random() < TERRITORY_SHARE), 0, 90, rng)
    if record.margin is not None:
        game = record.final_position(territory=rng.random() >= TERRITORY_SHARE)
        game = replace(game, komi=game.komi + record.margin)
        yield Line(game, rng.choice([1, 2, 3]))
        if student:
            ended = native.play_out(game, student, rng.getrandbits(31), ENDING)
            yield from lines_from_game(ended, len(game.moves), 4, rng)


def lines(
    shape: Shape, records: list[Record], student: bytes | None, rng: random.Random
) -> Iterator[Line]:
    """`student` is its weights, once it has any."""
    while True:
        if shape == (SIZE, SIZE) and records and rng.random() < (0.98 if student else 0.995):
            yield from lines_from_record(rng.choice(records), student, rng)
        elif student:
            limit = shape[0] * shape[1] * 5 // 4
            game = native.play_out(new_game(shape, rng), student, rng.getrandbits(31), limit)
            yield from lines_from_game(game, 0, 8, rng)
        else:
            yield Line(new_game(shape, rng), WHOLE_GAME)


def next_position(label: Label, rng: random.Random) -> Position:
    policy = label.policy.astype(np.float64)
    temperature = 5.0 if rng.random() < BLUNDER_SHARE else rng.uniform(0.7, 1.4)
    weights = np.where(policy < 0, 0, (np.abs(policy) + 1e-7) ** (1 / temperature))
    move = rng.choices(range(len(policy)), weights.tolist())[0]
    # The teacher plays carelessly when the game is decided, so the komi keeps it close.
    position = label.position
    fair = position.komi + position.to_play * label.lead
    undecided = float((1 - label.ownership.astype(np.float32) ** 2).sum())
    komi = fair + rng.gauss(0, undecided / (3 * position.area**0.5))
    limit = min(position.area, 100)
    return replace(position.after(move), komi=round(2 * max(-limit, min(limit, komi))) / 2)


def label_lines(
    teacher: Teacher, source: Iterator[Line], count: int, rng: random.Random
) -> list[Label]:
    """At least `count` labels: every line that is begun is finished."""
    labels: list[Label] = []
    open_lines: list[Line] = []
    while open_lines or len(labels) < count:
        while len(open_lines) < AT_ONCE and len(labels) < count:
            open_lines.append(next(source))
        answers = teacher.label([line.position for line in open_lines])
        labels += answers
        continued = [
            Line(next_position(label, rng), line.labels_left - 1)
            for line, label in zip(open_lines, answers, strict=True)
            if line.labels_left > 1
        ]
        open_lines = [line for line in continued if is_worth_playing(line.position)]
    return labels


def is_worth_playing(position: Position) -> bool:
    return not position.is_over and len(position.moves) < 1.3 * position.area
