"""The arena, whose games can be replayed as widgets."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, overload

from ...logic.arena.final import FinalRecording
from ...logic.arena.standings import Standings
from ...logic.arena.tournament import Auto, Entrants, play_tournament, read_conditions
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
        That takes two to six names; ← and → step it, Home and End jump, and Space plays.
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
        Or a folder: each .py file that defines `bot` is an entry, named after the file.
    games: how many each bot plays, up to 100,000.
    rules, size: as for `Bricks`. Weight bots are fastest under research rules, up to 20 rows.
    seed: a number or text. The same seed gives the same results, however the work is spread.
        `random` and `numpy.random` are seeded for each game, so a bot that calls them repeats
        too, unless other threads share them, as in a Dask worker.
    max_pieces: a game that lasts this long is stopped, and marked.
    n_jobs: processes to use; -1 for every core. At 1, any `joblib.parallel_config` decides.
        Dask's workers need ipypuzzles, and get an entry's source but not the files beside it.
    seconds_per_move: the processor time for one move. A bot that sleeps or waits gets five times
        as long by the wall clock. A slower move loses that game, and after three such losses the
        other games count as 0 lines. By default 5 for a folder, and no limit (None) for a dict.
    hide_future: whether bots get states with the seed 0 and made-up pieces beyond the preview.
        By default True for a folder only. Otherwise `placement.state` shows the true pieces.
        A bot that sets out to cheat could still work out the seed from `random`.

    A bot that fails loses that game, and the rest go on. An interrupt keeps the finished games.

    Each entry runs in a new Python, in a temporary copy of the folder. It can import and read the
    files there, and what it writes reaches no other entry. (Hidden folders are left out, and files
    over 20 MB are linked, not copied.) What it prints is dropped, and `input()` fails. Loading
    may take 10 seconds, counted as for a move, or `seconds_per_move` if that is more; an entry
    that fails to load loses every game. One that crashes or uses over 1,000 MB is treated as too
    slow. This guards against accidents. It is no sandbox: a file can do whatever you can.
    """
    conditions = read_conditions(bots, rules, size, max_pieces, seconds_per_move, hide_future)
    return Leaderboard(play_tournament(bots, games, conditions, seed, n_jobs))
