"""The calls that every game has.

Checking, watching, inspecting and exporting are imported by their methods, so that a first game
loads none of them.
"""

import copy
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NoReturn, Self, TypeVar

from ...logic.core.calls import Stack, end_of_step_over
from ...logic.core.moves import Moves
from ...logic.core.notation import PLAIN, Notation, solution_of
from ...logic.core.playthrough import Playthrough
from ...logic.core.recording import board_of
from ...logic.core.state import M, S, State, defines
from ...logic.core.validation import validate
from ...logic.util.arguments import flag
from ...logic.util.arrays import Board
from ...logic.util.files import FilePath
from ...logic.util.wording import brief, counted
from .clock import clock_for
from .grid_board import GridBoard
from .live import Live, board_trait, fixed
from .locking import holding
from .model import changes
from .part import Part
from .player import Player

if TYPE_CHECKING:
    from matplotlib.figure import Figure

    from ...logic.grading.check import SolverCall
    from ...logic.grading.report import Report
    from ..code.model import CodeView
    from ..inspector import Inspector

T = TypeVar("T")
G = TypeVar("G", bound="Game[Any, Any]")


class Game(Player[Playthrough[S, M]], Generic[S, M]):
    """A game that can be played, stepped and inspected.

    `Game(state)` plays any `State` on a clickable grid. `assist=False` hides all help.
    `help(State)` shows how to write one, and `load(path, start=state)` opens its saves.
    """

    # A game with a look of its own replaces these, and `_make_parts`.
    _front_end: ClassVar[str] = "grid"
    _saved_by: ClassVar[Notation[Any, Any]] = PLAIN
    _traced_events: ClassVar[float] = 200_000  # of a solver's run; tracing slows it severalfold

    assist = fixed(
        "assist",
        "Whether views offer Solve, Hint and any other help.",
        lambda game: game._recording.settings["assist"],
    )

    def __init__(self, state: S, *, assist: bool = True) -> None:
        if not isinstance(state, State):
            is_class = isinstance(state, type)
            call = f"; make one, as in {state.__name__}(...)" if is_class else ""
            raise TypeError(f"a Game starts from a State, not {brief(state)}{call}")
        validate(state)
        self._begin(Playthrough(state, {"assist": assist}))

    def _begin(self, playthrough: Playthrough[S, M]) -> None:
        """A new game, a copy and a loaded game all begin here."""
        can_solve = defines(playthrough.start, "solution")
        settings = playthrough.settings
        settings["assist"] = flag("assist", settings.get("assist", True)) and can_solve
        super().__init__(playthrough)

    def _make_parts(self, playthrough: Playthrough[S, M]) -> Sequence[Part[Any]]:
        return [GridBoard(self, playthrough), *clock_for(self, playthrough)]

    # The position

    @property
    def state(self) -> S:
        """The present position, which never changes; a move gives the game another."""
        return self._recording.state

    @board_trait
    def board(self) -> Board:
        """The position as a read-only array. Assigning one starts a new timeline there."""
        return board_of(self.state)

    @board.setter
    @changes
    def _set_board(self, board: object) -> None:
        self._recording.restart(self._recording.notation.read_board(self.state, board))

    @Live
    def solved(self) -> bool:
        """Whether the game is won."""
        return bool(self.state.solved)

    def legal_moves(self) -> list[M]:
        """The moves that the rules allow now."""
        return list(self.state.legal_moves())

    # Making and laying moves

    @property
    def moves(self) -> Moves[M]:
        """Every move of the timeline, those ahead of the cursor too."""
        return self._recording.timeline.moves

    @changes
    def move(self, move: Any, *rest: Any) -> None:
        """Make a move, or raise `IllegalMove`. Unless it was next anyway, those ahead are lost.

        A move that is a tuple may be given in parts: `move("A", "C")`.
        """
        self._recording.move((move, *rest) if rest else move)

    @changes
    def queue(self, moves: Iterable[Any]) -> Moves[M]:
        """Put moves ahead of the cursor, in place of any there, and return them. Plays nothing."""
        return self._recording.lay(moves)

    @changes
    def solve(self) -> Moves[M]:
        """Put a solution ahead of the cursor and return its moves. Then `step()` or `play()`."""
        return self._recording.lay(solution_of(self.state), self._recording.way.capitalize())

    @changes
    def hint(self) -> M | None:
        """The next move of a solution, which the views highlight. None if the game is won."""
        return self._recording.find_hint()

    @changes
    def restore(self) -> None:
        """Bring back the game as it was before a shuffle, a new board, or a cut of moves ahead.

        Call it again to go further back. The last ten are kept, but not in a save. If you have
        played on since, that game is kept too. With nothing to bring back it raises `ValueError`.
        To take back one move, use `back`.
        """
        self._recording.restore()

    def inspect(self, /, **derived: Callable[[Board], object]) -> "Inspector":
        """One widget with this game and its `Inspector` side by side.

        Each keyword is a function of the board: `game.inspect(filled=lambda board: board > 0)`.
        """
        from ..inspector import inspector_beside

        return inspector_beside(self, derived)

    def check(
        self,
        solver: Any,
        /,
        *args: Any,
        timeout: float | None = 5,
        allow_help: bool = False,
        **kwargs: Any,
    ) -> "Report[M]":
        """Check your moves, and load them into the game so that you can step through them.

        Pass a list of moves or of positions, or a function followed by its arguments. The
        function may call `move`, or return, yield or print its moves. A mistake in it never
        raises: the report is false and says why.

        timeout: seconds of the solver's own processor time. One that sleeps or waits is stopped
            after five times as long.
        allow_help: accept a solver that calls `solution`, `distance`, `solve`, `hint`, `search`
            or `check`.
        """
        from ...logic.grading.check import SolverCall, check

        return self._try(check, SolverCall(solver, args, kwargs, timeout, allow_help))

    def watch(
        self,
        solver: Any,
        /,
        *args: Any,
        timeout: float | None = 5,
        allow_help: bool = False,
        **kwargs: Any,
    ) -> "CodeView":
        """Run a solver as `check` does, and step through its lines beside the board.

        The game itself stays as it is. The view's `report` is what `check` would give.
        """
        from ...logic.debugger.watch import watch_solver
        from ...logic.grading.check import SolverCall
        from ..code.model import view_beside

        call = SolverCall(solver, args, kwargs, timeout, allow_help)
        watched, replay = self._try(watch_solver, call)
        return view_beside(watched, game_on(self._declared_class, replay), replay)

    def _try(
        self, run: Callable[[Playthrough[S, M], "SolverCall", float], T], call: "SolverCall"
    ) -> T:
        """Under the game's own lock, so that a solver on another thread waits its turn."""

        def change() -> T:
            return run(self._recording, call, self._traced_events)

        return holding(self._lock, partial(self._apply, change))

    def _extent(self) -> str:
        return f"{counted(self.length, 'move')}; solve() or queue() lays more"

    # Stepping by a solver's calls

    @Live
    def stack(self) -> Stack:
        """The solver's calls that are under way when the next move is made, outermost first."""
        return Stack(call.text for call in self._recording.calls())

    @changes
    def step_over(self) -> None:
        """Make all the moves of the call that is about to begin, or else one move."""
        self._recording.seek(end_of_step_over(self._recording.calls(), self.cursor))

    @changes
    def step_out(self) -> None:
        """Make the remaining moves of the innermost call."""
        calls = self._recording.calls()
        self._recording.seek(calls[-1].end if calls else self.cursor + 1)

    # Taking the timeline out of the notebook

    def states(
        self, start: int | None = None, stop: int | None = None, step: int = 1
    ) -> Iterator[S]:
        """The state at each cursor from 0 to `length`, made one at a time.

        The arguments pick some of them, as a slice does: `states(10, 21)`, `states(step=5)`.
        """
        return self._recording.states(self._recording.cursors(start, stop, step))

    def boards(self, start: int | None = None, stop: int | None = None, step: int = 1) -> Board:
        """The boards of those `states` as one array, of shape (states, rows, cols)."""
        return self._recording.boards(self._recording.cursors(start, stop, step))

    def to_gif(
        self, path: FilePath, start: int | None = None, stop: int | None = None, step: int = 1
    ) -> None:
        """Write an animation with a frame for each of those `states`, at `speed` frames a second.

        It needs no browser, and loops. A GIF has at most 2,048 frames, and 50 a second.
        """
        from ...logic.export.gif import export_gif

        export_gif(self._recording, path, self._recording.cursors(start, stop, step), self.speed)

    def plot(
        self,
        path: FilePath | None = None,
        *,
        style: str = "color",
        start: int | None = None,
        stop: int | None = None,
        step: int = 1,
        columns: int | None = None,
    ) -> "Figure":
        """A matplotlib figure of those `states` in rows, with the moves named between them.

        A path that ends in .pdf, .svg or .png saves it. `style="print"` is black on white.
        For the present position alone, use `game.state.plot()`.
        """
        from ...logic.export.figures import plot
        from ...logic.export.strip import draw_strip

        with (playthrough := self._recording).lock:
            cursors = playthrough.cursors(start, stop, step)
            return plot(partial(draw_strip, playthrough, cursors, columns), path, style)

    def save(self, path: FilePath) -> None:
        """Write the whole game to one JSON file, which `ipypuzzles.load` opens.

        A file that is there already is replaced in one step, or else left as it was. A game of
        your own can be saved if its moves are numbers, text or tuples of them.

        In the file a tuple is a list, Hanoi's pegs are indices, and `cursor` can pass 2**53.
        `start` has the constructor's arguments by name: Hanoi's `start` and `goal` are by label,
        a jigsaw's `pieces` is rows and columns, a maze has its `text` and the walker's `place`,
        and a game of your own has its class's name as `state`, and its `board`.
        `start` also has `progress` if the game began in mid-play. Where bots have played,
        `settings` has `authors`, a list of `[start, end, {"name": …, "weights": …}]`.

        Among Hanoi's moves, `{"tower": 64, "source": 0, "target": 2, "spares": [1], "skip": 0,
        "length": 100}` stands for `length` moves, after the first `skip`, of the recursive
        transfer of discs 1 to `tower`. With several spares it is Frame–Stewart's, which sets aside
        on the first spare the fewest discs that give the shortest transfer.
        """
        from ...logic.export.save_file import write_save_file
        from ...logic.export.saves import save_of
        from ...logic.export.suffixes import refuse_other_format

        refuse_other_format(path, "save")
        with (playthrough := self._recording).lock:
            save = save_of(playthrough, self._saved_by)
        write_save_file(path, save)

    def __copy__(self) -> Self:
        """An independent game, with no views and no observers."""
        with (playthrough := self._recording).lock:
            clone: Self = game_on(self._declared_class, playthrough.copy())
        # What a subclass of one's own keeps.
        ours = {*vars(clone), *dir(Game)}
        more = {name: value for name, value in vars(self).items() if name not in ours}
        vars(clone).update(copy.deepcopy(more, {id(self): clone}))
        return clone

    def __reduce_ex__(self, protocol: object) -> NoReturn:
        raise TypeError(
            "a game cannot be pickled; pickle game.state, or keep it with game.save(path)"
        )

    def __repr__(self) -> str:
        seed = f", seed {self.seed}" if hasattr(self, "seed") else ""
        return f"{type(self).__name__}, move {self.cursor:,} of {self.length:,}{seed}\n{self.board}"


def game_on(kind: type[G], playthrough: Playthrough[Any, Any]) -> G:
    """A widget for a playthrough that exists already."""
    game: G = kind.__new__(kind)
    game._begin(playthrough)
    return game


def saved_by(kind: type[Game[Any, Any]]) -> Notation[Any, Any]:
    return kind._saved_by


def was_played(game: Game[Any, Any]) -> bool:
    """Whether it has moves, or a timeline that `restore` would bring back."""
    return bool(game.length or game._recording.lost)
