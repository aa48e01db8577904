"""The answer of `check`."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from typing import Any, Generic, Literal

from ..core.costs import has_unit_costs
from ..core.moves import Moves
from ..core.state import M, State
from ..games.winning import cost_words, win_words
from ..search.graph import GraphState
from ..util.wording import counted, listed

Outcome = Literal[
    "solved", "illegal", "unsolved", "unreadable", "helped", "error", "timeout", "not_done"
]

COLOURS = {True: "#17a34a", False: "#e5372b", None: "#8a94a0"}


@dataclass(frozen=True, repr=False)
class Report(Generic[M]):
    """What `check` found. It is true only when `outcome` is "solved".

    outcome: one of these.
        "solved": the solver finished, and its moves are legal and end at the goal.
        "illegal": a move broke a rule.
        "unsolved": the moves are legal, but do not end at the goal.
        "unreadable": no moves were found, or their meaning is not sure. The solver may be right.
        "helped": the moves solve the game, but the solver used one of ours. See `helped_by`.
        "error": the solver raised an exception, or asked for `input()`.
        "timeout": the solver was stopped.
        "not_done": the solver raised `NotImplementedError`.
    optimal: it is solved, and no way is cheaper, or without costs shorter. None if not known.
    reason: why the report is false; empty if it is true.
    moves: the legal moves, up to any error. There are none if the answer is unreadable.
    state: the position after them.
    fewest: the fewest moves possible, or None.
    cost: what `moves` cost; without `move_cost`, how many they are.
    cheapest: the least that a solution can cost, or None. With `move_cost` it comes from a
        search of up to 100,000 expansions, or 12,000 if the moves do not solve the game.
    read_as: how the answer was read, where there was a choice; otherwise empty.
    helped_by: which of `solution`, `distance`, `solve`, `hint`, `search`, `compare`, `SearchView`
        and `check` the solver used. `estimate` is no help. It misses what was worked out before
        the check, on another thread or by another library, so it is no proof.
    expanded: how many states the solver expanded by calling `legal_moves`. None if no call was
        seen, as in a search on its own tuples.
    """

    outcome: Outcome
    optimal: bool | None
    reason: str
    moves: Moves[M]
    state: State[M]
    fewest: int | None
    cost: float
    cheapest: float | None
    read_as: str = ""
    helped_by: tuple[str, ...] = ()
    expanded: int | None = None

    @property
    def solved(self) -> bool:
        """Whether `outcome` is "solved"."""
        return self.outcome == "solved"

    @property
    def legal(self) -> bool:
        """Whether no move is known to break a rule."""
        return self.outcome != "illegal"

    @property
    def error_at(self) -> int | None:
        """The index of the illegal move, from 0, or None. The printed report counts from 1."""
        return None if self.legal else self.moves.length

    def __bool__(self) -> bool:
        return self.solved

    def _words(self) -> str:
        is_told = self.outcome == "helped" or not self.helped_by
        helped = "" if is_told else f"The solver had help: it used {help_words(self.helped_by)}."
        return "\n".join(filter(None, (headline(self), helped, self.read_as)))

    @property
    def _pictured(self) -> bool:
        return self.outcome not in ("solved", "helped") and (not self.legal or bool(self.moves))

    def __repr__(self) -> str:
        after = f"after {counted(self.moves.length, 'move')}"
        position = f"\nThe board {after}:\n{self.state.board}"
        if isinstance(self.state, GraphState):
            position = f"\nThe node {after}: {self.state}"
        return self._words() + (position if self._pictured else "")

    def _repr_html_(self) -> str:
        caption = f"After {counted(self.moves.length, 'move')}"
        right = None if self.outcome in ("unreadable", "not_done") else self.solved
        return verdict_html(
            self._words(), self.state if self._pictured else None, caption, right=right
        )


def headline(report: Report[Any]) -> str:
    """The report's first line. Only an answer that is known to be wrong gets a cross."""
    mark = {"solved": "✓ ", "unreadable": "? ", "not_done": ""}.get(report.outcome, "✗ ")
    return mark + summary(report)


def summary(report: Report[Any]) -> str:
    """The same without its mark."""
    count, reason = report.moves.length, report.reason
    match report.outcome:
        case "solved" if has_unit_costs(report.state):
            return win_words(count, report.fewest)
        case "solved":
            return cost_words(count, report.cost, report.cheapest)
        case "not_done":
            return f"{reason[0].upper()}{reason[1:]}."
        case "unreadable":
            return f"I could not read your answer: {reason}"
        case "illegal":
            return f"Move {count + 1:,} is illegal: {reason}"
        case "helped":
            return f"Not counted: {reason}"
    return f"Not solved: {reason}"


def help_words(helped_by: Sequence[str]) -> str:
    return listed([f"`{name}`" for name in helped_by], "and")


def verdict_html(
    text: str, state: State[Any] | None = None, caption: str = "", *, right: bool | None = None
) -> str:
    """Text with a bar beside it, and perhaps a position. The bar is grey if `right` is None."""
    body = f'<div style="white-space: pre-wrap">{escape(text)}</div>'
    if state is not None:
        png = state._repr_png_()
        board = escape(str(state.board))
        picture = (
            png and f'<img alt="{board}" src="data:image/png;base64,{b64encode(png).decode()}">'
        )
        body += f"<div><small>{escape(caption)}</small></div>{picture or f'<pre>{board}</pre>'}"
    # The class keeps MathJax from reading a student's $ signs.
    style = f"border-left: 4px solid {COLOURS[right]}; padding: 4px 10px"
    return f'<div class="tex2jax_ignore mathjax_ignore" style="{style}">{body}</div>'
