"""A student's program, one line at a time."""

from base64 import b64encode
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, Self

from ...logic.core.calls import Stack
from ...logic.core.playthrough import Playthrough
from ...logic.core.state import State
from ...logic.debugger.grids.program import draw
from ...logic.debugger.recording import CodeRecording
from ...logic.debugger.watch import Watched, watch_function
from ...logic.drawing.stills import png
from ...logic.export.call_tree import draw_tree
from ...logic.export.figures import plot
from ...logic.grading.report import Report, headline
from ...logic.search_lab.own_search import watched_search
from ...logic.util.arrays import Json
from ...logic.util.files import FilePath
from ..base.live import Live
from ..base.model import Model, changes
from ..base.part import Part
from ..base.player import Player
from .beside import GameBeside, TreeBeside
from .grid import GridBeside
from .parts import Program

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure


class CodeView(Player[CodeRecording]):
    """A recorded run of your own code, as `watch` and `game.watch` give it.

    A step is a line, a call or a return; with a game, each move is a step too. `line`,
    `variables`, `stack`, `printed`, `board`, `marks` and `state` are as they were at the `cursor`.
    """

    _front_end = "code"
    _usual_speed = 4.0

    def __init__(
        self, function: Callable[..., Any], /, *args: Any, timeout: float | None = 5, **kwargs: Any
    ) -> None:
        given = [value for value in (*args, *kwargs.values()) if isinstance(value, State)]
        self._begin(watch_function(function, args, kwargs, timeout), given[0] if given else None)

    def _begin(
        self,
        watched: Watched,
        start: State[Any] | None,
        game: tuple[Model, Playthrough[Any, Any]] | None = None,
    ) -> None:
        self._watched, self._start, self._beside = watched, start, game
        self._game = GameBeside(self, watched, *game) if game else None
        self._grid = GridBeside(self, watched.recording, start, self._game)
        super().__init__(watched.recording)

    def _make_parts(self, recording: CodeRecording) -> Sequence[Part[Any]]:
        parts = [self._game, self._tree(recording), self._grid]
        return [Program(self, self._watched, self._start), *filter(None, parts)]

    def _with_recording(self, recording: CodeRecording) -> Self:
        clone: Self = CodeView.__new__(self._declared_class)
        watched = self._watched._replace(recording=recording.with_only_used_values())
        clone._begin(watched, self._start, self._beside)
        return clone

    def _tree(self, recording: CodeRecording) -> TreeBeside | None:
        moves = self.report.moves if self.report and not self._watched.note else None
        found = watched_search(self._watched.expansions, self._start, moves)
        return found and TreeBeside(self, recording, *found)

    @property
    def result(self) -> Any:
        """What the function returned. For a generator, a list of what it yielded."""
        return self._watched.result

    @property
    def report(self) -> Report[Any] | None:
        """The same as `check` gives for the whole run, or None without a game."""
        return self._watched.findings.report if self._watched.findings else None

    @Live
    def line(self) -> str:
        """The source of the marked line, without its indentation. Empty if that is not known."""
        return self._recording.line

    @property
    def variables(self) -> dict[str, Any]:
        """Copies of the innermost call's variables, and of the globals and attributes it uses.

        Plain data of up to 100 items equals what the program had. A larger container has only
        its `len()` and its `first` entries.
        """
        recording = self._recording
        frames = recording.frames
        return recording.variables(frames[-1].call, recording.time) if frames else {}

    @Live
    def stack(self) -> Stack:
        """The calls that are under way, outermost first."""
        return Stack(self._recording.call_text(frame.call) for frame in self._recording.frames)

    @Live
    def printed(self) -> str:
        """What has been printed so far."""
        return self._recording.printed

    @property
    def state(self) -> Any:
        """The game's position after the moves made so far, or None without a game."""
        return self._game.state if self._game else None

    @Live
    def grid(self) -> str | None:
        """The name of the variable that is drawn beside the code, or None. Set it to draw another.

        A grid is a list of lists of one length, a list of strings of one length or a 2-D array,
        of up to 10,000 cells. A flat list that the code subscripts is a grid of one row. A dict
        of neighbours or a `Graph`, of up to 60 nodes, is drawn as a graph.

        With a maze it is your own copy of the map, or "map" if you have none. With any other game
        it is None at first, and the game's board is shown.
        """
        return self._grid.name

    @grid.setter
    @changes
    def _set_grid(self, name: str | None) -> None:
        self._grid.show_grid(name)

    @property
    def board(self) -> Any:
        """The value of `grid` as an array of rows and columns. A flat list is one row.

        It is None before the program has made the grid, and for a graph. After the function has
        returned, the last grid stays.
        """
        return self._grid.board

    @property
    def marks(self) -> dict[str, list[Any]]:
        """For each label in the legend, its cells as (row, col), or on a graph its nodes.

        A subscript, such as `dp[i - 1][j]`: what it names in the marked line. A negative index is
            where it really lands, and one that is out of range lies off the grid.
        A variable: the cells that it holds. It may be a pair, or a set, list, deque, heap or dict
            of pairs. A pair may lie in an item such as `(cost, cell)` or `(row, col, steps)`, or
            in an object. Of a second grid of the same shape, the cells that are true.
        "call stack": the cell of each recursive call that is under way, outermost first.

        Pairs count as cells only if the run subscripts those cells, which also tells whether they
        are (row, col) or (x, y). A collection that never changes is no mark.
        """
        return self._grid.marks

    @changes
    def next_change(self) -> None:
        """Run on until the grid has changed, or to the end if it never does."""
        self._grid.next_change()

    def plot(
        self, path: FilePath | None = None, *, style: str = "color", ax: "Axes | None" = None
    ) -> "Figure":
        """The grid or graph at the cursor, with its marks, as a matplotlib figure.

        path: a .pdf, .svg or .png file to save it in.
        style: "color", or "print" for black on white.
        ax: axes of a figure of your own to draw on.
        """
        if picture := self._grid.picture:
            return plot(partial(draw, picture), path, style, ax)
        if self.grid is not None:
            raise ValueError(f"{self.grid} is not made yet at this step; call next_change() first")
        if self._game:
            return plot(self.state.draw_on, path, style, ax)
        raise ValueError("this program has no grid or graph to draw")

    def plot_calls(
        self, path: FilePath | None = None, *, style: str = "color", depth: int | None = None
    ) -> "Figure":
        """The tree of all the run's calls as a figure, each with its arguments and its result.

        `depth` keeps only so many levels; a tree has at most 255 rows. The rest is as for `plot`.
        """
        return plot(partial(draw_tree, self._recording.call_tree(), depth), path, style)

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[Json, Json] | None:
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle and (picture := self._grid.picture) and (still := png(partial(draw, picture))):
            bundle[0]["image/png"] = b64encode(still).decode()
        return bundle

    @changes
    def step_over(self) -> None:
        """Run this line, with any calls that it makes."""
        self._recording.seek(self._recording.after_line())

    @changes
    def step_out(self) -> None:
        """Run on until the innermost call has returned."""
        self._recording.seek(self._recording.after_call())

    @changes
    def next_move(self) -> None:
        """Run on until the next move has been made, or to the end if there is none."""
        self._recording.seek(self._recording.next_move())

    def __repr__(self) -> str:
        watched, report = self._watched, self.report
        ending = headline(report) if report else watched.fault
        place = f"CodeView, step {self.cursor:,} of {self.length:,}: {self.line}".removesuffix(": ")
        return "\n".join(filter(None, [place, ending, watched.note]))


def watch(
    function: Callable[..., Any], /, *args: Any, timeout: float | None = 5, **kwargs: Any
) -> CodeView:
    """Run `function(*args)` once, and step through its lines, calls, variables and grid.

    An error in it never raises: the recording ends there, and says why. It is stopped after
    `timeout` seconds, not counting the time spent on recording. `game.watch` shows a solver
    beside the game's board.

    A step is a call, a return, a `yield`, an error, or a line that is about to run. Library code
    is not entered. From Python 3.12 each round of a comprehension is a step. Recording calls no
    method of yours, and advances no iterator. Only the calling thread is recorded.

    Every step is kept, up to 250,000 steps or about 70 MB. After that the recording has up to
    50,000 more steps that change a grid, and always the last step. It stops looking for them
    after 750,000 steps in a row with no such change.
    """
    return CodeView(function, *args, timeout=timeout, **kwargs)


def view_beside(watched: Watched, game: Model, playthrough: Playthrough[Any, Any]) -> CodeView:
    """`game` is a widget of `playthrough`, which holds the program's moves."""
    view: CodeView = CodeView.__new__(CodeView)
    view._begin(watched, playthrough.start, (game, playthrough))
    return view
