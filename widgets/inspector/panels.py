"""What an Inspector's views show, and what they light in the game."""

import inspect
import weakref
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np

from ...logic.core.notation import notation_of
from ...logic.core.state import State
from ...logic.inspector.inspection import Derived, Expression, Inspection, Mask, Question
from ...logic.util.arguments import cell_of, flag, one_of
from ...logic.util.arrays import Cell, Json
from ...logic.util.wording import brief, counted, error_line
from ..base.model import refresh
from ..base.panels import panel_of
from ..base.part import Part, message
from ..base.player import inspector_link_of

EXPRESSION = "expression"
CANNOT_TELL = "cannot tell which cells it comes from"


class Evaluation(NamedTuple):
    """The last expression that had no mistake and its value, and any mistake in the box now."""

    text: str = ""
    value: Any = None
    error: str | None = None


class Panels(Part[Any]):
    """It follows the game only while somebody looks, since the functions may be slow."""

    def __init__(self, inspector: Any, source: Any, derived: Derived) -> None:
        super().__init__(inspector)
        self._inspector = weakref.ref(inspector)
        self._source, self._derived = source, derived
        self._link = None if isinstance(source, np.ndarray) else inspector_link_of(source)
        self._opaque = {name for name, one in derived.items() if _reads_board_of(source, one)}
        self._inspection: Inspection | None = None
        self._state: object = None  # whose board that is
        self.beside_game = False  # whether its views show the game too
        self.text, self._answer = "", Evaluation()
        self._pointed: tuple[str, Cell] | None = None
        self._views: set[str] = set()
        self._expecting = False  # a view cannot tell us of itself while a cell runs
        self._tell_observers: Callable[[Any], None] | None = None

    # Values

    def forget(self) -> None:
        self._inspection = None

    def values(self) -> dict[str, Any]:
        """The board and each function's result, or what it raised."""
        inspection = self._inspect()
        return {name: inspection.value(name) for name in ("board", *self._derived)}

    def ask(self, text: str) -> None:
        if not isinstance(text, str):
            raise TypeError(f'expression must be text, such as "board[-1]", not {brief(text)}')
        self.text = text
        if self._inspection:
            self._inspection.keep_only(Expression(self._answer.text))
        self.answer()
        self._light_game()

    def answer(self) -> Evaluation:
        if not self.text.strip():
            self._answer = Evaluation()
            return self._answer
        text, inspection, error = self.text.strip(), self._inspect(), None
        if isinstance(value := inspection.value(Expression(text)), Exception):
            text, error = self._answer.text, _error_text(value)
            if not text or isinstance(value := inspection.value(Expression(text)), Exception):
                value = self._answer.value
        self._answer = Evaluation(text, value, error)
        return self._answer

    def sources(self, name: str, index: Any = ...) -> Mask | None:
        one_of("name", name, ["board", *self._derived, EXPRESSION])
        return self._inspect().sources(self._question(name), index)

    def _question(self, name: str) -> Question:
        return Expression(self.answer().text) if name == EXPRESSION else name

    def _inspect(self) -> Inspection:
        source = self._source
        board, state = (
            (source.board, getattr(source, "state", None)) if self._link else (source, None)
        )
        known = self._inspection
        is_same = (
            known
            and state is self._state
            and (known.board is board or np.array_equal(known.board, board))
        )
        if not (known and is_same):
            known, self._state = Inspection(board, self._derived, self._opaque), state
            self._inspection = known
        return known

    # What is lit

    def lit_cells(self) -> list[Cell]:
        """The cell that is pointed at, the sources of a value that is, or the expression's."""
        if self._pointed and self._pointed[0] == "board":
            return [self._pointed[1]]
        return _cells(self._lit_sources())

    def _lit_sources(self) -> Mask | None:
        name, cell = self._pointed or ("board", (0, 0))
        if name == "board":
            return self.sources(EXPRESSION) if self.answer().text else None
        value = self._inspect().value(self._question(name))
        with suppress(IndexError):  # the value may have shrunk since
            return self.sources(name, cell[2 - value.ndim :] if "cells" in panel_of(value) else ...)
        return None

    def _note(self, sources: Mask | None) -> str:
        name = self._pointed[0] if self._pointed else EXPRESSION
        if name == "board" or (name == EXPRESSION and not self.answer().text):
            return ""
        return (
            CANNOT_TELL if sources is None else f"comes from {counted(int(sources.sum()), 'cell')}"
        )

    def snapshot(self) -> Json:
        answer, sources = self.answer(), self._lit_sources()
        panels = [{"name": name, **panel_of(value)} for name, value in self.values().items()]
        typed = {"name": EXPRESSION, "title": answer.text, **panel_of(answer.value)}
        if answer.text and isinstance(answer.value, np.generic):
            typed["about"] = f"shape (), dtype {answer.value.dtype}"
        panels[0]["lit"] = _cells(sources)
        if self._pointed and self._pointed[0] == "board":
            for panel in panels[1:] + [typed] * bool(answer.text):
                with suppress(IndexError):
                    fed = self._inspect().fed_by(self._question(panel["name"]), self._pointed[1])
                    panel |= {"lit": _cells(fed), "unknown": fed is None and "error" not in panel}
        state = self._state
        return {
            "panels": panels,
            "expression": self.text,
            "answer": typed if answer.text else None,
            "mistake": answer.error,
            "pointed": self._pointed,
            "note": self._note(sources),
            "meaning": notation_of(state).board_meaning if isinstance(state, State) else "",
            "falling": self._link.moving_cells(state) if self._link else [],
        }

    def scene(self) -> Json:
        return {"game": self._source.model_id if self.beside_game else None}

    # Messages

    @message(frequent=True)
    def view(self, name: str, open: bool) -> None:
        if flag("open", open):
            self._views.add(name)
            self._expecting = False
        else:
            self._views.discard(name)
        self._pointed = None  # by a view that has gone, perhaps with no goodbye
        self._light_game()

    @message()
    def point(self, cell: list[int] | None, name: str = "board") -> None:
        """A single number, or anything else that is shown as text, has the cell (0, 0)."""
        one_of("name", name, ["board", *self._derived, EXPRESSION])
        if cell is None:
            self._pointed = None
        else:
            cells = panel_of(self._inspect().value(self._question(name))).get("cells", [[""]])
            self._pointed = name, cell_of(np.empty((len(cells), len(cells[0])), np.int64), cell)
        self._light_game()

    @message()
    def type_in(self, expression: str) -> None:
        self.widget.expression = expression

    # Following the game

    @property
    def is_observed(self) -> bool:
        return self._tell_observers is not None

    def expect_view(self) -> None:
        self._expecting = True
        self._light_game()

    def follow_for_observer(self, tell: Callable[[Any], None]) -> None:
        self._tell_observers = tell
        self._light_game()

    def stop_following(self) -> None:
        self._views, self._expecting, self._pointed, self._tell_observers = set(), False, None, None
        self._light_game()

    def game_moved(self) -> None:
        if (inspector := self._inspector()) is not None:
            if self._tell_observers:
                self._tell_observers(inspector)
            refresh(inspector)

    def _light_game(self) -> None:
        if self._link:
            follows = self._views or self._expecting or self._pointed or self.is_observed
            self._link.follow(self, bool(follows))


def _cells(mask: Mask | None) -> list[Cell]:
    """As cells of the grid that shows it. Text is one cell."""
    if mask is None:
        return []
    flat = np.atleast_2d(mask if mask.ndim <= 2 else mask.any())
    return [(row, col) for row, col in np.argwhere(flat).tolist()]


def _error_text(error: Exception) -> str:
    return f"SyntaxError: {error.msg}" if isinstance(error, SyntaxError) else error_line(error)


def _reads_board_of(game: object, function: Any) -> bool:
    """As `lambda board: game.board.sum()` does, whose cells would seem to be constants."""
    with suppress(TypeError, ValueError):  # not a plain function
        found = inspect.getclosurevars(function)
        uses_game = any(one is game for one in (*found.nonlocals.values(), *found.globals.values()))
        return uses_game and "board" in function.__code__.co_names
    return False
