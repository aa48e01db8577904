"""Why a bot chose what it did."""

from functools import lru_cache

from ...logic.bricks.bots import Player, Weighted
from ...logic.bricks.placements import FEATURES
from ...logic.bricks.state import BricksState
from ...logic.core.arrays import Json

MOST_SHOWN = 100


@lru_cache(maxsize=4)
def describe_candidates(
    state: BricksState, outcome: BricksState | None, bot: Weighted | None
) -> Json:
    """The placements of a new piece, best first, with the one that led to `outcome` marked."""
    weights = dict(zip(FEATURES, bot.weights, strict=True)) if bot else {}
    names = [name for name in FEATURES if weights.get(name, 1)]
    placements = state.placements()
    taken = outcome and next((p for p in placements if p.state._well == outcome._well), None)
    placements.sort(key=lambda p: (-bot.score(p) if bot else 0, p != taken))
    return {
        "names": names,
        "weights": [weights[name] for name in names] if bot else None,
        "rows": [
            {
                "cells": placement.cells.tolist(),
                "score": bot and round(bot.score(placement), 2),
                "features": [placement.features[name] for name in names],
                "taken": placement == taken,
            }
            for placement in placements[:MOST_SHOWN]
        ],
    }


def weights_of(player: Player) -> Weighted | None:
    """A function bot gives no scores."""
    return player if isinstance(player, Weighted) else None
