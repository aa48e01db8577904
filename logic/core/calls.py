"""Function calls, placed along a run of moves."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Protocol


class Call(Protocol):
    """One call of a solver. It, or a call within it, makes each move from `start` up to `end`."""

    @property
    def text(self) -> str: ...
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...
    @property
    def children(self) -> Sequence[Call]: ...


class Stack(tuple[str, ...]):
    """The calls under way, outermost first."""

    def __repr__(self) -> str:
        return " › ".join(self) or "(no calls)"


def calls_at(root: Call, index: int) -> list[Call]:
    """The calls under way when move `index` is made, outermost first."""
    stack = [root]
    while inner := [call for call in stack[-1].children if call.start <= index < call.end]:
        stack.append(inner[0])
    return stack


def end_of_step_over(stack: Sequence[Call], index: int) -> int:
    """Where the largest call that is about to begin ends. The whole solution does not count."""
    for call in stack:
        if call.start == index and (call.start, call.end) != (stack[0].start, stack[0].end):
            return call.end
    return index + 1


def levels(root: Call, most_calls: int) -> Iterator[list[Call]]:
    """The top of the call tree, a level at a time, as far as it has no more than `most_calls`."""
    level = [root]
    while level and (most_calls := most_calls - len(level)) >= 0:
        yield level
        level = [child for call in level for child in call.children]
