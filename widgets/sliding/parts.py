"""What the sliding puzzle's views show and send."""

from contextlib import suppress
from functools import cached_property
from typing import Any

from ...logic.core.playthrough import Playthrough
from ...logic.drawing.loading import jpeg
from ...logic.games.sliding.drawing import THEMES
from ...logic.games.sliding.optimal.ida import has_tables
from ...logic.games.sliding.state import SlidingState
from ...logic.games.sliding.tiles import beside_blank
from ...logic.util.arguments import one_of
from ...logic.util.arrays import Json
from ...logic.util.directions import STEPS
from ...logic.util.errors import IllegalMove, TooLarge
from ...logic.util.settings import photo, setting
from ..base.board import BoardPart, GamePart
from ..base.part import message
from ..base.uploads import Upload

THEME = setting("sliding-theme", lambda theme: one_of("theme", theme, THEMES))
WALLPAPER = photo("sliding-wallpaper")


class Tray(BoardPart[SlidingState, int]):
    def snapshot(self) -> Json:
        playthrough = self.playthrough
        state, settings = playthrough.state, playthrough.settings
        can_judge = settings["assist"] and has_tables(state.shape)
        judging = settings["assist"] and settings["show_distance"]
        seed_tells_board = playthrough.start == self._seeded and not settings.get("board_given")
        return {
            **super().snapshot(),
            "tiles": state.tiles,
            "goal": state.goal_state.tiles,
            "shape": state.shape,
            "solved": state.solved,
            "solvable": state.solvable,
            "hint": playthrough.hint,
            "illegalMove": playthrough.verdict_here.illegal_move,
            "seed": str(settings["seed"]) if seed_tells_board else None,
            "switches": {"distance": judging} if can_judge else {},
            "distances": self._distances() if judging else None,
        }

    @cached_property
    def _seeded(self) -> SlidingState:
        playthrough = self.playthrough
        return SlidingState(goal=playthrough.start.goal, seed=playthrough.settings["seed"])

    def _distances(self) -> Json:
        playthrough, cursor = self.playthrough, self.playthrough.cursor
        moments = {"start": 0, "before": max(0, cursor - 1), "now": cursor}
        distance = playthrough.notation.quick_distance
        return {name: distance(playthrough.state_at(index)) for name, index in moments.items()}

    def hint_words(self, move: int) -> str:
        return f"slide tile {move}"

    def move_words(self, move: int) -> str:
        way = next(name for name, step in STEPS.items() if self._beside_blank(*step) == move)
        return f"tile {move} {way}"

    def _beside_blank(self, down: int, right: int) -> int | None:
        state = self.playthrough.state
        return beside_blank(state.tiles, state.shape, down, right)

    @message(about_board=True)
    def slide(self, direction: str) -> None:
        down, right = STEPS[direction]
        if (tile := self._beside_blank(-down, -right)) is None:
            raise IllegalMove(f"no tile can slide {direction}")
        self.widget.move(tile)

    @message()
    def shuffle(self) -> None:
        self.widget.shuffle()

    @message()
    def solve(self) -> str | None:
        with suppress(TooLarge):
            return super().solve()
        self.widget.solve("human")
        self.widget.play()
        return None


class Looks(GamePart[SlidingState, int]):
    """The theme, the picture and the wallpaper. Only choices made in a view are remembered."""

    def __init__(self, game: Any, playthrough: Playthrough[SlidingState, int]) -> None:
        super().__init__(game, playthrough)
        self._upload = Upload()
        self._wallpaper = WALLPAPER.recall()

    def snapshot(self) -> Json:
        return {"theme": self.playthrough.settings["theme"], "colours": THEMES}

    def scene_sources(self) -> tuple[object, ...]:
        return self.playthrough.settings["picture"], self._wallpaper

    def scene(self) -> Json:
        if (pixels := self.playthrough.settings["picture"]) is None:
            return {"picture": None, "wallpaper": self._wallpaper}
        height, width, _ = pixels.shape
        picture = {"jpeg": jpeg(pixels), "aspect": width / height}
        return {"picture": picture, "wallpaper": self._wallpaper}

    @message()
    def picture(self, **chunk: Any) -> None:
        if (picture := self._upload.add(**chunk)) is not None:
            self.widget.shuffle()
            self.playthrough.pin_setting("picture")
            self.widget.picture = picture

    @message()
    def theme(self, theme: str) -> None:
        self.widget.theme = theme
        THEME.remember(theme)

    @message()
    def wallpaper(self, **chunk: Any) -> None:
        if (picture := self._upload.add(**chunk)) is not None:
            self._wallpaper = jpeg(picture)
            WALLPAPER.remember(self._wallpaper)

    @message()
    def remove_wallpaper(self) -> None:
        self._wallpaper = None
        WALLPAPER.forget()
