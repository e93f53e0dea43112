"""Makes labels, trains the Go network on them, and writes its weights.

Stop it at any time: the next run goes on from its checkpoint, or else from the committed weights.
"""

import argparse
import os
import random
import time
from pathlib import Path

import torch

import batches
import fixture
import labelling
import learner
import records
import weights
from positions import save_labels, write_whole
from teacher import Teacher
from weights import COMMITTED

CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"), "puzzle/train")
LABELS_A_ROUND = 1500  # on the full board; smaller ones get more
STEPS_A_ROUND = 100


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--minutes", type=float, default=60, help="how long to run (60)")
    add("--games", type=Path, help="a folder of professional games in SGF; none by default")
    add("--held-out", type=Path, help="games not to learn from, one to a line")
    add("--teacher", type=Path, required=True, help="the teacher's network")
    add("--labelling", type=float, default=0.25, help="the share of time for labels (0.25)")
    add("--professional", type=float, default=0.5, help="their share of a full-board batch (0.5)")
    add("--batch", type=int, default=100, help="positions a step (100)")
    add("--rate", type=float, nargs=2, default=(0.6, 0), help="the first and last rate (0.6 0)")
    add("--blocks", type=int, default=8, help="no fewer than the network has (8)")
    add(
        "--channels",
        type=int,
        default=48,
        help="a multiple of 32 or 48; to change it, start afresh",
    )
    add("--fresh", action="store_true", help="with no checkpoint, start from random weights")
    add("--work", type=Path, default=CACHE, help="the folder for the labels and the checkpoint")
    add("--output", type=Path, default=COMMITTED, help="where to write the weights")
    return parser.parse_args()


def label_round(
    args: argparse.Namespace, teacher: Teacher, games: list[records.Record], rng: random.Random
) -> None:
    shape = labelling.choose_shape(rng)
    count = int(LABELS_A_ROUND * records.SIZE / (shape[0] * shape[1]) ** 0.5)
    student = args.output.read_bytes() if args.output.exists() else None
    labels = labelling.label_lines(teacher, labelling.lines(shape, games, student, rng), count, rng)
    save_labels(args.work / "labels" / f"{time.time_ns()}.pickle", labels)
    print(f"{time.strftime('%T')} labelled {len(labels)} on {shape[0]}x{shape[1]}", flush=True)


def main() -> None:
    args = parse_arguments()
    torch.set_num_threads(1)  # the parts of a batch share out the cores
    rng = random.Random()
    games = (
        records.load(args.games, args.held_out, args.work / "records.pickle") if args.games else []
    )
    teacher = Teacher(args.teacher)
    library = batches.Library(args.work / "labels", games, rng)
    checkpoint = args.work / "checkpoint.pt"
    pupil = learner.resume(
        checkpoint, None if args.fresh else COMMITTED, args.blocks, args.channels
    )

    start, labelling_time = time.monotonic(), 0.0

    def progress() -> float:
        return min(1.0, (time.monotonic() - start) / float(60 * args.minutes))

    while progress() < 1:
        library.refresh()
        now = time.monotonic()
        is_due = args.labelling >= 1 or labelling_time < args.labelling * (now - start)
        if is_due or not library.labels[batches.FULL_BOARD]:
            label_round(args, teacher, games, rng)
            labelling_time += time.monotonic() - now
            continue
        for _ in range(STEPS_A_ROUND):
            rate = args.rate[0] + (args.rate[1] - args.rate[0]) * progress()
            pupil.step(library.draw_step(args.batch, args.professional), rate)
        pupil.save(checkpoint)
        write_whole(args.output, weights.encode(pupil.network))
        if args.output == COMMITTED:
            fixture.write(COMMITTED.read_bytes())
        print(f"{time.strftime('%T')} {len(library)} labels, {pupil.report()}", flush=True)


if __name__ == "__main__":
    main()
