"""The details of a search on which courses differ."""

from dataclasses import dataclass, replace
from typing import Self

from ..util.arguments import flag, one_of


@dataclass(frozen=True)
class Conventions:
    """The options of `search` that have the same names. None is the algorithm's usual way."""

    ties: str | None = None
    goal_test: str | None = None
    tree_search: bool = False

    def __post_init__(self) -> None:
        if self.ties is not None:
            one_of("ties", self.ties, ("first", "last", "name"))
        if self.goal_test is not None:
            one_of("goal_test", self.goal_test, ("generate", "expand"))
        flag("tree_search", self.tree_search)

    def for_algorithm(self, algorithm: str) -> Self:
        """The same, with `goal_test` filled in."""
        if algorithm == "bidirectional" and (self.tree_search or self.goal_test == "expand"):
            raise ValueError(
                "bidirectional search stops when it generates a state that the other side has "
                'reached, so it takes neither tree_search=True nor goal_test="expand"'
            )
        usual = "generate" if algorithm in ("bfs", "bidirectional") else "expand"
        return replace(self, goal_test=self.goal_test or usual)


USUAL = Conventions()
