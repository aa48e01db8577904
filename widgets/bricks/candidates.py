"""Why a bot chose what it did."""

from bisect import bisect_left, bisect_right
from functools import lru_cache

from ...logic.games.bricks.bots import Weighted, author_of, weights_of
from ...logic.games.bricks.placements import FEATURES
from ...logic.games.bricks.state import BricksState, position_of
from ...logic.util.arrays import Cell, Json, hashable
from ..base.board import GamePart

MAX_SHOWN = 100
LONGEST_PIECE = 1_000  # moves, looked through to find where a piece began and ended


class Candidates(GamePart[BricksState, str]):
    """The placements of the present piece, from the moment it appeared, while play is paused."""

    def snapshot(self) -> Json:
        settings = self.playthrough.settings
        on = settings["show_candidates"] and settings["assist"]
        explaining = on and self.widget.status in ("ready", "paused")
        return {
            "switches": {"candidates": on},
            "candidates": self._explain() if explaining else None,
        }

    def _explain(self) -> Json:
        playthrough, cursor = self.playthrough, self.playthrough.cursor

        def turn_at(index: int) -> tuple[int, bool]:
            return position_of(playthrough.state_at(index)).turn

        back = range(max(0, cursor - LONGEST_PIECE), cursor)
        began = back.start + bisect_left(back, turn_at(cursor), key=turn_at)
        ahead = range(cursor, min(playthrough.length, cursor + LONGEST_PIECE) + 1)
        ended = cursor + bisect_right(ahead, turn_at(cursor), key=turn_at)
        locked = ended in ahead and playthrough.timeline.move_at(ended - 1) != "hold"
        cells = _resting_cells(playthrough.state_at(ended - 1)) if locked else None
        chose = (
            stretch
            for stretch in playthrough.authors
            if stretch.start <= began and ended <= stretch.end
        )
        author = next((stretch.author for stretch in chose), None) if locked else None
        judge = author or author_of("dellacherie")
        title = f"Chosen by {author['name']}" if author else "As dellacherie would rank them"
        table = _describe(playthrough.state_at(began), cells, weights_of(judge), bool(author))
        return {"title": title, **table}


@lru_cache(maxsize=4)
def _describe(
    state: BricksState, cells: tuple[Cell, ...] | None, bot: Weighted | None, by_bot: bool
) -> Json:
    """The placements of a new piece, best first. The one with these `cells` is marked as
    taken by the bot, or else as played.
    """
    weights = dict(zip(FEATURES, bot.weights, strict=True)) if bot else {}
    names = [name for name in FEATURES if weights.get(name, 1)]
    placements = state.placements()
    taken = next((p for p in placements if hashable(p.cells) == cells), None)
    placements.sort(key=lambda p: (-bot.score(p) if bot else 0, p != taken))
    return {
        "names": names,
        "weights": [weights[name] for name in names] if bot else None,
        "rows": [
            {
                "cells": placement.cells.tolist(),
                "score": bot and round(bot.score(placement), 2),
                "features": [placement.features[name] for name in names],
                "taken": by_bot and placement == taken,
                "played": not by_bot and placement == taken,
            }
            for placement in placements[:MAX_SHOWN]
        ],
    }


def _resting_cells(state: BricksState) -> tuple[Cell, ...] | None:
    return state.piece and position_of(state).well.dropped(state.piece).bricks()
