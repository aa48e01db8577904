"""Reading a student's answer. Each game has one parser, and each gives a `ParsedAnswer`.

A reading is fixed by the answer's form, never by which one would be legal. Where the form leaves
a doubt, the answer can be accepted but not blamed.
"""

from typing import Any

from ...core.state import State
from ...games.hanoi.state import HanoiState
from ...games.maze.state import MazeState
from ...games.sliding.state import SlidingState
from .hanoi.parser import HanoiParser
from .hanoi.peg_lists import PegLists
from .maze import MazeParser
from .parser import Parser
from .sliding import SlidingParser

PARSERS: dict[type, type[Parser[Any]]] = {
    HanoiState: HanoiParser,
    SlidingState: SlidingParser,
    MazeState: MazeParser,
}


def parser_for(start: State[Any]) -> Parser[Any]:
    return next((PARSERS[kind] for kind in PARSERS if isinstance(start, kind)), Parser)(start)


def list_reader(start: State[Any]) -> PegLists | None:
    """For a game that programs play on lists of their own."""
    return PegLists(start) if isinstance(start, HanoiState) else None
