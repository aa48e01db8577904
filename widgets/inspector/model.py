"""A board, and whatever is derived from it, as live grids of numbers."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from traitlets import All

from ...logic.inspector.inspection import Mask
from ...logic.util.arguments import refuse_many_cells
from ...logic.util.arrays import Json, board_in, read_only
from ...logic.util.wording import brief
from ..base.live import Live
from ..base.model import Model, changes
from ..base.observers import notify
from ..base.player import Player, inspector_link_of
from .panels import EXPRESSION, Panels


class Inspector(Model):
    """Shows a game's `board`, or any 2-D array, with its indices, shape and dtype.

    Each keyword is a function of the board, and its result is shown beside the board:

        Inspector(game, filled=lambda board: (board > 0).sum(axis=0))

    The functions run only while a view shows them. An array or nested lists are copied, and may
    have 10,000 cells. `expression="board[-1]"` fills in the Expression box.
    """

    _front_end = "inspector"

    def __init__(self, game: Any, /, *, expression: str = "", **derived: Any) -> None:
        for name, function in derived.items():
            if name == "board":
                raise TypeError("board is shown already; give the function another name")
            if not callable(function):
                raise TypeError(
                    f"{name} must be a function of the board, such as "
                    f"{name}=lambda board: board.sum(), not {brief(function)}"
                )
        is_game = isinstance(game, Player) and game.has_trait("board")
        self._game = game if is_game else None
        self._panels = Panels(self, game if is_game else _array_of(game), derived)
        self._panels.ask(expression)
        self._observed_value: Any = None
        super().__init__([self._panels], inspector_link_of(game).lock if is_game else None)

    @Live
    def expression(self) -> str:
        """The text in the Expression box, such as `board[-1]`. A mistake in it sets `error`.

        It may use numbers, operators, subscripts, `board`, the derived names, and numpy's common
        functions and methods. It has 300 characters at most, and no step may make more than
        250,000 numbers.
        """
        return self._panels.text

    @expression.setter
    @changes
    def _set_expression(self, text: str) -> None:
        self._panels.ask(text)
        self._observed_value = self.value if self._panels.is_observed else None

    @Live
    def value(self) -> Any:
        """The value of the last expression that had no mistake, on the present board."""
        with self._lock:
            return self._panels.answer().value

    @property
    def error(self) -> str | None:
        """What is wrong with `expression`, or None."""
        with self._lock:
            return self._panels.answer().error

    def sources(self, name: str, index: tuple[int, ...] = ()) -> Mask | None:
        """A boolean array of the board's shape: the cells that flow into `name[index]`.

        name: a derived name, or "expression".
        index: a tuple, or `()` for a single number.

        It is None where that cannot be told: when values leave numpy, as with `tolist`, `int` or
        an `if`, or pass through a function that is not followed, such as `np.unique`. A mask, as
        in `board[board > 0]`, only picks cells, so each element has one source. The sum of
        those elements comes from the mask's cells too.
        """
        with self._lock:
            return self._panels.sources(name, index)

    def observe(self, handler: Any, names: Any = All, type: Any = "change") -> None:
        """Call `handler(change)` when a trait changes, as `value` does after a move."""
        super().observe(handler, names, type)
        if "value" in self._observed:
            self._observed_value = self.value
            self._panels.follow_for_observer(Inspector._tell_observers)

    def _tell_observers(self) -> None:
        if "value" in self._observed:
            before, self._observed_value = self._observed_value, self.value
            notify(self, self._observed, {"value": before}, moved=False)

    def open(self) -> None:
        """Make the inspector known to the browser, and follow the game for its first view."""
        super().open()
        if self.comm is not None:
            self._panels.expect_view()

    def close(self) -> None:
        """Remove the inspector's views, and stop following the game."""
        if hasattr(self, "_router"):  # not if its arguments were refused
            self._panels.stop_following()
        super().close()

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[Json, Json] | None:
        self._panels.forget()  # the functions may read variables that have changed
        self.open()
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle and self._game is not None and self._panels.beside_game:
            of_game, _ = self._game._repr_mimebundle_() or ({}, {})
            bundle[0].update({kind: data for kind, data in of_game.items() if kind == "image/png"})
        return bundle

    def __repr__(self) -> str:
        parts = [f"{name}:\n{value}" for name, value in self._panels.values().items()]
        answer = self._panels.answer()
        if answer.text:
            parts.insert(1, f"{answer.text}:\n{answer.value}")
        return "\n".join(parts + [f"{EXPRESSION}: {answer.error}"] * bool(answer.error))


def inspector_beside(game: Player[Any], derived: Mapping[str, Any]) -> Inspector:
    inspector = Inspector(game, **derived)
    inspector._panels.beside_game = True
    if inspector.comm is not None:  # as in marimo, which has been sent the scene already
        inspector.send_state("_scene")
    return inspector


def _array_of(rows: Any) -> np.ndarray:
    refuse_many_cells("the array", rows)
    try:
        array = np.array(board_in(rows), subok=True)
    except ValueError:
        raise ValueError(f"the rows must be equally long, unlike {brief(rows)}") from None
    if array.ndim != 2 or not array.size:
        raise TypeError(
            f"Inspector needs a game, such as Hanoi(3), or a 2-D array, not {brief(rows)}"
        )
    refuse_many_cells("the array", array)
    return read_only(array)
