"""Which of g, h and f a search goes by, and how they are shown."""

from functools import cached_property
from typing import Literal, TypeAlias

from ..drawing.rounding import number_text, rounded_apart
from ..search.problem import Node
from ..util.numbers import tidy
from .log import LoggedProblem

Measure: TypeAlias = Literal["g", "h", "f"]


class Scoring:
    """`weight` is that of h in f. It is None for a search that uses no heuristic that we know."""

    def __init__(self, algorithm: str, weight: float | None, log: LoggedProblem) -> None:
        self.algorithm, self.weight, self._log = algorithm, weight, log

    @property
    def measures(self) -> tuple[Measure, ...]:
        """Those worth showing. The last is the one that matters most."""
        if self.weight is None:
            return ("g",)
        return ("g", "h") if self.algorithm == "greedy" and self._log.has_rule else ("g", "h", "f")

    @property
    def known(self) -> tuple[Measure, ...]:
        """In a blind search of ours h is 0. A student's search may have an h that we cannot see."""
        return ("g", "h", "f") if self._log.has_rule else self.measures

    def value(self, node: Node, measure: Measure) -> float:
        if measure == "f":
            return tidy(node.g + self.weight * node.h) if self.weight else node.g
        return node.g if measure == "g" else node.h

    @cached_property
    def rounded(self) -> dict[float, float]:
        """Each cost that a picture may show, as a short number."""
        nodes = self._log.lives
        values = [self.value(node, measure) for measure in self.measures for node in nodes]
        return rounded_apart(values + list(map(self._log.move_cost, nodes)))

    def number(self, value: float) -> str:
        return number_text(self.rounded[value])

    def step_text(self, node: Node) -> str:
        return self.number(self._log.move_cost(node))

    def text(self, node: Node, measure: Measure) -> str:
        return self.number(self.value(node, measure))
