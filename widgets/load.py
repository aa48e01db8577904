"""Opening a saved game."""

from typing import Any

import numpy as np

from ..logic.core.arrays import Json
from ..logic.core.state import State
from ..logic.inputs.arguments import one_of
from ..logic.inputs.wording import brief
from ..logic.storage.files import FilePath
from ..logic.storage.saves import Save, naming, read_save, saved_moves
from .base.game import Game
from .bricks.model import Bricks
from .hanoi import Hanoi
from .jigsaw import Jigsaw
from .sliding import Sliding

GAMES = {game._saved_as: game for game in (Hanoi, Sliding, Bricks, Jigsaw, Game)}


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
        save = read_save(path)
        game = _new_game(save, start)
        try:
            _check_start(game, save, start)
            with game._change():
                game._restore(save.settings)
                game._lay(saved_moves(game.state, save.moves), caption="")
                game.cursor = save.cursor
        except BaseException:
            game.close()
            raise
        return game


def _new_game(save: Save, start: State[Any] | None) -> Game[Any, Any]:
    kind = GAMES[one_of("game", save.game, GAMES)]
    if kind is Game:
        if start is None:
            raise ValueError(
                f"it is a game of {brief(save.start['state'])}, whose rules a save cannot hold; "
                "pass its first state, as in load(path, start=state)"
            )
        return Game(start, assist=save.settings["assist"])
    if kind is Jigsaw and save.picture is None:
        raise ValueError("it is a jigsaw, but has no picture")
    # Always given, so that `start` cannot name a file to be opened as the picture.
    picture: Json = {"picture": save.picture} if kind in (Sliding, Jigsaw) else {}
    game: Game[Any, Any] = kind(**save.start, **picture, assist=save.settings["assist"])
    return game


def _check_start(game: Game[Any, Any], save: Save, start: State[Any] | None) -> None:
    for name, value in game._saved_start(game.state).items():
        if save.start[name] is None and value is not None:  # chance would fill the gap
            raise KeyError(name)
    own_differs = save.game == Game._saved_as and not np.array_equal(
        save.start["board"], game.board
    )
    if own_differs or (start is not None and start != game.state):
        raise ValueError("it does not begin in the state given as start")
