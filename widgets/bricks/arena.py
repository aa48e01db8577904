"""The arena, whose games can be replayed as widgets."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, overload

from ...logic.arena.final import FinalRecording
from ...logic.arena.standings import Standings
from ...logic.arena.tournament import Auto, Entrants, play_tournament, read_setting
from ...logic.util.arrays import Cell
from ...logic.util.chance import Seed

if TYPE_CHECKING:
    from .final import Final
    from .model import Bricks


class Leaderboard(Standings):
    @overload
    def replay(self, name: str, game: int = 0) -> Bricks: ...

    @overload
    def replay(self, name: list[str] | tuple[str, ...], game: int = 0) -> Final: ...

    def replay(self, name: Any, game: int = 0) -> Bricks | Final:
        """One of the games as a widget, with all its moves ahead of the cursor.

        With a list of names, their wells stand side by side and play piece for piece.
        """
        # Only here, since a grader needs no widget library.
        from ..base.game import game_on
        from .final import Final
        from .model import Bricks

        # A bot's own name may be a tuple, such as the weights that are being tried.
        if name not in list(self.lines) and isinstance(name, list | tuple):
            return Final(FinalRecording(self._tournament, name, game))
        return game_on(Bricks, self._tournament.playthrough(name, game))

    __doc__ = Standings.__doc__


def arena(
    bots: Entrants,
    games: int = 100,
    *,
    rules: str = "research",
    size: Cell | None = None,
    seed: Seed | None = None,
    max_pieces: int = 100_000,
    n_jobs: int = 1,
    seconds_per_move: float | Auto | None = "auto",
    hide_future: bool | Auto = "auto",
) -> Leaderboard:
    """Let Bricks bots play the same sequences of pieces, and rank them by lines.

    bots: maps a name to a function from a state to one of its `placements()`, to a dict of
        feature weights, or to "random", "dellacherie", "bcts", "dt10" or "dt20".
        Or a folder: each .py file that defines `bot` enters, and runs in a process of its own.
        That guards against accidents. It is no sandbox: a file can do whatever you can.
    rules, size: as for `Bricks`. Weight bots are fastest under research rules, up to 20 rows.
    seed: a number or text. The same seed gives the same results, however the work is spread.
    max_pieces: a game that lasts this long is stopped, and marked.
    n_jobs: processes to use; -1 for every core. At 1, any `joblib.parallel_config` decides.
    seconds_per_move: a slower bot loses that game, and three such losses end its run.
        By default 5 for a folder, and for a dict None, which is no limit.
    hide_future: whether bots get states that tell nothing beyond the preview. By default True
        for a folder only.

    A bot that fails loses that game, and the rest go on. An interrupt keeps the finished games.
    """
    setting = read_setting(bots, rules, size, max_pieces, seconds_per_move, hide_future)
    return Leaderboard(play_tournament(bots, games, setting, seed, n_jobs))
