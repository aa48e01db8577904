"""The answer of `check`."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from typing import Any, Generic

from ..core.costs import has_unit_costs
from ..core.moves import Moves
from ..core.state import M, State
from ..util.wording import counted, listed
from .reasons import NOT_DONE, failure_words
from .scoring import cost_words, win_words


@dataclass(frozen=True, repr=False)
class Report(Generic[M]):
    """How some moves fared. It is true only when they are legal and solve the game.

    legal: no move broke a rule.
    solved: the solver finished, and its moves end at the goal.
    optimal: and no way is cheaper, or without costs shorter. None where that is not known.
    error_at: the index of the first illegal move, or None.
    reason: why the report is false; empty if it is true.
    moves: the legal moves, up to any error.
    state: the position after them.
    fewest: the fewest moves possible, or None.
    read_as: how the program was read, where there was a choice; otherwise empty.
    helped_by: the solver's calls that did its work for it, such as "solution"; otherwise empty.
    expanded: how often the solver called `legal_moves`, or None if it was never seen to.
    cost: what `moves` cost; without `move_cost`, how many they are.
    cheapest: the least that a solution can cost, or None.
    """

    legal: bool
    solved: bool
    optimal: bool | None
    error_at: int | None
    reason: str
    moves: Moves[M]
    state: State[M]
    fewest: int | None
    read_as: str = ""
    helped_by: tuple[str, ...] = ()
    expanded: int | None = None
    cost: float = 0
    cheapest: float | None = None

    def __bool__(self) -> bool:
        return self.legal and self.solved

    def _headline(self) -> str:
        if self and has_unit_costs(self.state):
            return f"✓ {win_words(self.moves.length, self.fewest)}"
        if self:
            return f"✓ {cost_words(self.moves.length, self.cost, self.cheapest)}"
        if self.reason.startswith(NOT_DONE):
            return failure_words(self.reason)
        if self.error_at is not None:
            return f"✗ Move {self.error_at + 1:,} is illegal: {self.reason}"
        return f"✗ Not solved: {self.reason}"

    def _words(self) -> str:
        lines = self._headline(), help_words(self.helped_by), self.read_as
        return "\n".join(filter(None, lines))

    @property
    def _pictured(self) -> bool:
        return not self and (self.error_at is not None or bool(self.moves))

    def __repr__(self) -> str:
        position = f"\nThe board after {counted(self.moves.length, 'move')}:\n{self.state.board}"
        return self._words() + (position if self._pictured else "")

    def _repr_html_(self) -> str:
        caption = f"After {counted(self.moves.length, 'move')}"
        return verdict_html(self._words(), self.state if self._pictured else None, caption)


def headline(report: Report[Any]) -> str:
    return report._headline()


def fault_words(report: Report[Any]) -> str:
    """What went wrong, for a view. An exercise that is not done yet has no fault."""
    return "" if report or report.reason == NOT_DONE else report._headline()


def help_words(helped_by: Sequence[str]) -> str:
    calls = [f"`{name}`" for name in helped_by]
    return f"The solver had help: it used {listed(calls, 'and')}." if calls else ""


def verdict_html(text: str, state: State[Any] | None = None, caption: str = "") -> str:
    """A line that begins with ✓ or ✗, with a bar of that colour and perhaps a position."""
    colour = {"✓": "#17a34a", "✗": "#e5372b"}.get(text[0], "#8a94a0")
    body = f'<div style="white-space: pre-wrap">{escape(text)}</div>'
    if state is not None:
        png = state._repr_png_()
        board = escape(str(state.board))
        picture = (
            png and f'<img alt="{board}" src="data:image/png;base64,{b64encode(png).decode()}">'
        )
        body += f"<div><small>{escape(caption)}</small></div>{picture or f'<pre>{board}</pre>'}"
    # The class keeps MathJax from reading a student's $ signs.
    style = f"border-left: 4px solid {colour}; padding: 4px 10px"
    return f'<div class="tex2jax_ignore mathjax_ignore" style="{style}">{body}</div>'
