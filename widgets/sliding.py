"""The sliding puzzle widget."""

from __future__ import annotations

import time
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from ..logic import storage
from ..logic.chance import Dice, draw, seed_or_fresh
from ..logic.errors import IllegalMove, TooLarge
from ..logic.moves import Moves
from ..logic.pictures import PictureSource, jpeg, load_picture
from ..logic.sliding.drawing import THEMES, draw_tiles
from ..logic.sliding.lines import DIRECTIONS
from ..logic.sliding.optimal.ida import has_tables
from ..logic.sliding.reading import BoardSource
from ..logic.sliding.shortest import prepare
from ..logic.sliding.state import SlidingState
from ..logic.values import Cell, Picture, one_of, read_only
from .game import Game
from .live import Live
from .model import Json
from .observable import switch
from .uploads import Upload

if TYPE_CHECKING:
    from PIL.Image import Image

THEME_SETTING = "sliding-theme"
WALLPAPER_FILE = "sliding-wallpaper.jpg"
CAPTIONS = {"optimal": "Shortest solution", "human": "Row-by-row solution, not the shortest"}
PATIENCE = 30  # seconds for a search that a button began, which no interrupt reaches


class Sliding(Game[SlidingState, int]):
    """The sliding puzzle: slide tiles into the blank until they are in order.

    size: `n` or `(rows, cols)`, 2 to 20 a side. By default that of `board` or `goal`, or else 3.
    board: an array, lists, text or a `Path` to it; 0 is the blank. By default a shuffled one.
    goal: the board to reach. By default 1, 2, 3… with the blank last.
    picture: anything that `load_picture` takes, to show in place of numbers.
    seed: the same seed gives the same shuffles.
    assist: False hides Solve and Hint.

    A move is a tile's number. `move` also pushes a whole line of tiles towards the blank.
    """

    _front_end = "sliding"
    _speed = 4.0

    _show_distance = False
    show_distance = switch("show_distance", "Whether views judge each move closer or farther.")

    def __init__(
        self,
        size: int | Cell | None = None,
        *,
        board: BoardSource | None = None,
        goal: BoardSource | None = None,
        picture: PictureSource | None = None,
        seed: int | None = None,
        assist: bool = True,
    ) -> None:
        self._seed = seed_or_fresh(seed)
        self._shuffles = 0
        state = SlidingState(size, board=board, goal=goal, seed=self._seed)
        self._seed_tells_board = board is None
        self._picture = _optional_picture(picture)
        self._upload = Upload()
        self._theme = "blue"
        with suppress(ValueError):
            self._theme = one_of("theme", storage.recall(THEME_SETTING), THEMES)
        self._wallpaper = storage.recall_file(WALLPAPER_FILE)
        super().__init__(state, assist=assist)

    @property
    def seed(self) -> int:
        """The seed of the first board and of every `shuffle` after it."""
        return self._seed

    @Live
    def solvable(self) -> bool:
        """Whether any moves at all reach the goal."""
        return self.state.solvable

    @Live
    def distance(self) -> int | None:
        """The fewest moves left, on boards up to 4×4 and 2×6. None if larger, or unsolvable."""
        return self.state.distance

    def solve(self, method: str | None = None) -> Moves[int]:
        """Lay a solution ahead and return it: the shortest up to 4×4 and 2×6, else row by row.

        The method "optimal" or "human" forces one or the other. May raise `Unsolvable`.
        """
        with self._change():
            return self._lay(self.state.solution(method), CAPTIONS[self.state._method(method)])

    def shuffle(self, moves: int | None = None) -> None:
        """Start again from any solvable board, or from one at most `moves` from the goal."""
        with self._change():
            self._restart(self.state._shuffled(Dice(draw(self._seed, self._shuffles)), moves))
            self._shuffles += 1

    @Live
    def picture(self) -> Picture | None:
        """The picture on the tiles, or None for numbers. Set it as for `load_picture`."""
        return self._picture

    @picture.setter
    def _set_picture(self, source: PictureSource | None) -> None:
        with self._change():
            self._picture = _optional_picture(source)

    @Live
    def theme(self) -> str:
        """The colours: "blue", "green" or "red"."""
        return self._theme

    @theme.setter
    def _set_theme(self, theme: object) -> None:
        with self._change():
            self._theme = one_of("theme", theme, THEMES)

    def _restart(self, state: SlidingState) -> None:
        self._seed_tells_board = False
        super()._restart(state)

    def _expand(self, move: Any) -> list[int]:
        return self.state._pushed_by(move)

    def _hint_words(self, hint: int) -> str:
        return f"slide tile {hint}"

    def _draw(self) -> Image:
        return draw_tiles(self.board, self.state.goal, self._theme, self._picture)

    def _describe_board(self) -> Json:
        state = self.state
        return {
            "tiles": state.tiles,
            "goal": state._goal,
            "shape": state.shape,
            "solved": state.solved,
            "solvable": state.solvable,
            "theme": self._theme,
            "colours": THEMES,
            "hint": self._hint,
            "offence": self._offence(),
            "seed": str(self._seed) if self._seed_tells_board else None,
            "switches": {"distance": self._show_distance} if has_tables(state.shape) else {},
            "distances": self._describe_distances() if self._show_distance else None,
        }

    def _describe_distances(self) -> Json:
        cursor = self.cursor
        moments = {"start": 0, "before": max(0, cursor - 1), "now": cursor}
        return {name: self._state_at(index)._quick_distance for name, index in moments.items()}

    def _settle(self, moved: bool) -> None:
        super()._settle(moved)
        if self._show_distance:
            prepare(self.state)

    def _show_progress(self, text: str) -> None:
        if text.startswith("Searching") and time.monotonic() > self._asked_at + PATIENCE:
            raise TooLarge("the shortest solution takes too long here; try game.solve() in a cell")
        super()._show_progress(text)

    def _on_solve(self) -> None:
        try:
            super()._on_solve()
        except TooLarge:
            self.solve("human")
            self.play()

    def _scene_sources(self) -> tuple[object, ...]:
        return self._picture, self._wallpaper

    def _describe_scene(self) -> Json:
        if self._picture is None:
            return {"picture": None, "wallpaper": self._wallpaper}
        height, width, _ = self._picture.shape
        picture = {"jpeg": jpeg(self._picture), "aspect": width / height}
        return {"picture": picture, "wallpaper": self._wallpaper}

    def _on_slide(self, direction: str) -> None:
        down, right = DIRECTIONS[direction]
        tile = self.state._beside_blank(-down, -right)
        if tile is None:
            raise IllegalMove(f"no tile can slide {direction}")
        self.move(tile)

    def _on_shuffle(self) -> None:
        self.shuffle()

    def _on_picture(self, **chunk: Any) -> None:
        if (picture := self._upload.add(**chunk)) is not None:
            with self._change():
                self._picture = read_only(picture)
                self.shuffle()

    def _on_theme(self, theme: str) -> None:
        self.theme = theme
        storage.remember(THEME_SETTING, theme)

    def _on_wallpaper(self, **chunk: Any) -> None:
        if (picture := self._upload.add(**chunk)) is not None:
            self._wallpaper = jpeg(picture)
            storage.remember_file(WALLPAPER_FILE, self._wallpaper)

    def _on_remove_wallpaper(self) -> None:
        self._wallpaper = None
        storage.forget_file(WALLPAPER_FILE)


def _optional_picture(source: PictureSource | None) -> Picture | None:
    return None if source is None else read_only(load_picture(source))
