"""Professional games, from a folder of SGF files."""

import pickle
import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from positions import BLACK, WHITE, Position, write_whole

SIZE = 19
MOVE = re.compile(r";\s*([BW])\[([a-s]{2})\]")
OPENING = 40  # moves that tell one game from every other


@dataclass(frozen=True)
class Record:
    handicap: tuple[int, ...]
    moves: bytes  # 16 bits each: tuples of all the games would take half a gigabyte
    komi: float
    margin: float | None  # Black's, if the game was counted

    def final_position(self, territory: bool) -> Position:
        moves = tuple(np.frombuffer(self.moves, np.int16).tolist())
        return Position((SIZE, SIZE), self.handicap, moves, self.komi, territory)


def to_point(letters: str) -> int:
    return (ord(letters[1]) - ord("a")) * SIZE + ord(letters[0]) - ord("a")


def parse(sgf: str) -> Record | None:
    """None for all but a plain game on the full board, with alternating moves."""
    if re.search(r"SZ\[(?!19\])|\bA[WE]\[|[\])]\s*\(\s*;", sgf):
        return None
    setup = re.search(r"\bAB((?:\s*\[[a-s]{2}\])+)", sgf)
    handicap = tuple(map(to_point, re.findall("[a-s]{2}", setup[1]))) if setup else ()
    turns = MOVE.findall(sgf)
    colors = "".join(color for color, _ in turns)
    if len(turns) < OPENING or not (("WB" if handicap else "BW") * len(turns)).startswith(colors):
        return None
    komi = re.search(r"KM\[(\d(?:\.[05])?)\]", sgf)
    count = re.search(r"RE\[([BW])\+(\d+(?:\.5)?)\]", sgf)
    return Record(
        handicap,
        np.array([to_point(letters) for _, letters in turns], np.int16).tobytes(),
        float(komi[1]) if komi else 0.0,
        float(count[2]) * (BLACK if count[1] == "B" else WHITE) if count else None,
    )


def load(folder: Path, held_out: Path | None, cache: Path) -> list[Record]:
    """The games in `folder`, each once, less those in `held_out`, which has an SGF to a line."""
    if not cache.exists():
        parsed = (parse(path.read_text("latin-1")) for path in sorted(folder.rglob("*.sgf")))
        write_whole(cache, pickle.dumps([record for record in parsed if record]))
    games = {record.moves[: 2 * OPENING]: record for record in pickle.loads(cache.read_bytes())}
    for line in held_out.read_text("latin-1").splitlines() if held_out else []:
        opening = [to_point(letters) for _, letters in MOVE.findall(line)[:OPENING]]
        games.pop(np.array(opening, np.int16).tobytes(), None)
    return list(games.values())
