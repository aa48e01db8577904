"""The sliding puzzle widget."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING, Any

from ..logic.core.arrays import Cell, Json, Picture, read_only
from ..logic.core.chance import Dice, draw, seed_or_fresh
from ..logic.core.errors import IllegalMove, TooLarge
from ..logic.core.moves import Moves
from ..logic.inputs.arguments import one_of, whole_number
from ..logic.inputs.typed_boards import BoardSource
from ..logic.pictures.loading import PictureSource, jpeg, load_picture
from ..logic.sliding.drawing import THEMES, draw_tiles
from ..logic.sliding.lines import DIRECTIONS
from ..logic.sliding.optimal.ida import has_tables
from ..logic.sliding.shortest import prepare
from ..logic.sliding.state import SlidingState
from ..logic.storage import settings
from .base.game import Game
from .base.live import Live
from .base.observable import switch
from .base.playable import fixed
from .base.uploads import Upload

if TYPE_CHECKING:
    from PIL.Image import Image

THEME = settings.setting("sliding-theme", lambda theme: one_of("theme", theme, THEMES))
WALLPAPER = settings.photo("sliding-wallpaper")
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
    _saved_as, _saved_traits = "sliding", ("theme", "show_distance")
    _speed = 4.0

    size = fixed("size", "The rows and the columns.", lambda game: game.board.shape)
    seed = fixed(
        "seed", "The seed of the first board and of every `shuffle`.", lambda game: game._seed
    )
    goal = fixed("goal", "The board to reach.")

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
        self._theme = THEME.recall() or "blue"
        self._wallpaper = WALLPAPER.recall()
        super().__init__(state, assist=assist)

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

    def _move_words(self, move: int) -> str:
        way = next(
            name
            for name in ("up", "down", "left", "right")
            if self.state._beside_blank(*DIRECTIONS[name]) == move
        )
        return f"tile {move} {way}"

    def _draw(self, state: SlidingState, zoom: int) -> Image:
        return draw_tiles(state.board, state.goal, zoom, self._theme, self._picture)

    def _saved_start(self, start: SlidingState) -> Json:
        return {"board": start.board, "goal": start.goal, "seed": self._seed}

    def _saved_picture(self) -> Picture | None:
        return self._picture

    def _saved_settings(self) -> Json:
        return {**super()._saved_settings(), "shuffles": self._shuffles}

    def _restore(self, settings: Json) -> None:
        super()._restore(settings)
        self._shuffles = whole_number("shuffles", settings["shuffles"], 0)
        seeded = SlidingState(goal=self.state.goal, seed=self._seed)
        self._seed_tells_board = self.state == seeded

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
        THEME.remember(theme)

    def _on_wallpaper(self, **chunk: Any) -> None:
        if (picture := self._upload.add(**chunk)) is not None:
            self._wallpaper = jpeg(picture)
            WALLPAPER.remember(self._wallpaper)

    def _on_remove_wallpaper(self) -> None:
        self._wallpaper = None
        WALLPAPER.forget()


def _optional_picture(source: PictureSource | None) -> Picture | None:
    return None if source is None else read_only(load_picture(source))
