"""The Towers of Hanoi widget."""

from collections.abc import Iterable, Sequence

from ..logic.hanoi.rules import Move, top_disc
from ..logic.hanoi.state import HanoiState, Peg
from .game import Game
from .model import Json

RECENT_MOVES = 8


class Hanoi(Game[HanoiState, Move]):
    """The Towers of Hanoi: move the tower one disc at a time, never a larger onto a smaller.

    discs: 1 to 64. By default as many as `start` or `goal` lists, or else 5.
    pegs: 3 to 8.
    start, goal: the peg of each disc, smallest first. By default the first peg and the last.
    labels: the pegs' names, by default A, B, C…
    assist: False hides Solve and Hint.

    A move is `(source, target)`, as indices from 0 or as labels: `(0, 2)` or `("A", "C")`.
    `board` has shape (discs, pegs) with row 0 on top: disc sizes from 1, and 0 for air.
    """

    _front_end = "hanoi"

    def __init__(
        self,
        discs: int | None = None,
        *,
        pegs: int = 3,
        start: Sequence[Peg] | None = None,
        goal: Sequence[Peg] | None = None,
        labels: Iterable[Peg] | None = None,
        assist: bool = True,
    ) -> None:
        state = HanoiState(discs, pegs=pegs, start=start, goal=goal, labels=labels)
        super().__init__(state, assist=assist)

    def _solution_caption(self) -> str:
        return (
            "Shortest solution" if self.state.distance else "A solution, perhaps not the shortest"
        )

    def _hint_words(self, hint: Move) -> str:
        source, target = (self.state.labels[peg] for peg in hint)
        return f"move disc {top_disc(self.state.position, hint.source)} from {source} to {target}"

    def _describe_board(self) -> Json:
        state, cursor = self.state, self.cursor
        # A snapshot may be several moves on from the last; these let a view show each of them.
        recent = range(max(0, cursor - RECENT_MOVES), cursor)
        return {
            "position": state.position,
            "goal": state.goal,
            "labels": [str(label) for label in state.labels],
            "recent": [tuple(self._timeline.move_at(index)) for index in recent],
            "hint": self._hint and tuple(self._hint),
        }

    def _on_carry(self, source: int, target: int) -> None:
        self.move(Move(source, target))
