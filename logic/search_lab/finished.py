"""All that is known of a search once it has run."""

from functools import cached_property

from ..drawing.graph import GraphDrawing
from ..search.problem import Node
from ..search.result import SearchResult
from .cards import Grids
from .layout import TreeLayouts
from .log import LoggedProblem
from .roles import SearchHistory
from .scenery import graph_drawing, map_of
from .scoring import Scoring


class FinishedSearch:
    """What pictures need is worked out when it is first asked for.

    weight: that of h in f, or None for a search that uses no heuristic that we know.
    heuristic: the heuristic as it was given.
    """

    def __init__(
        self,
        result: SearchResult,
        log: LoggedProblem,
        goal: Node | None,
        weight: float | None,
        heuristic: object = None,
    ) -> None:
        self.result, self.log, self.goal, self.heuristic = result, log, goal, heuristic
        self.note = ""  # what a view should add, such as what could not be seen
        self.scoring = Scoring(result.algorithm, weight, log)

    @cached_property
    def history(self) -> SearchHistory:
        return SearchHistory(self.log, self.goal)

    @cached_property
    def layouts(self) -> TreeLayouts:
        return TreeLayouts(self.history)

    @cached_property
    def map(self) -> Grids | None:
        return map_of(self.log)

    @cached_property
    def graph(self) -> GraphDrawing | None:
        return graph_drawing(self.log, with_h="h" in self.scoring.measures)
