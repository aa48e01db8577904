"""What a `Notation` makes of a whole answer, where one item cannot be read without the others."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from .state import State


class Statement(NamedTuple):
    """Part of an answer, understood. Given a state, it tells its moves or raises `IllegalMove`."""

    moves: Callable[[Any], Iterable[Any]]


@dataclass
class Retelling:
    """Items to play, each after the index of the one it came from: that, or a `Statement`.

    read_as: what had to be chosen, as a sentence for the report.
    is_path: whether they only show positions, so that moves from elsewhere count for more.
    """

    items: Iterable[tuple[int, Any]] = field(default_factory=list)
    read_as: str = ""
    is_path: bool = False


class Convention(NamedTuple):
    """Another way in which a student may have taken the task.

    verdict: what to say, given the moves, if they are right that way.
    hint: what to say if they only get further.
    retell: stands in for `Notation.retell`.
    """

    state: State[Any]
    verdict: Callable[[Sequence[Any]], str]
    hint: str = ""
    retell: Callable[[Any, Sequence[Any], bool], Retelling] | None = None
