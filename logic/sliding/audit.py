"""Testing a heuristic against the true distances."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import accumulate
from statistics import fmean

from numpy.typing import ArrayLike

from ..checking import reasons
from ..checking.report import verdict_html
from ..core.arrays import Cell
from ..core.chance import Dice
from ..core.errors import TooLarge
from ..core.progress import progress
from ..core.state import replaced
from ..inputs.arguments import is_number
from ..inputs.wording import brief, counted
from ..search.heuristics import Heuristic, bool_as_int, failure_note, read_heuristic
from .heuristics import manhattan
from .optimal import ida
from .problems import distances
from .shortest import PLAIN_CELLS, shortest
from .shuffling import nearby_board
from .state import SlidingState
from .tiles import Tiles, slid

SAMPLE_RADIUS, SAMPLE_PATHS, SAMPLE_WALK = 10, 60, 80


@dataclass(frozen=True, repr=False)
class Audit:
    """How a heuristic fared. It is true only when the heuristic is admissible.

    admissible: it never exceeds the true distance.
    consistent: it is also 0 or less at the goal, and never changes by more than 1 in a move.
    overestimates: on how many boards it exceeds the true distance.
    counterexample: of those, the state nearest the goal; or the one on which it failed.
    estimate, distance: the heuristic's value and the true one for that state.
    error: how it failed, by raising or by returning no number; empty if it did not.
    mean, manhattan_mean: its mean, and Manhattan's on the same boards. Higher prunes more.
    boards, sampled: how many boards were tried, and whether they were only a sample.
    """

    boards: int
    sampled: bool
    admissible: bool = False
    consistent: bool = False
    overestimates: int = 0
    counterexample: SlidingState | None = None
    estimate: float | None = None
    distance: int | None = None
    error: str = ""
    mean: float | None = None
    manhattan_mean: float | None = None

    def __bool__(self) -> bool:
        return self.admissible

    def _summary(self) -> str:
        if self.error:
            return reasons.failure_words(self.error)
        scope = f"a sample of {self.boards:,}" if self.sampled else f"all {self.boards:,}"
        means = f"Its mean is {self.mean:.2f}; Manhattan's is {self.manhattan_mean:.2f}."
        if not self:
            wrong = counted(self.overestimates, "board")
            return f"✗ Not admissible: it overestimates on {wrong}, of {scope}.\n{means}"
        also = "and consistent" if self.consistent else "but not consistent"
        return f"✓ Admissible {also}, on {scope} boards.\n{means}"

    def _caption(self) -> str:
        if self.error:
            return "On this board"
        away = counted(self.distance or 0, "move")
        return f"Here it says {self.estimate}, but the goal is {away} away"

    def __repr__(self) -> str:
        state = self.counterexample
        return self._summary() + (f"\n{self._caption()}:\n{state.board}" if state else "")

    def _repr_html_(self) -> str:
        return verdict_html(self._summary(), self.counterexample, self._caption())


def audit(
    heuristic: Heuristic | str, size: int | Cell = 3, *, goal: ArrayLike | None = None
) -> Audit:
    """Test a heuristic, a function of a `SlidingState`, against the true distance of each board.

    Up to nine cells it tries every board that can reach the goal. On larger ones, up to 4×4 and
    2×6, it tries a sample: the boards near the goal, and those along some shortest solutions.
    """
    solved = SlidingState(None if goal is not None and size == 3 else size, goal=goal).goal_state
    if not ida.has_tables(solved.shape):
        raise TooLarge("an audit needs true distances, which are known up to 4×4 and 2×6")
    estimate, sampled = read_heuristic(heuristic, solved), len(solved.tiles) > PLAIN_CELLS
    known = _sample(solved) if sampled else distances(solved.tiles, solved.shape)

    values: dict[Tiles, float] = {}
    with progress("Auditing", "boards", len(known)) as advance:
        for tiles in known:
            state, error = replaced(solved, tiles=tiles), ""
            try:
                values[tiles] = value = bool_as_int(estimate(state))
                if not is_number(value):
                    error = f"the heuristic returned {brief(value)}, which is no number"
            except Exception as raised:
                error = failure_note(raised, "the heuristic")
            if error:
                shown = None if error.startswith(reasons.NOT_DONE) else state
                return Audit(len(known), sampled, error=error, counterexample=shown)
            if len(values) % 1000 == 0:
                advance(1000)

    slack = 1e-9  # for a heuristic that works in floats
    over = [tiles for tiles, value in values.items() if value > known[tiles] + slack]
    nearest = min(over, key=known.__getitem__, default=None)
    return Audit(
        len(known),
        sampled,
        admissible=not over,
        consistent=not over
        and all(
            float(value) <= float(values.get(neighbour, value)) + 1 + slack
            for tiles, value in values.items()
            for neighbour in slid(tiles, solved.shape)
        ),
        overestimates=len(over),
        counterexample=replaced(solved, tiles=nearest) if nearest else None,
        estimate=values[nearest] if nearest else None,
        distance=known[nearest] if nearest else None,
        mean=fmean(values.values()),
        manhattan_mean=fmean(manhattan(tiles, solved.tiles, solved.shape) for tiles in known),
    )


def _sample(solved: SlidingState) -> dict[Tiles, int]:
    known, dice = dict(distances(solved.tiles, solved.shape, SAMPLE_RADIUS)), Dice(0)
    for _ in range(SAMPLE_PATHS):
        start = replaced(solved, tiles=nearby_board(solved.tiles, solved.shape, dice, SAMPLE_WALK))
        moves = shortest(start.tiles, solved.tiles, solved.shape)
        for made, state in enumerate(accumulate(moves, SlidingState.apply, initial=start)):
            known[state.tiles] = len(moves) - made
    return known
