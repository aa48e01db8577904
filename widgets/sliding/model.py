"""The sliding puzzle widget."""

from collections.abc import Sequence
from typing import Any

from ...logic.core.moves import Moves
from ...logic.core.playthrough import Playthrough
from ...logic.core.state import State, replaced, start_of
from ...logic.drawing.loading import PictureSource, load_picture
from ...logic.games.sliding.drawing import THEMES
from ...logic.games.sliding.notation import SlidingNotation, pushed_by
from ...logic.games.sliding.shortest import prepare
from ...logic.games.sliding.shuffling import shuffled
from ...logic.games.sliding.state import SlidingState, method_for
from ...logic.util.arguments import flag, one_of
from ...logic.util.arrays import Cell, Picture, read_only
from ...logic.util.chance import Dice, Seed, draw, seed_or_fresh
from ...logic.util.typed_boards import BoardSource
from ..base.game import Game
from ..base.live import Live, fixed
from ..base.model import changes
from ..base.part import Part
from ..base.player import setting
from .parts import THEME, Looks, Tray

CAPTIONS = {"optimal": "Shortest {}", "human": "Row-by-row {}, not the shortest"}


class Sliding(Game[SlidingState, int]):
    """The sliding puzzle: slide tiles into the blank until they are in order.

    size: `n` or `(rows, cols)`, 2 to 20 a side. By default that of `board` or `goal`, or else 3.
        Or a `SlidingState`.
    board: an array, lists, text or a `Path` to it; 0 is the blank. By default a shuffled one.
    goal: the board to reach. By default 1, 2, 3… with the blank last.
    picture: anything that `load_picture` takes, to show in place of numbers.
    seed: the same seed gives the same shuffles.
    assist: False hides Solve, Hint and any other help.

    A move is a tile's number. `move` also pushes a whole line of tiles towards the blank.

    A board of n cells holds the tiles 1 to n - 1. The other cell is the blank, whatever it holds:
    `0`, `_`, `-1`, `None` or a space. In text, split rows by newlines, `/` or `;`, and cells by
    spaces, commas, tabs, hyphens or `|`. Single digits may run together, as in `528417036`. A title
    or a size above the rows, comments after `#`, and a pasted list or array are all read. Text that
    holds two boards, or can be read in two ways, is refused.
    """

    _front_end = "sliding"
    _saved_by = SlidingNotation()
    _usual_speed = 4.0

    size = fixed("size", "The rows and the columns.", lambda game: game.board.shape)
    seed = fixed(
        "seed",
        "The seed of the first board and of every `shuffle`.",
        lambda game: game._recording.settings["seed"],
    )
    goal = fixed("goal", "The board to reach.")

    def __init__(
        self,
        size: int | Cell | SlidingState | None = None,
        *,
        board: BoardSource | None = None,
        goal: BoardSource | None = None,
        picture: PictureSource | None = None,
        seed: Seed | None = None,
        assist: bool = True,
    ) -> None:
        seed, is_state = seed_or_fresh(seed), isinstance(size, State)
        state = start_of(
            SlidingState, size, board=board, goal=goal, seed=None if is_state else seed
        )
        settings = {"assist": assist, "picture": picture, "seed": seed}
        self._begin(Playthrough(state, settings | {"board_given": is_state or board is not None}))

    def _make_parts(self, playthrough: Playthrough[SlidingState, int]) -> Sequence[Part[Any]]:
        playthrough.settings.setdefault("shuffles", 0)  # drawn from the seed so far
        return [Tray(self, playthrough), Looks(self, playthrough)]

    @Live
    def solvable(self) -> bool:
        """Whether any moves at all reach the goal."""
        return self.state.solvable

    @Live
    def distance(self) -> int | None:
        """The fewest moves left, on boards up to 4×4 and 2×6. None if larger, or unsolvable."""
        return self.state.distance

    @changes
    def move(self, move: Any, *rest: Any) -> None:
        """Slide a tile, with any between it and the blank, or raise `IllegalMove`."""
        self._recording.move((move, *rest) if rest else move, split=pushed_by)

    @changes
    def solve(self, method: str | None = None) -> Moves[int]:
        """Put a solution ahead and return it: the shortest up to 4×4 and 2×6, else row by row.

        The method "optimal" or "human" forces one or the other. May raise `Unsolvable`.
        Up to nine cells it uses breadth-first search, and then IDA* with pattern databases, which
        are built on first use. On larger boards "optimal" is A* with linear conflict, and raises
        `TooLarge` at about 1 GB.
        """
        caption = CAPTIONS[method_for(self.state.shape, method)].format(self._recording.way)
        return self._recording.lay(self.state.solution(method), caption)

    @changes
    def shuffle(self, moves: int | None = None) -> None:
        """Start again from any solvable board, or from one at most `moves` from the goal.

        `moves` can be up to 100,000.
        """
        goal, settings = self.state.goal_state, self._recording.settings
        dice = Dice(draw(settings["seed"], settings["shuffles"]))
        self._recording.restart(replaced(goal, tiles=shuffled(goal.tiles, goal.shape, dice, moves)))
        settings["shuffles"] += 1

    @setting(None)
    def picture(self, source: PictureSource | None) -> Picture | None:
        """The picture on the tiles, cropped to fit, or None. Setting it keeps the board."""
        return None if source is None else read_only(load_picture(source))

    @setting(lambda game: THEME.recall() or "blue")
    def theme(self, theme: object) -> str:
        """The colours: "blue", "green" or "red"."""
        return one_of("theme", theme, THEMES)

    @setting(False)
    def show_distance(self, on: object) -> bool:
        """Whether views judge each move closer or farther. Not without `assist`."""
        if judging := flag("show_distance", on):
            prepare(self.state.goal_state.tiles, self.state.shape)
        return judging
