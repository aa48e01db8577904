"""One board and the values derived from it, each worked out when it is first asked for."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..util.arrays import Cell
from ..util.wording import listed
from .expression import evaluate
from .rules import Bits
from .traced import trace

Derived: TypeAlias = Mapping[str, Callable[[Any], object]]
Mask: TypeAlias = NDArray[np.bool_]


class Expression(NamedTuple):
    text: str


Question: TypeAlias = str | Expression  # "board", a derived name, or what was typed


class Inspection:
    """opaque: the derived names whose functions get at the board in some other way too."""

    def __init__(self, board: np.ndarray, derived: Derived, opaque: set[str]) -> None:
        self.board, self._opaque = board, opaque
        self._functions: Derived = {"board": lambda board: board, **derived}
        self._values: dict[Question, Any] = {}
        self._bits: dict[Question, Bits | None] = {}

    def value(self, question: Question) -> Any:
        """The value, or the exception that it raised."""
        if question not in self._values:
            try:
                self._values[question] = (
                    evaluate(question.text, self._look_up)
                    if isinstance(question, Expression)
                    else self._functions[question](self.board)
                )
            except Exception as error:
                self._values[question] = error.with_traceback(None)
        return self._values[question]

    def keep_only(self, expression: Expression) -> None:
        """Forget the other expressions, of which each key that is typed makes one."""
        for known in (self._values, self._bits):
            for other in [
                one for one in known if isinstance(one, Expression) and one != expression
            ]:
                del known[other]

    def sources(self, question: Question, index: Any = ...) -> Mask | None:
        """The cells that flow into these elements of the value. None if that is not known."""
        if (bits := self._traced(question)) is None:
            return None
        cells = int(np.bitwise_or.reduce(np.asarray(bits[index], object), None, initial=0))
        packed = np.frombuffer(cells.to_bytes(self.board.size // 8 + 1, "little"), np.uint8)
        flags = np.unpackbits(packed, count=self.board.size, bitorder="little")
        return flags.astype(bool).reshape(self.board.shape)

    def fed_by(self, question: Question, cell: Cell) -> Mask | None:
        """The elements of the value that this cell flows into. None if that is not known."""
        if (bits := self._traced(question)) is None:
            return None
        bit = 1 << (cell[0] * self.board.shape[1] + cell[1])
        return np.array([bool(cells & bit) for cells in bits.flat], bool).reshape(bits.shape)

    def _look_up(self, name: str) -> Any:
        if name not in self._functions:
            raise NameError(f"{name} is not known here; use {listed(self._functions)}")
        if isinstance(value := self.value(name), Exception):
            raise value
        return value

    def _traced(self, question: Question) -> Bits | None:
        if question not in self._bits:
            value, found = self.value(question), None
            if not isinstance(value, Exception):
                found = trace(partial(self._run_traced, question), self.board)
            # A function that takes another path the second time tells nothing of the first.
            self._bits[question] = found[1] if found and _same(found[0], value) else None
        return self._bits[question]

    def _run_traced(self, question: Question, board: Any) -> Any:
        if question in self._opaque:
            raise LookupError(question)
        if not isinstance(question, Expression):
            return self._functions[question](board)

        @cache
        def look_up(name: str) -> Any:
            self._look_up(name)
            return self._run_traced(name, board)

        return evaluate(question.text, look_up, measured=False)


def _same(traced: np.ndarray, value: Any) -> bool:
    return np.array_equal(traced, value, equal_nan=traced.dtype.kind in "fc")
