"""The maze widget, which the plain grid draws."""

from ...logic.core.playthrough import Playthrough
from ...logic.core.state import start_of
from ...logic.games.maze.notation import MazeNotation
from ...logic.games.maze.state import MazeState
from ...logic.games.maze.text import text_of
from ...logic.util.arrays import Cell
from ...logic.util.chance import Seed, seed_or_fresh
from ...logic.util.files import FilePath
from ..base.game import Game
from ..base.live import fixed


class Maze(Game[MazeState, str]):
    """A maze: walk to the star, as cheaply as you can.

    text: the maze, a `Path` to it, or a `MazeState`. `#` or `%` is a wall, a space or `.` is floor,
        1 to 9 is ground that costs so much to enter, `S` or `A` is the start, `G` or `B` the goal.
    size: without text, `n` or `(rows, cols)`, 5 to 100 a side. By default (15, 21).
    seed: without text, the same seed gives the same maze, with loops and rough ground.
    assist: False hides Solve and Hint.

    A move is "up", "down", "left" or "right".
    """

    _saved_by = MazeNotation()
    _usual_speed = 10.0

    size = fixed("size", "The rows and the columns.", lambda game: game.board.shape)
    seed = fixed(
        "seed", "The seed that made the maze, or None if it was given.", lambda game: game._seed()
    )

    def __init__(
        self,
        text: FilePath | list[str] | MazeState | None = None,
        *,
        size: int | Cell | None = None,
        seed: Seed | None = None,
        assist: bool = True,
    ) -> None:
        seed = seed_or_fresh(seed) if text is None else seed
        state = start_of(MazeState, text, size=size, seed=seed)
        self._begin(Playthrough(state, {"assist": assist, "seed": seed if text is None else None}))

    def _seed(self) -> object:
        return self._recording.settings["seed"]

    def __repr__(self) -> str:
        seed = "" if self.seed is None else f", seed {self.seed}"
        where = f"move {self.cursor:,} of {self.length:,}{seed}"
        return f"{type(self).__name__}, {where}\n{text_of(self.board)}"
