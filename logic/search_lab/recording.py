"""A finished search as something to step through, one expansion at a time."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ..core.recording import BoardRecording
from ..drawing.sketch import Sketch
from ..drawing.stills import png
from ..search.problem import Node
from ..util.arrays import Board
from .finished import FinishedSearch
from .pictures import draw_still


@dataclass(frozen=True)
class SearchStep:
    """A search after `done` expansions."""

    search: FinishedSearch = field(repr=False)
    done: int

    @property
    def solved(self) -> bool:
        return self.search.goal is not None and self.done == self.search.log.expanded

    @property
    def focus(self) -> Any:
        """The state that was just expanded, or at the end the goal."""
        log, goal = self.search.log, self.search.goal
        if goal and self.solved:
            return goal.state
        return log.expansions[self.done - 1].state if self.done else log.start

    @property
    def board(self) -> Board:
        return np.asarray(getattr(self.focus, "board", np.zeros((1, 1), np.int64)))

    def frontier(self) -> list[Node]:
        """The nodes that wait, the next one first. Those on the path that was found do not."""
        path = set(self.search.history.path if self.solved else ())
        return [node for node in self.search.log.ranked(self.done) if node not in path]

    def draw_on(self, sketch: Sketch) -> None:
        draw_still(sketch, self.search, self.done)

    def _repr_png_(self) -> bytes | None:
        return png(self.draw_on)


class SearchRecording(BoardRecording[SearchStep]):
    def __init__(self, search: FinishedSearch, *, assist: bool = True) -> None:
        super().__init__({"assist": assist})
        self.search, self._cursor = search, 0

    @property
    def length(self) -> int:
        return self.search.log.expanded

    @property
    def cursor(self) -> int:
        return self._cursor

    @property
    def state(self) -> SearchStep:
        return SearchStep(self.search, self._cursor)

    @property
    def last_step(self) -> SearchStep:
        return self.state

    def states(self, cursors: range) -> Iterator[SearchStep]:
        return (SearchStep(self.search, done) for done in cursors)

    def draw(self, state: SearchStep, sketch: Sketch) -> None:
        state.draw_on(sketch)

    def frame_caption(self, state: SearchStep, cursor: int) -> str:
        return f"expansion {cursor:,} of {self.length:,}"

    def _go_to(self, index: int) -> None:
        self._cursor = index
