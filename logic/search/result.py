"""What comes of a search."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ..util.wording import counted


@dataclass(frozen=True, repr=False)
class SearchResult:
    """What a search found, and with what effort. It is true if it found a solution.

    algorithm, seconds: which ran, and for how long.
    moves: the solution, or None, with the `reason`.
    expanded: nodes whose children were made.
    generated: those children, duplicates too.
    max_frontier: the most nodes that ever waited at once. These three are None for your own
        algorithm, if none of its expansions could be seen.
    cost: what the moves cost together, or None.
    caveat: why a cheaper path may exist. It is empty where the algorithm promises the cheapest,
        which "astar" and "idastar" do for an admissible heuristic.
    """

    algorithm: str
    moves: Sequence[Any] | None
    reason: str
    expanded: int | None
    generated: int | None
    max_frontier: int | None
    seconds: float
    cost: float | None = None
    caveat: str = ""

    def __bool__(self) -> bool:
        return self.moves is not None

    @property
    def branching_factor(self) -> float | None:
        """The effective branching factor: the b for which b + b² + … + b^length = `generated`."""
        if not self.moves or not self.generated:
            return None
        length = len(self.moves)
        low, high = 1.0, self.generated ** (1 / length)
        for _ in range(50):
            b = (low + high) / 2
            too_few = sum(b**depth for depth in range(1, length + 1)) < self.generated
            low, high = (b, high) if too_few else (low, b)
        return low

    def __repr__(self) -> str:
        found = self.reason if self.moves is None else counted(len(self.moves), "move")
        if self.moves and self.cost not in (None, len(self.moves)):
            found += f", cost {cost_text(self.cost or 0)}"
        if self.expanded is None:
            return f"{self.algorithm}: {found}; {self.seconds:.3f} s"
        factor = self.branching_factor
        return (
            f"{self.algorithm}: {found}; {self.expanded:,} expanded, {self.generated:,} generated, "
            f"frontier up to {self.max_frontier:,}, "
            f"{f'branching factor {factor:.2f}, ' if factor else ''}{self.seconds:.3f} s"
        ) + (f"\nA cheaper path may exist: {self.caveat}." if self.caveat else "")


def cost_text(cost: float) -> str:
    """As in: 418, 1,250, 2.41421 or 1.004."""
    return f"{cost:.6g}" if abs(cost) < 1 else f"{cost:,.5f}".rstrip("0").removesuffix(".")
