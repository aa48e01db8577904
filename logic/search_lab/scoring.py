"""Which of g, h and f a search goes by, and how they are shown."""

from math import inf
from typing import Literal, NamedTuple, TypeAlias

from ..search.problem import Node

Measure: TypeAlias = Literal["g", "h", "f"]


class Scoring(NamedTuple):
    """`weight` is that of h in f. It is None for a search that uses no heuristic."""

    algorithm: str
    weight: float | None

    @property
    def measures(self) -> tuple[Measure, ...]:
        """Those worth showing. The last is the one that matters most."""
        if self.weight is None:
            return ("g",)
        return ("g", "h") if self.algorithm == "greedy" else ("g", "h", "f")

    def value(self, node: Node, measure: Measure) -> float:
        if measure == "f":
            return node.g + self.weight * node.h if self.weight else node.g
        return node.g if measure == "g" else node.h

    def text(self, node: Node, measure: Measure) -> str:
        return number_text(self.value(node, measure))


def rounded(value: float) -> float:
    """To two decimals, or below 1 to two figures. A whole number becomes an int."""
    short = float(format(float(value), ".2f" if abs(value) >= 1 else ".2g"))
    return int(short) if short.is_integer() and abs(short) < 2**53 else short


def number_text(value: float) -> str:
    return "∞" if value == inf else str(rounded(value))
