"""The maze widget, which the plain grid draws."""

from ...logic.core.playthrough import Playthrough
from ...logic.core.state import start_of
from ...logic.games.maze.notation import MazeNotation
from ...logic.games.maze.reading import MazeSource
from ...logic.games.maze.state import MazeState
from ...logic.games.maze.text import text_of
from ...logic.util.arrays import Cell
from ...logic.util.chance import Seed, seed_or_fresh
from ..base.game import Game
from ..base.live import fixed


class Maze(Game[MazeState, str]):
    """A maze: walk to the star, as cheaply as you can.

    text: the maze, at most 100×100: text, a `Path` to it, nested lists, an array or a `MazeState`.
    start: a `(row, col)`, counted from 0, for a maze that marks none or in place of its own.
    goal: the same. The start and the goal cost 1 to enter.
    size: without text, `n` or `(rows, cols)`, 5 to 100 a side. By default (15, 21).
    seed: without text, the same seed gives the same maze. It has loops, and can be solved.
    rough: without text, False gives the same walls with no costs.
    assist: False hides Solve and Hint, which follow the cheapest way.

    A move is "up", "down", "left" or "right". The edge is a wall.

    In text, `#` or `%` is a wall, a space or `.` is floor, 1 to 9 is ground that costs so much to
    enter, `S` or `A` is the start, and `G` or `B` the goal. Spaces, commas, semicolons or tabs may
    separate the cells, and a first line may give the size. Blank lines and indentation around the
    maze are dropped, and short lines end in floor. Write floor at the edge as dots, since editors
    trim spaces.

    In a maze of two values, such as 0 and 1, the start's value is floor and the other is wall.
    Another character counts as the wall, the start or the goal if it can be nothing else. A maze's
    own `board` is read back, with plain floor under the walker. So are a MovingAI map (with no
    diagonal moves, and water as wall), a Pacman layout with one dot and no ghosts, and a drawing
    with `+--+` and `|`, in which each character is a cell. Anything unclear is a `ValueError`.
    """

    _saved_by = MazeNotation()
    _usual_speed = 10.0

    size = fixed("size", "The rows and the columns.", lambda game: game.board.shape)
    seed = fixed(
        "seed", "The seed that made the maze, or None if it was given.", lambda game: game._seed()
    )

    def __init__(
        self,
        text: MazeSource | MazeState | None = None,
        *,
        start: Cell | None = None,
        goal: Cell | None = None,
        size: int | Cell | None = None,
        seed: Seed | None = None,
        rough: bool = True,
        assist: bool = True,
    ) -> None:
        seed = seed_or_fresh(seed) if text is None else seed
        state = start_of(MazeState, text, start=start, goal=goal, size=size, seed=seed, rough=rough)
        self._begin(Playthrough(state, {"assist": assist, "seed": seed if text is None else None}))

    def _seed(self) -> object:
        return self._recording.settings["seed"]

    def __repr__(self) -> str:
        seed = "" if self.seed is None else f", seed {self.seed}"
        where = f"move {self.cursor:,} of {self.length:,}{seed}"
        return f"{type(self).__name__}, {where}\n{text_of(self.board)}"
