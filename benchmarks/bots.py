"""Bricks bots as students write them."""

from typing import Any

from ipypuzzles import features

HOLE = 4.0


def by_features(state: Any) -> Any:
    def cost(placement: Any) -> Any:
        f = placement.features
        roughness = f["row_transitions"] + f["column_transitions"] + f["cumulative_wells"]
        return f["landing_height"] - f["eroded_cells"] + HOLE * f["holes"] + roughness

    return min(state.placements(), key=cost)


def by_board(state: Any) -> Any:
    def cost(placement: Any) -> Any:
        board = placement.board
        return (
            HOLE * features.holes(board) + features.total_height(board) + features.bumpiness(board)
        )

    return min(state.placements(), key=cost)
