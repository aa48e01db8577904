"""The Towers of Hanoi widget."""

from collections.abc import Iterable, Sequence
from functools import partial
from math import inf
from typing import TYPE_CHECKING, Any

from ...logic.core.moves import Moves
from ...logic.core.playthrough import Playthrough
from ...logic.core.state import start_of
from ...logic.games.hanoi.notation import HanoiNotation
from ...logic.games.hanoi.rules import Move
from ...logic.games.hanoi.state import HanoiState, Peg
from ...logic.util.files import FilePath
from ..base.game import Game
from ..base.live import fixed
from ..base.model import changes
from ..base.part import Part
from ..base.player import switch
from .parts import CallPanel, GraphPanel, Towers

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class Hanoi(Game[HanoiState, Move]):
    """The Towers of Hanoi: move the tower one disc at a time, never a larger onto a smaller.

    discs: 1 to 64. By default as many as `start` or `goal` lists, or else 5. Or a `HanoiState`.
    pegs: 3 to 8.
    start, goal: the peg of each disc, smallest first. By default the first peg and the last.
    labels: the pegs' names, by default A, B, C…
    assist: False hides Solve, Hint and any other help.

    A move is `(source, target)`, as indices from 0 or as labels: `(0, 2)` or `("A", "C")`.
    If the labels are numbers, a plain pair means labels. The game's own moves always hold indices.

    `board` has shape (discs, pegs) with row 0 on top: disc sizes from 1, and 0 for air.
    """

    _front_end = "hanoi"
    _saved_by = HanoiNotation()
    _traced_events = inf  # recursion is the lesson

    discs = fixed("discs", "How many discs there are.")
    pegs = fixed("pegs", "How many pegs there are.")
    labels = fixed("labels", "The name of each peg.")
    start = fixed(
        "start", "The index of each disc's first peg.", lambda game: game._recording.start.position
    )
    goal = fixed("goal", "The index of each disc's goal peg, smallest disc first.")

    show_stack = switch("show_stack", "Whether views show the calls of a solver.", on=True)
    show_graph = switch("show_graph", "Whether views show the state graph: 3 pegs, up to 6 discs.")
    show_binary = switch("show_binary", "Whether views show the next move's number in binary.")

    def __init__(
        self,
        discs: int | HanoiState | None = None,
        *,
        pegs: int = 3,
        start: Sequence[Peg] | None = None,
        goal: Sequence[Peg] | None = None,
        labels: Iterable[Peg] | None = None,
        assist: bool = True,
    ) -> None:
        state = start_of(HanoiState, discs, pegs=pegs, start=start, goal=goal, labels=labels)
        super().__init__(state, assist=assist)

    def _make_parts(self, playthrough: Playthrough[HanoiState, Move]) -> Sequence[Part[Any]]:
        return [part(self, playthrough) for part in (Towers, CallPanel, GraphPanel)]

    @changes
    def solve(self) -> Moves[Move]:
        """Put a solution ahead and return it: the shortest, wherever `state.distance` is known.

        With three pegs it always is. With more, a whole tower takes Frame–Stewart's way, which is
        proved shortest for four pegs and taken to be so for more. Other positions are searched if
        there are at most 70,000; beyond that the solution is right, but may not be the shortest.
        """
        state, way = self.state, self._recording.way
        caption = f"Shortest {way}" if state.distance else f"A {way}, perhaps not the shortest"
        return self._recording.lay(state.solution(), caption)

    def plot_calls(
        self, path: FilePath | None = None, *, style: str = "color", depth: int | None = None
    ) -> "Figure":
        """The tree of a solver's calls as a figure, with each move beside the call that made it.

        The calls are those of `solve`, or of the function that `check` last ran. With no moves
        yet, they are a solution's. `depth` keeps so many levels. The rest is as for `plot`.
        """
        from ...logic.export.call_tree import draw_calls
        from ...logic.export.figures import plot

        with (playthrough := self._recording).lock:
            if not playthrough.length:
                playthrough = playthrough.copy()
                playthrough.lay(playthrough.state.solution())
            return plot(partial(draw_calls, playthrough, depth), path, style)

    def plot_graph(self, path: FilePath | None = None, *, style: str = "color") -> "Figure":
        """Every position and every legal move as a figure, with `moves` as a thick line.

        It takes 3 pegs and up to 6 discs. The arguments are as for `plot`.
        """
        from ...logic.export.figures import plot
        from ...logic.games.hanoi.graph_drawing import draw_graph

        with (playthrough := self._recording).lock:
            return plot(partial(draw_graph, playthrough.start, self.moves), path, style)
