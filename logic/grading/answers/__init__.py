"""Reading a student's answer: one parser for each game."""

from typing import Any

from ...core.state import State
from ...games.hanoi.peg_lists import PegLists
from ...games.hanoi.state import HanoiState


def list_reader(start: State[Any]) -> PegLists | None:
    """For a game that programs play on lists of their own."""
    return PegLists(start) if isinstance(start, HanoiState) else None
