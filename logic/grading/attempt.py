"""What a solver did, before any of it is read as moves."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..running.calls import Origin, TracedCall
from ..running.failure import Failure
from ..running.peg_lists import Change


class Items(NamedTuple):
    """Moves, positions or lines of text, and the origin of each."""

    values: Sequence[Any] = ()
    origins: Sequence[Origin] = ()


class OuterList(NamedTuple):
    """A list outside the solver. Its items from the index `first` on are new."""

    name: str
    values: Sequence[Any]
    first: int


class ListChanges(NamedTuple):
    """How the lists changed in which a solver keeps its own copy of the game."""

    changes: Sequence[Change] = ()
    origins: Sequence[Origin] = ()
    complete: bool = True  # False if they went on changing for too long to follow


@dataclass(frozen=True)
class Attempt:
    """One run of a solver. Moves that were passed in place of a function count as its value.

    name: the solver's name, for messages.
    command: what ran it, "check" or "watch".
    called: whether it was a function.
    value: what it returned.
    result: the same, or the value's `moves` if it has them, as the result of a search does.
    made: its calls of `game.move` that stand, and last one that raised `IllegalMove`.
    yielded: the items of `result`, if that is an iterator or a collection of the student's own.
    printed: its lines of output that are not blank.
    changed_grids: the grids outside it that it made or changed, each with its name.
    origins_in: gives the origin of each item of a list that it built.
    call_tree: gives its outermost calls, from the origin of each move.
    """

    name: str
    command: str
    called: bool
    value: object
    result: object
    made: Items
    yielded: Items
    printed: Items
    outer_lists: Sequence[OuterList]
    changed_grids: Sequence[tuple[str, Any]]
    list_changes: ListChanges
    failure: Failure | None
    helped_by: tuple[str, ...]
    expanded: int | None
    seconds: float
    origins_in: Callable[[Sequence[object]], list[Origin]]
    call_tree: Callable[[Sequence[Origin]], list[TracedCall]]
