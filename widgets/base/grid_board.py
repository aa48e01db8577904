"""The board of a game that has no front end of its own."""

from contextlib import suppress
from functools import cached_property
from typing import Any

from ...logic.core.controls import cell_for, steps_towards, survey, without_cells
from ...logic.core.copying import private_copy
from ...logic.core.costs import cost_in_full, has_unit_costs
from ...logic.core.playthrough import Playthrough
from ...logic.core.recording import board_of
from ...logic.core.state import M, S, defines
from ...logic.core.trail import Trail
from ...logic.drawing.grid import GridPicture
from ...logic.drawing.look import Look, key_moves_of, look_of, place_of
from ...logic.util.arguments import cell_of, one_of
from ...logic.util.arrays import Json
from ...logic.util.errors import IllegalMove
from ...logic.util.wording import error_line
from .board import BoardPart
from .part import message

NO_MOVE_LEFT = "No move is left."
MAX_BUTTONS = 1_000


class GridBoard(BoardPart[S, M]):
    """The board of a game that has no front end of its own."""

    runs_users_code = True

    def __init__(self, game: Any, playthrough: Playthrough[S, M]) -> None:
        super().__init__(game, playthrough)
        self._trail = Trail(playthrough)

    def snapshot(self) -> Json:
        playthrough = self.playthrough
        state, hint, seed = playthrough.state, playthrough.hint, playthrough.settings.get("seed")
        legal = self._legal_moves()
        try:
            look, keys, trail = look_of(state), key_moves_of(state), self._trail.places()
            trouble = self._trouble(legal)
        except Exception as error:  # in a later state; the board still shows, and Back works
            look, keys, trail, trouble = Look({}, {}), {}, [], error_line(error)
        return {
            **super().snapshot(),
            "caption": trouble or playthrough.caption,
            "grid": GridPicture(board_of(state), "map" if trail else "tiles", look).as_json(),
            "keys": list(keys),
            "buttons": [
                {"name": name, "legal": move in (legal or []), "hinted": bool(move == hint)}
                for name, move in self._buttons(legal or []).items()
            ],
            "hint": None if hint is None else cell_for(state, hint),
            "trail": trail,
            "cost": self._cost_words(),
            "seed": None if seed is None else str(seed),
        }

    def announcement(self) -> str:
        words = super().announcement()
        with suppress(Exception):  # the caption tells of it
            if place := place_of(self.playthrough.state):
                words += f", row {place[0]}, column {place[1]}"
        return words

    def _legal_moves(self) -> list[M] | None:
        """None if the rules are unfinished, which a click will show."""
        with suppress(Exception):
            return list(self.playthrough.state.legal_moves())
        return None

    def _buttons(self, legal: list[M]) -> dict[str, M]:
        state, moves = self.playthrough.state, []
        with suppress(Exception):
            moves += without_cells(state, legal)
            moves[:0] = self._surveyed
        return {self.hint_words(move): move for move in moves[:MAX_BUTTONS]}

    @cached_property
    def _surveyed(self) -> list[M]:
        return survey(self.playthrough.start)

    def _cost_words(self) -> str | None:
        if has_unit_costs(self.playthrough.start):
            return None
        try:
            return f"Cost {cost_in_full(self._trail.cost())}"
        except Exception as error:  # the game can still be played
            return error_line(error)

    def _trouble(self, legal: list[M] | None) -> str:
        """What keeps the game from going on as it should."""
        playthrough = self.playthrough
        state, start, cursor = playthrough.state, playthrough.start, playthrough.cursor
        with suppress(Exception):  # unfinished rules must not keep the board from showing
            if legal == [] and not state.solved:
                return NO_MOVE_LEFT + " Go back, and try another way." * (cursor > 0)
            if cursor and state == start and playthrough.state_at(1) == start:
                return self._key_advice
        return ""

    @cached_property
    def _key_advice(self) -> str:
        from ...logic.search.position_keys import missing_key_advice  # seldom needed

        advice = missing_key_advice(private_copy(self.playthrough.start), short=True)
        return advice and f"The board is not the whole position. {advice}"

    @message(about_board=True)
    def click(self, row: int, col: int) -> None:
        state = self.playthrough.state
        cell = cell_of(board_of(state), (row, col))
        if (move := state.move_at(*cell)) is not None:
            steps = list(steps_towards(state, cell))
            for step in steps or [move]:
                self.widget.move(step)
        elif not defines(state, "move_at"):
            legal = list(state.legal_moves())
            if not legal:
                raise IllegalMove(NO_MOVE_LEFT)
            if without_cells(state, legal) == legal:
                raise IllegalMove(
                    "Use the buttons. For clicks, give the state a method move_at(row, col)"
                )
            self.widget.move(cell)  # which refuses, in the game's own words if it has any

    @message(about_board=True)
    def press(self, name: str) -> None:
        buttons = self._buttons(self._legal_moves() or [])
        if name not in buttons:
            raise IllegalMove(f"{name} is not among the legal moves")
        self.widget.move(buttons[name])

    @message(about_board=True)
    def key(self, key: str, held: bool = False) -> None:
        """A key that is held down stops at a wall without a word."""
        state = self.playthrough.state
        keys = key_moves_of(state)
        move = keys[one_of("key", key, keys)]
        if not held or (move in state.legal_moves() and not state.solved):
            self.widget.move(move)
