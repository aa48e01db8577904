"""What a playthrough keeps beside its timeline."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple

from ..util.arrays import Json
from .calls import Call
from .route import Route
from .state import M

MAX_COMPARED = 10_000  # moves, one by one


class Verdict(NamedTuple, Generic[M]):
    """What `check` found about the moves that it laid."""

    fault: str = ""  # what went wrong at their end
    illegal_move: M | None = None  # the one that came next, if it could be read as a move at all
    calls: Sequence[Call] = ()  # the solver's outermost ones


class Stretch(NamedTuple):
    """The moves from `start` up to `end`, and who chose them, such as a bot."""

    start: int
    end: int
    author: Json


@dataclass(eq=False)
class Lost(Generic[M]):
    """A timeline as it was just before it was replaced, or lost the moves that lay ahead.

    offered: whether views offer it: one has shown it, and no move has been made since.
    settings: those that come back with it, such as its picture.
    """

    route: Route[M]
    cursor: int
    caption: str
    verdict: Verdict[M]
    authors: tuple[Stretch, ...]
    restarts: int
    offered: bool = False
    settings: Json = field(default_factory=dict)


def continues(old: Route[M], new: Route[M], cursor: int) -> bool:
    """Whether the new route has all the moves that the old one had ahead of the cursor."""
    if old.length == cursor:
        return True
    if old.length > new.length or old.length - cursor > MAX_COMPARED:
        return old.length == new.length and old.saved() == new.saved()
    return all(old.move(index) == new.move(index) for index in range(cursor, old.length))
