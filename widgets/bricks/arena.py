"""The arena, whose games can be replayed as widgets."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from ...logic.bricks.arena.standings import Standings
from ...logic.bricks.arena.tournament import Tournament, play_tournament
from ...logic.bricks.bots import Bot
from ...logic.core.arrays import Cell

if TYPE_CHECKING:
    from .model import Bricks


class Leaderboard(Standings):
    def __init__(self, tournament: Tournament) -> None:
        super().__init__(tournament)
        self._tournament = tournament

    def replay(self, name: str, game: int = 0) -> Bricks:
        """One of the games as a widget, with all its moves ahead of the cursor."""
        # Only here, since a grader needs no widget library.
        from ..base.game import game_on
        from .model import Bricks

        return game_on(Bricks, self._tournament.playthrough(name, game))

    __doc__ = Standings.__doc__


def arena(
    bots: Mapping[str, Bot],
    games: int = 100,
    *,
    rules: str = "research",
    size: Cell | None = None,
    seed: int | None = None,
    max_pieces: int = 100_000,
    n_jobs: int = 1,
) -> Leaderboard:
    """Let Bricks bots play the same sequences of pieces, and rank them by lines.

    bots: maps a name to a function from a state to one of its `placements()`, to a dict of
        feature weights, or to "random", "dellacherie", "bcts", "dt10" or "dt20".
    rules, size: as for `Bricks`. Weight bots are fastest under research rules, up to 20 rows.
    seed: the same seed gives the same results, however the work is spread.
    max_pieces: a game that lasts this long is stopped, and marked.
    n_jobs: processes to use; -1 for every core. At 1, any `joblib.parallel_config` decides.

    A bot that fails loses that game, and the rest go on. An interrupt keeps the finished games.
    """
    return Leaderboard(play_tournament(bots, games, rules, size, seed, max_pieces, n_jobs))
