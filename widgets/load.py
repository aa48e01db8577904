"""Opening a saved game."""

from importlib import import_module
from typing import Any

from ..logic.core.state import State
from ..logic.export.save_file import naming, read_save_file
from ..logic.export.saves import playthrough_of
from ..logic.util.arguments import one_of
from ..logic.util.files import FilePath
from ..logic.util.wording import brief
from .base.game import Game, game_on, saved_by


def load(path: FilePath, start: State[Any] | None = None) -> Any:
    """The game that `game.save(path)` wrote, with its cursor and the moves ahead.

    Every move is checked against the rules, and nothing in the file is run. A file that cannot
    be loaded raises a `ValueError` that names it and says why.

    start: the state that the game must have begun in, such as the board that you set a class.
    A game of your own needs it, since a save holds no code.
    """
    if start is not None and not isinstance(start, State):
        raise TypeError(f"start must be a state, such as HanoiState(3), not {brief(start)}")
    with naming(path):
        save, games = read_save_file(path), _games()
        kind = games[one_of("game", save.game, games)]
        return game_on(kind, playthrough_of(save, saved_by(kind), start))


def _games() -> dict[str, type[Game[Any, Any]]]:
    """The games among the public names, by what their saves call them."""
    package = import_module("ipypuzzles")
    things = (getattr(package, name) for name in package.__all__)
    kinds = (thing for thing in things if isinstance(thing, type) and issubclass(thing, Game))
    return {saved_by(kind).name: kind for kind in kinds}
