"""Choosing the quickest way to play a bot's games. All give the same games."""

from collections.abc import Iterator

from ..games.bricks.bots import Weighted
from ..games.bricks.placements import Player
from ..util.extras import has_numba
from . import arrays, bitboards, plain
from .plain import Onlooker, Outcome, Setting


def is_fast(player: object, setting: Setting) -> bool:
    """Whether whole games are played at once, with no moves to hear of or to time."""
    fits = setting.rules == "research" and setting.size[0] <= bitboards.MAX_ROWS
    return fits and isinstance(player, Weighted)


def play(
    player: Player, seeds: list[int], setting: Setting, onlooker: Onlooker | None = None
) -> Iterator[Outcome]:
    if not isinstance(player, Weighted) or not is_fast(player, setting):
        return plain.play(player, seeds, setting, onlooker)
    if has_numba():
        from . import compiled

        return compiled.play(player, seeds, setting)
    return arrays.play(player, seeds, setting)
