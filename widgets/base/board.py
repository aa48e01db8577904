"""The part of a game that its front end's `Board` talks to."""

from typing import Any, Generic

import numpy as np

from ...logic.checking.report import win_words
from ...logic.core.arrays import Json
from ...logic.core.playthrough import Playthrough
from ...logic.core.recording import board_of
from ...logic.core.state import M, S, State
from ...logic.inputs.arguments import cell_of
from ...logic.inputs.wording import brief, counted
from .part import Part, message
from .transport import is_hurried

NOTHING_LEFT = "There is nothing left to solve."


class GamePart(Part[Any], Generic[S, M]):
    """A part that reads a game's playthrough, and changes it through the game's public calls."""

    def __init__(self, game: Any, playthrough: Playthrough[S, M]) -> None:
        super().__init__(game)
        self.playthrough = playthrough


class BoardPart(GamePart[S, M]):
    """What every game's views show and send. A subclass adds its position, and may reword."""

    def snapshot(self) -> Json:
        playthrough = self.playthrough
        cursor, fault = playthrough.cursor, playthrough.verdict_here.fault
        won = cursor and not fault and playthrough.state.solved
        return {
            "announcement": "" if is_hurried(playthrough) else self.announcement(),
            "assist": playthrough.settings["assist"],
            "caption": playthrough.caption,
            "win": self._win_words() if won else None,
            "fault": fault or None,
            "undo": self._undo_words() if playthrough.lost else None,
        }

    def _win_words(self) -> str:
        start, cursor = self.playthrough.start, self.playthrough.cursor
        if start.solved:
            return f"Back at the goal after {counted(cursor, 'move')}."
        return win_words(cursor, self.playthrough.notation.quick_distance(start))

    def _undo_words(self) -> str:
        length = self.playthrough.lost[-1].route.length
        return (
            f"Bring back the game of {counted(length, 'move')}"
            if length
            else "Bring back the last game"
        )

    def announcement(self) -> str:
        """For a screen reader."""
        cursor = self.playthrough.cursor
        if not cursor:
            return "At the start"
        return f"Move {cursor:,}: {self.move_words(self.playthrough.last_step)}"

    def move_words(self, move: M) -> str:
        """About the move that has just been made."""
        return self.playthrough.notation.move_text(self.playthrough.state, move)

    def hint_words(self, move: M) -> str:
        """About a move that is yet to be made."""
        return self.playthrough.notation.move_text(self.playthrough.state, move)

    @message(about_board=True)
    def move(self, move: Any) -> None:
        self.widget.move(move)

    @message()
    def solve(self) -> str | None:
        self._require_assist()
        if not self.widget.solve():
            return NOTHING_LEFT
        self.widget.play()
        return None

    @message()
    def hint(self) -> str:
        self._require_assist()
        hint = self.widget.hint()
        return NOTHING_LEFT if hint is None else f"Hint: {self.hint_words(hint)}"

    @message(about_board=True)
    def restore(self) -> None:
        self.widget.restore()

    @message()
    def switch(self, name: str, on: bool) -> None:
        if not self.widget.has_trait(f"show_{name}"):
            raise ValueError(f"there is no switch {brief(name)}")
        setattr(self.widget, f"show_{name}", on)

    def _require_assist(self) -> None:
        if not self.playthrough.settings["assist"]:
            raise ValueError("Solve and Hint are switched off in this game")


class GridBoard(BoardPart[S, M]):
    """The board of a game that has no front end of its own."""

    def snapshot(self) -> Json:
        state, hint = self.playthrough.state, self.playthrough.hint
        board = board_of(state)
        cells = np.ndindex(board.shape) if hint is not None else ()
        hinted = (cell for cell in cells if state.move_at(*cell) == hint)
        return {**super().snapshot(), "board": board.tolist(), "hint": next(hinted, None)}

    @message(about_board=True)
    def click(self, row: int, col: int) -> None:
        state = self.playthrough.state
        if (move := state.move_at(*cell_of(board_of(state), (row, col)))) is not None:
            self.widget.move(move)
        elif type(state).move_at is State.move_at:
            raise ValueError(
                f"{(row, col)} is not a legal move. If moves are not cells, "
                "give the state a method move_at(row, col)"
            )
