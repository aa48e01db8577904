"""The well as views see it."""

from typing import NamedTuple

from ...logic.core.playthrough import Playthrough
from ...logic.games.bricks.notation import tally_words
from ...logic.games.bricks.pieces import COLOURS, KINDS, shape
from ...logic.games.bricks.position import BricksPosition
from ...logic.games.bricks.state import BricksState, position_of
from ...logic.util.arrays import Cell, Json
from ...logic.util.wording import counted
from ..base.board import BoardPart


class HintOutline(NamedTuple):
    """A hint's cells, and the piece that they are for. It stays until that piece locks."""

    piece_key: object
    cells: list[list[int]]


def piece_key(playthrough: Playthrough[BricksState, str]) -> object:
    """The same until the present piece locks."""
    position = position_of(playthrough.state)
    return playthrough.restarts, position.turn, position.well


class WellBoard(BoardPart[BricksState, str]):
    def snapshot(self) -> Json:
        state, settings = self.playthrough.state, self.playthrough.settings
        position, outline = position_of(state), settings.get("outline")
        rules, piece = position.rules, position.piece
        return {
            **super().snapshot(),
            "rows": rows_of(position),
            "sky": position.sky,
            "colours": COLOURS,
            "next": list(map(_preview, state.next)),
            "held": list(map(_preview, state.held or "")) if "hold" in rules.moves else None,
            "ghost": position.well.dropped(piece).bricks() if piece and rules.ghost else [],
            "hint": outline.cells
            if outline and outline.piece_key == piece_key(self.playthrough)
            else [],
            "clearName": position.clear_name,
            "keys": dict(settings["key_bindings"]),
            "repeat": [settings["repeat_delay"], settings["repeat_interval"]],
            "moves": rules.moves,
            "dealt": position.dealt,
            "cleared": position.cleared,
            "stats": {
                "Score": state.score,
                "Lines": state.lines,
                **({"Level": state.level} if rules.gravity else {}),
                "High score": self.widget.high_score,
            },
            "result": counted(state.score, "point"),
            "seed": None if position.order else str(state.seed),
        }

    def hint_words(self, move: str) -> str:
        return "put the piece in the dashed outline"

    def nothing_to_do(self) -> str:
        return "The game is over."

    def announcement(self) -> str:
        """Nothing in it changes as the piece falls, or the reader would never stop."""
        tally, piece = tally_words(self.playthrough.state), self.playthrough.state.piece
        if piece is None:
            return f"Game over. {tally}"
        cols = piece.cells[:, 1]
        turn = f", turned {90 * piece.turns}°" if piece.turns else ""
        return f"{piece.kind} piece{turn}, columns {cols.min()} to {cols.max()}. {tally}"


def rows_of(position: BricksPosition) -> list[str]:
    """A digit for each cell that views show."""
    return ["".join(map(str, row)) for row in position.shown.tolist()]


def falling_cells(state: BricksState) -> list[Cell]:
    return [cell for cell in state.piece.bricks() if cell[0] >= 0] if state.piece else []


def _preview(kind: str) -> Json:
    return {"value": KINDS.index(kind) + 1, "cells": shape(kind, 0)}
