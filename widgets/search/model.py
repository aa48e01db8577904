"""A search, one expansion at a time."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NoReturn

import numpy as np

from ...logic.core.recording import board_of
from ...logic.drawing.look import place_of
from ...logic.export.figures import plot
from ...logic.export.gif import export_gif
from ...logic.search.heuristics import Heuristic
from ...logic.search.result import SearchResult
from ...logic.search.search import INFORMED, read_state, run_search
from ...logic.search.textbook import given_state
from ...logic.search_lab.cards import MAX_CELLS
from ...logic.search_lab.log import LoggedProblem
from ...logic.search_lab.own_tree import record_own
from ...logic.search_lab.pictures import draw_figure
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


def _has_no_moves(name: str) -> Callable[..., NoReturn]:
    def refuse(self: object, *args: object, **kwargs: object) -> NoReturn:
        """Refused, since a search has no moves."""
        raise ValueError(
            f"a search has no moves, so {name}() does not apply; step() or play() shows its "
            "expansions, and result.moves is the path that it found"
        )

    return refuse


class SearchView(Player[SearchRecording]):
    """Steps through `search(state, algorithm, heuristic)`, drawing its tree or its map.

    The arguments are those of `search`, but `limit` is 10,000 by default and 50,000 at most,
    and lower for large boards. `cursor` counts expansions; `step`, `back` and `play` work as in a
    game. `board` is that of the state just expanded. With `assist=False` the frontier is not
    ranked, and you click the node that you think is next.

    The algorithm may be your own function, as for `compare`. Its tree grows from its calls of
    `legal_moves` and `apply`, and a state that it expands twice is marked.
    """

    _front_end = "search"

    move, queue, solve, hint, check = map(
        _has_no_moves, ["move", "queue", "solve", "hint", "check"]
    )
    moves = property(lambda self: [], doc="Empty. The path that was found is `result.moves`.")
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
    ) -> None:
        start, assist = read_state(state), flag("assist", assist)
        allowed = _allowed_limit(start, limit)
        if callable(algorithm):
            search = record_own(start, algorithm, heuristic, allowed)
        else:
            found = run_search(start, algorithm, heuristic, allowed, weight, LoggedProblem)
            h_weight = weight if algorithm == "weighted" else 1 if algorithm in INFORMED else None
            search = SearchRecording(*found, h_weight)
        search.settings["assist"] = assist
        if allowed < limit:
            lowered = counted(allowed, "expansion")
            search.settings["note"] = f"With boards this large, the limit is lowered to {lowered}."
        super().__init__(search)

    def _make_parts(self, search: SearchRecording) -> Sequence[Part[Any]]:
        return [SearchTree(self, search)]

    @property
    def result(self) -> SearchResult:
        """What the whole search found."""
        return self._recording.result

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
        return [given_state(node.state) for node in self._recording.log.expansions[: self.cursor]]

    @property
    def rows(self) -> list[dict[str, Any]]:
        """A dict for each expansion of the whole search, as for `pandas.DataFrame`.

        It has the `step`, from 1, the `state`, the `move` that led to it, its `g`, `h` and `f`,
        and the `frontier` as it stands afterwards.
        """
        return rows_of(self._recording.log, self._recording.scoring)

    def legal_moves(self) -> list[Any]:
        """Empty, since a search has no moves."""
        return []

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
        """A matplotlib figure of the tree, or of the map, with g, h, f and the order of expansion.

        path: a .pdf, .svg or .png file to save it in.
        style: "color", or "print" for black on white.
        steps: how many expansions to show; by default, all.
        blank: leave boxes to fill in, with the same layout.
        tree: draw the tree, even if there is a map.
        duplicates: also draw the nodes that were dropped as soon as they were made.
        """
        done = self.length if steps is None else whole_number("steps", steps, 0, self.length)
        draw = partial(
            draw_figure,
            marks=self._recording.state_at(done).marks(duplicates=flag("duplicates", duplicates)),
            scoring=self._recording.scoring,
            done=done,
            blank=flag("blank", blank),
            tree=flag("tree", tree),
        )
        return plot(draw, path, style)

    def save(self, path: object) -> None:
        """A search cannot be saved; the same call repeats it exactly."""
        raise ValueError("a search cannot be saved, but the same SearchView(...) repeats it")

    def __repr__(self) -> str:
        focus = self.state.focus
        shown = self.board if hasattr(focus, "board") else focus
        return f"SearchView, expansion {self.cursor:,} of {self.length:,}\n{shown}"


def view_on(search: SearchRecording) -> SearchView:
    """A widget for a search that has been recorded already."""
    view: SearchView = SearchView.__new__(SearchView)
    Player.__init__(view, search)
    return view
