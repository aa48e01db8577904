"""The three sets of rules, as data and small functions for the one engine in `position.py`."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from ...util.arrays import Cell
from ...util.chance import Dice, draw
from ...util.errors import IllegalMove
from ...util.wording import brief, listed
from . import scoring, turning
from .pieces import KINDS, Piece, extent
from .scoring import Tally
from .well import Well

STEPS = {"left": (0, -1), "right": (0, 1), "down": (1, 0), "tick": (1, 0)}
TURNS = {"cw": 1, "ccw": -1}


def uniform(seed: int, dealt: int) -> str:
    return KINDS[draw(seed, dealt) % len(KINDS)]


def seven_bag(seed: int, dealt: int) -> str:
    """All seven in a random order, then all seven again."""
    bag, place = divmod(dealt, len(KINDS))
    return _bag(seed, bag)[place]


@lru_cache(maxsize=64)
def _bag(seed: int, number: int) -> str:
    return "".join(Dice(draw(seed, number)).shuffled(KINDS))


def classic_gravity(level: int) -> float:
    return min(30.0, 1.5 * 1.2 ** min(level - 1, 100))


def modern_gravity(level: int) -> float:
    steps = min(level, 20) - 1
    return 1 / (0.8 - steps * 0.007) ** steps


@dataclass(frozen=True)
class Rules:
    size: Cell
    moves: tuple[str, ...]
    deal: Callable[[int, int], str]
    previews: int
    turn: Callable[[str, int, int], tuple[Cell, ...]]
    tally: Callable[[Tally, int, str], tuple[Tally, str]]
    gravity: Callable[[int], float] | None  # rows per second, by level
    spawn_foot: int | None = None  # the row of a new piece's lowest bricks, if not at the top
    hidden: int = 0
    fall_points: tuple[int, int] = (0, 0)  # for each row, by "down" and by "drop"
    refuses_overflow: bool = False
    ghost: bool = False

    @property
    def delays_lock(self) -> bool:
        return "lock" in self.moves

    def read_move(self, move: object) -> str:
        if not isinstance(move, str) or move not in self.moves:
            raise IllegalMove(f"a move is {listed(map(repr, self.moves))}, not {brief(move)}")
        return self.moves[self.moves.index(move)]  # one shared string, however often it is recorded

    def spawned(self, kind: str, cols: int) -> Piece:
        height, width = extent(kind, 0)
        row = -self.hidden if self.spawn_foot is None else self.spawn_foot + 1 - height
        return Piece(kind, 0, row, (cols - width) // 2)

    def shifted(self, well: Well, piece: Piece, key: str) -> tuple[Piece, int | None] | None:
        """The piece after a step or a turn, and which kick a turn took. None if it is blocked."""
        kind, turns, row, col = piece
        after = (turns + TURNS.get(key, 0)) % 4
        offsets = self.turn(kind, turns, after) if key in TURNS else (STEPS[key],)
        for kick, (down, right) in enumerate(offsets):
            if well.fits(moved := Piece(kind, after, row + down, col + right)):
                return moved, kick if key in TURNS else None
        return None


CLASSIC_MOVES = ("left", "right", "down", "cw", "ccw", "drop", "tick")

RULES = {
    "classic": Rules(
        size=(16, 10),
        moves=CLASSIC_MOVES,
        deal=uniform,
        previews=1,
        turn=turning.in_place,
        tally=scoring.classic,
        gravity=classic_gravity,
    ),
    "modern": Rules(
        size=(20, 10),
        moves=(*CLASSIC_MOVES, "hold", "lock"),
        deal=seven_bag,
        previews=5,
        turn=turning.srs,
        tally=scoring.modern,
        gravity=modern_gravity,
        spawn_foot=-1,
        hidden=4,
        fall_points=(1, 2),
        ghost=True,
    ),
    "research": Rules(
        size=(10, 10),
        moves=("left", "right", "cw", "ccw", "drop"),
        deal=uniform,
        previews=0,
        turn=turning.off_the_wall,
        tally=scoring.by_lines,
        gravity=None,
        hidden=4,
        refuses_overflow=True,
        ghost=True,
    ),
}
