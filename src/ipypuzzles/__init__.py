"""Four classic games as Jupyter widgets: play them, step a solver, and inspect the array.

Make a `Hanoi`, `Sliding`, `Bricks` or `Jigsaw`, and leave it on the last line of a cell to play:

    game = Hanoi(4)
    game.solve()
    game.step()
    game.board

`help(Game)` lists what they all have, and `help(State)` shows how to make a game of your own.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import features
    from .logic.bricks.arena.tournament import arena
    from .logic.bricks.state import BricksState
    from .logic.bricks.well import clear_rows
    from .logic.errors import IllegalMove, TooLarge, Unsolvable
    from .logic.hanoi.state import HanoiState
    from .logic.jigsaw.edge import Edge
    from .logic.jigsaw.pixels.problems import cut_tiles, neighbour_accuracy, reassemble
    from .logic.jigsaw.state import JigsawState
    from .logic.pictures import load_picture
    from .logic.search.comparison import compare
    from .logic.search.result import search
    from .logic.sliding.audit import audit
    from .logic.sliding.state import SlidingState
    from .logic.state import State
    from .widgets.bricks import Bricks
    from .widgets.edgeeditor import EdgeEditor
    from .widgets.gallery import Gallery
    from .widgets.game import Game
    from .widgets.hanoi import Hanoi
    from .widgets.inspector import Inspector
    from .widgets.jigsaw import Jigsaw
    from .widgets.load import load
    from .widgets.searchview import SearchView
    from .widgets.sliding import Sliding

__all__ = [
    "Bricks",
    "BricksState",
    "Edge",
    "EdgeEditor",
    "Gallery",
    "Game",
    "Hanoi",
    "HanoiState",
    "IllegalMove",
    "Inspector",
    "Jigsaw",
    "JigsawState",
    "SearchView",
    "Sliding",
    "SlidingState",
    "State",
    "TooLarge",
    "Unsolvable",
    "arena",
    "audit",
    "clear_rows",
    "compare",
    "cut_tiles",
    "features",
    "load",
    "load_picture",
    "neighbour_accuracy",
    "reassemble",
    "search",
]

# Any other name is in the module of `widgets` that is called after it.
_IN_LOGIC = {
    "BricksState": "bricks.state",
    "Edge": "jigsaw.edge",
    "HanoiState": "hanoi.state",
    "IllegalMove": "errors",
    "JigsawState": "jigsaw.state",
    "SlidingState": "sliding.state",
    "State": "state",
    "TooLarge": "errors",
    "Unsolvable": "errors",
    "arena": "bricks.arena.tournament",
    "audit": "sliding.audit",
    "clear_rows": "bricks.well",
    "compare": "search.comparison",
    "cut_tiles": "jigsaw.pixels.problems",
    "load_picture": "pictures",
    "neighbour_accuracy": "jigsaw.pixels.problems",
    "reassemble": "jigsaw.pixels.problems",
    "search": "search.result",
}

if not TYPE_CHECKING:  # or type checkers would accept any misspelt name

    def __getattr__(name: str) -> object:
        """Import on first use: a game loads no other, and a grader loads no widget library."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        if name == "features":
            return import_module(".features", __name__)
        module = f".logic.{_IN_LOGIC[name]}" if name in _IN_LOGIC else f".widgets.{name.lower()}"
        return globals().setdefault(name, getattr(import_module(module, __name__), name))

    def __dir__() -> list[str]:
        return __all__
