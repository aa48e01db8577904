"""A search, one expansion at a time."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from ...logic.core.recording import board_of
from ...logic.drawing.look import place_of
from ...logic.export.gif import export_gif
from ...logic.search.conventions import USUAL, Conventions
from ...logic.search.heuristics import Heuristic
from ...logic.search.result import SearchResult
from ...logic.search.search import INFORMED, read_state, run_search
from ...logic.search.textbook import given_state
from ...logic.search_lab.cards import MAX_CELLS
from ...logic.search_lab.figure import plot_search
from ...logic.search_lab.finished import FinishedSearch
from ...logic.search_lab.log import LoggedProblem
from ...logic.search_lab.own_search import record_own
from ...logic.search_lab.pictures import SearchFigure
from ...logic.search_lab.recording import SearchRecording, SearchStep
from ...logic.search_lab.rows import rows_of
from ...logic.util.arguments import flag, whole_number
from ...logic.util.arrays import Board
from ...logic.util.errors import TooLarge
from ...logic.util.files import FilePath
from ...logic.util.wording import counted
from ..base.live import Live, board_trait, fixed
from ..base.part import Part
from ..base.player import Player
from .tree import SearchTree

if TYPE_CHECKING:
    from matplotlib.figure import Figure

USUAL_LIMIT, MAX_EXPANSIONS = 10_000, 50_000
USUAL_CHILDREN = 4


def _allowed_limit(start: Any, limit: int) -> int:
    """A search keeps the board of every node, so large boards lower the usual limit."""
    whole_number("limit", limit, 0, MAX_EXPANSIONS)
    if place_of(start) and "board" not in getattr(start, "__dict__", ()):
        return limit  # the states of a map share one board, unless each holds a copy
    most = MAX_CELLS // (USUAL_CHILDREN * max(1, np.size(getattr(start, "board", 0))))
    if limit > most and limit != USUAL_LIMIT:
        raise TooLarge(f"with boards this large, limit must be {most:,} or less")
    return min(limit, most)


class SearchView(Player[SearchRecording]):
    """Steps through `search(state, algorithm, heuristic)`, drawing its tree, map or graph.

    The arguments are those of `search`, with these differences. `cursor` counts expansions, and
    `step`, `back` and `play` work as in a game.

    algorithm: may also be your own function, as for `compare`. We cannot see its frontier, so the
        view lists the states that it has made and not yet expanded, in the order in which it took
        them. A state that it expands twice is marked. It is stopped after 5 seconds.
    limit: 50,000 at most. Unless the states have a `place`, also at most 1,250,000 divided by the
        cells of a board; the default is lowered to that.
    assist: with False the frontier is not ranked, and you click the node that you think is next.
        The list offers 200 nodes, and the others can be clicked in the picture.
    """

    _front_end = "search"

    assist = fixed(
        "assist",
        "Whether views rank the frontier. If not, they ask which node is next.",
        lambda view: view._recording.settings["assist"],
    )

    def __init__(
        self,
        state: Any,
        algorithm: str | Callable[..., Any] = "astar",
        heuristic: Heuristic | str | None = None,
        *,
        limit: int = USUAL_LIMIT,
        weight: float = 2,
        assist: bool = True,
        ties: str | None = None,
        goal_test: str | None = None,
        tree_search: bool = False,
    ) -> None:
        start, assist = read_state(state), flag("assist", assist)
        allowed = _allowed_limit(start, limit)
        conventions = Conventions(ties, goal_test, tree_search)
        if not callable(algorithm):
            ran = run_search(
                start, algorithm, heuristic, allowed, weight, LoggedProblem, conventions
            )
            h_weight = weight if algorithm == "weighted" else 1 if algorithm in INFORMED else None
            search = FinishedSearch(*ran, h_weight, heuristic)
        elif conventions == USUAL:
            search = record_own(start, algorithm, heuristic, allowed)
        else:
            raise ValueError("ties, goal_test and tree_search cannot change your own algorithm")
        if allowed < limit:
            lowered = counted(allowed, "expansion")
            search.note += f" With boards this large, the limit is lowered to {lowered}."
        super().__init__(SearchRecording(search, assist=assist))

    def _make_parts(self, recording: SearchRecording) -> Sequence[Part[Any]]:
        return [SearchTree(self, recording)]

    @property
    def result(self) -> SearchResult:
        """What the whole search found."""
        return self._recording.search.result

    @property
    def state(self) -> SearchStep:
        """The search at the cursor, which has a `board` and may be `solved`."""
        return self._recording.state

    @board_trait
    def board(self) -> Board:
        """The board of the state that was just expanded, or at the end the goal's."""
        return board_of(self.state)

    @Live
    def solved(self) -> bool:
        """Whether the search has found the goal by now."""
        return self.state.solved

    @Live
    def frontier(self) -> list[Any]:
        """The states that wait to be expanded, the next one first."""
        return [given_state(node.state) for node in self.state.frontier()]

    @Live
    def explored(self) -> list[Any]:
        """The states expanded so far, in order."""
        return [
            given_state(node.state) for node in self._recording.search.log.expansions[: self.cursor]
        ]

    @property
    def rows(self) -> list[dict[str, Any]]:
        """A dict for each expansion of the whole search, as for `pandas.DataFrame`.

        More than 50 million states in all the frontiers raise `TooLarge`.

        step: the number of the expansion, from 1.
        state, move: the state that was expanded, and the move that led to it; None for the start.
        g, h, f: f is g + h, or g + weight × h for "weighted". In a blind search h is 0. For your
            own algorithm, h and f are there only if it takes the heuristic as an argument.
        frontier: the states that wait just afterwards, the next one first.
        """
        return rows_of(self._recording.search.log, self._recording.search.scoring)

    def states(
        self, start: int | None = None, stop: int | None = None, step: int = 1
    ) -> Iterator[SearchStep]:
        """The `state` at each cursor from 0 to `length`, or at those that a slice would pick."""
        return self._recording.states(self._recording.cursors(start, stop, step))

    def boards(self, start: int | None = None, stop: int | None = None, step: int = 1) -> Board:
        """The boards of those `states` as one array."""
        return self._recording.boards(self._recording.cursors(start, stop, step))

    def to_gif(
        self, path: FilePath, start: int | None = None, stop: int | None = None, step: int = 1
    ) -> None:
        """Write an animation of the search at those cursors, at `speed` frames a second."""
        export_gif(self._recording, path, self._recording.cursors(start, stop, step), self.speed)

    def plot(
        self,
        path: FilePath | None = None,
        *,
        style: str = "color",
        steps: int | None = None,
        blank: bool = False,
        tree: bool = False,
        duplicates: bool = False,
    ) -> "Figure":
        """A matplotlib figure with the rules of the search, its costs and its order of expansion.

        It warns if it does not fit A4. Beyond 300 nodes of a tree, 1,700 cells of a map or 60
        expansions on a graph, the numbers are left out, and `blank=True` raises `TooLarge`.

        path: a .pdf, .svg or .png file to save it in.
        style: "color", or "print" for black on white.
        steps: how many expansions to show; by default, all.
        blank: leave boxes to fill in, with the same layout.
        tree: draw the tree, even if there is a map or a graph.
        duplicates: also draw the nodes that were dropped as soon as they were made.
        """
        done = self.length if steps is None else whole_number("steps", steps, 0, self.length)
        options = flag("blank", blank), flag("tree", tree), flag("duplicates", duplicates)
        return plot_search(SearchFigure(self._recording.search, done, *options), path, style)

    def __repr__(self) -> str:
        focus = self.state.focus
        shown = self.board if hasattr(focus, "board") else focus
        return f"SearchView, expansion {self.cursor:,} of {self.length:,}\n{shown}"


def view_on(search: SearchRecording) -> SearchView:
    """A widget for a search that has been recorded already."""
    view: SearchView = SearchView.__new__(SearchView)
    Player.__init__(view, search)
    return view
