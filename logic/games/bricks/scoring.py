"""What a lock is worth under each set of rules."""

from typing import NamedTuple

from .pieces import Piece, corner
from .well import Well

LINES_PER_LEVEL = 10
FARTHEST_KICK = 4

# Points, times the level, by the number of rows cleared.
POINTS = {
    "": (0, 100, 300, 500, 800),
    "T-spin": (400, 800, 1200, 1600),
    "Mini T-spin": (100, 200, 400),
}
COMBO_POINTS = 50
BACK_TO_BACK = 1.5
CLEARS = ("", "single", "double", "triple", "quad")


class Tally(NamedTuple):
    lines: int = 0
    score: int = 0
    streak: int = 0  # locks in a row that cleared something
    hard: bool = False  # the last clear was a quad or a T-spin
    first_level: int = 1

    @property
    def level(self) -> int:
        return self.first_level + self.lines // LINES_PER_LEVEL


def classic(tally: Tally, rows: int, spin: str) -> tuple[Tally, str]:
    """10 × level for each row, counted one at a time."""
    for _ in range(rows):
        tally = tally._replace(lines=tally.lines + 1, score=tally.score + 10 * tally.level)
    return tally, ""


def by_lines(tally: Tally, rows: int, spin: str) -> tuple[Tally, str]:
    return tally._replace(lines=tally.lines + rows, score=tally.score + rows), ""


def modern(tally: Tally, rows: int, spin: str) -> tuple[Tally, str]:
    """The new tally, and what to call the clear."""
    counted = min(rows, len(POINTS[spin]) - 1)  # a preset board can hold more full rows
    points, names = POINTS[spin][counted], [f"{spin} {CLEARS[counted]}".strip()]
    hard = (rows >= 4 or bool(spin)) if rows else tally.hard
    if rows and hard and tally.hard:
        points = int(points * BACK_TO_BACK)
        names.append("back-to-back")
    if rows and tally.streak:
        points += COMBO_POINTS * tally.streak
        names.append(f"combo {tally.streak}")
    streak = tally.streak + 1 if rows else 0
    score = tally.score + points * tally.level
    return Tally(tally.lines + rows, score, streak, hard, tally.first_level), ", ".join(names)


def spin_of(well: Well, piece: Piece, kick: int | None) -> str:
    """A T that got here by a turn, with three corners of its box filled, has spun.

    It is a mini unless both corners beside its point are filled, or the farthest kick was used.
    """
    if piece.kind != "T" or kick is None:
        return ""
    down, right = corner("T", piece.turns)
    top, left = piece.row - down, piece.col - right
    clockwise = [(top, left), (top, left + 2), (top + 2, left + 2), (top + 2, left)]
    filled = [not well.is_free(*cell) for cell in clockwise]
    if sum(filled) < 3:
        return ""
    facing = filled[piece.turns] and filled[(piece.turns + 1) % 4]
    return "T-spin" if facing or kick == FARTHEST_KICK else "Mini T-spin"
