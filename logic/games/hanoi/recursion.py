"""The textbook's solver."""

from collections.abc import Iterator

from .rules import Move


def hanoi(discs: int, source: int, target: int, spare: int) -> Iterator[Move]:
    """The 2**discs - 1 moves that carry a tower from `source` to `target`."""
    if discs == 0:
        return
    yield from hanoi(discs - 1, source, spare, target)
    yield Move(source, target)
    yield from hanoi(discs - 1, spare, target, source)
