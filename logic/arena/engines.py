"""Choosing the quickest way to play a bot's games. All give the same games.

`plain` plays through the game's own rules. A weight bot under research rules is about 25 times as
fast in `arrays`, and about 10 times as fast again in `compiled`, which needs numba.
"""

from collections.abc import Iterator

from ..games.bricks.bots import Weighted
from ..games.bricks.placements import BotFunction
from ..util.extras import has_numba
from . import arrays, bitboards, plain
from .plain import Conditions, GameResult, OnPlaced


def is_fast(player: object, conditions: Conditions) -> bool:
    """Whether whole games are played at once, with no single moves to report or to time."""
    fits = conditions.rules == "research" and conditions.size[0] <= bitboards.MAX_ROWS
    return fits and isinstance(player, Weighted)


def play(
    player: BotFunction, seeds: list[int], conditions: Conditions, on_placed: OnPlaced | None = None
) -> Iterator[GameResult]:
    if not isinstance(player, Weighted):
        return plain.play(player, seeds, conditions, on_placed)
    if not is_fast(player, conditions):
        results = plain.play(player, seeds, conditions, on_placed)
    elif has_numba():
        from . import compiled  # and with it numba, which is an extra

        results = compiled.play(player, seeds, conditions)
    else:
        results = arrays.play(player, seeds, conditions)
    return (result._replace(weights=player.weights) for result in results)
