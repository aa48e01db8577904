"""A finished search as a game whose only move is the next expansion."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from ..core.arrays import Board
from ..core.errors import IllegalMove
from ..core.moves import Moves
from ..core.segments import Segment
from ..core.state import State
from .problem import Node, Problem

if TYPE_CHECKING:
    from PIL.Image import Image

EXPAND = "expand"


class SearchStep(State[str]):
    """A search after `done` expansions."""

    def __init__(self, problem: Problem, goal: Node | None) -> None:
        self._problem = problem
        self._goal = goal
        self.done = 0

    @property
    def _ended(self) -> bool:
        return self.done == self._problem.expanded

    @property
    def _focus(self) -> Any:
        """The state that was just expanded, or at the end the goal."""
        if self._goal and self._ended:
            return self._goal.state
        return self._problem.expansions[self.done - 1].state if self.done else self._problem.start

    @property
    def board(self) -> Board:
        return np.asarray(getattr(self._focus, "board", np.zeros((1, 1), np.int64)))

    @property
    def solved(self) -> bool:
        return self._ended and self._goal is not None

    def frontier(self) -> list[Node]:
        """The nodes that wait, the next one first."""
        waiting = [
            node
            for node in self._problem.nodes
            if node.rank and node.born <= self.done and (node.left is None or node.left > self.done)
        ]
        return sorted(waiting, key=lambda node: node.rank or ())

    def legal_moves(self) -> list[str]:
        return [] if self._ended else [EXPAND]

    def apply(self, move: str) -> Self:
        if move not in self.legal_moves():
            raise IllegalMove(f"the only move of a search is {EXPAND!r}, until it ends")
        return self._with(done=self.done + 1)

    def solution(self) -> Moves[str]:
        left = self._problem.expanded - self.done
        return Moves(self, [Expansions(self, left)] if left else [])

    def _key(self) -> tuple[Any, ...]:
        return id(self._problem), self.done

    def _draw(self, zoom: int = 1) -> Image:
        return self._focus._draw(zoom) if isinstance(self._focus, State) else super()._draw(zoom)


@dataclass(frozen=True)
class Expansions(Segment[str]):
    start: SearchStep

    def move(self, index: int) -> str:
        return EXPAND

    def state(self, index: int) -> SearchStep:
        return self.start._with(done=self.start.done + index)
