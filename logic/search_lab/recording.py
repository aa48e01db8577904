"""A finished search as something to step through, one expansion at a time."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ..core.recording import BoardRecording
from ..drawing.sketch import Sketch
from ..drawing.stills import png
from ..search.problem import Node
from ..search.result import SearchResult
from ..util.arrays import Board
from .log import LoggedProblem
from .pictures import draw_still
from .roles import Mark, marks_at
from .scoring import Scoring


@dataclass(frozen=True)
class SearchStep:
    """A search after `done` expansions."""

    log: LoggedProblem = field(repr=False)
    goal: Node | None = field(repr=False)
    scoring: Scoring = field(repr=False)
    done: int

    @property
    def solved(self) -> bool:
        return self.goal is not None and self.done == self.log.expanded

    @property
    def focus(self) -> Any:
        """The state that was just expanded, or at the end the goal."""
        if self.goal and self.solved:
            return self.goal.state
        return self.log.expansions[self.done - 1].state if self.done else self.log.start

    @property
    def board(self) -> Board:
        return np.asarray(getattr(self.focus, "board", np.zeros((1, 1), np.int64)))

    def frontier(self) -> list[Node]:
        """The nodes that wait, the next one first."""
        return self.log.ranked(self.done)

    def marks(self, *, duplicates: bool = False) -> dict[Node, Mark]:
        goal = self.goal if self.solved else None
        return marks_at(self.log, self.done, goal, duplicates=duplicates)

    def draw_on(self, sketch: Sketch) -> None:
        draw_still(sketch, self.marks(), self.scoring)

    def _repr_png_(self) -> bytes | None:
        return png(self.draw_on)


class SearchRecording(BoardRecording[SearchStep]):
    """`weight` is that of h in f. It is None for a search that uses no heuristic."""

    def __init__(
        self, result: SearchResult, log: LoggedProblem, goal: Node | None, weight: float | None
    ) -> None:
        super().__init__({"assist": True, "note": ""})
        self.result, self.log, self.goal = result, log, goal
        self.scoring = Scoring(result.algorithm, weight)
        self._cursor = 0

    @property
    def length(self) -> int:
        return self.log.expanded

    @property
    def cursor(self) -> int:
        return self._cursor

    @property
    def state(self) -> SearchStep:
        return self.state_at(self._cursor)

    @property
    def last_step(self) -> SearchStep:
        return self.state

    def state_at(self, done: int) -> SearchStep:
        return SearchStep(self.log, self.goal, self.scoring, done)

    def states(self, cursors: range) -> Iterator[SearchStep]:
        return map(self.state_at, cursors)

    def draw(self, state: SearchStep, sketch: Sketch) -> None:
        state.draw_on(sketch)

    def frame_caption(self, state: SearchStep, cursor: int) -> str:
        return f"expansion {cursor:,} of {self.length:,}"

    def _go_to(self, index: int) -> None:
        self._cursor = index
