"""What a Bricks bot sees in a board. Those that take only a board fit an `Inspector`."""

from .logic.games.bricks.features import *  # noqa: F403
from .logic.games.bricks.features import __all__ as __all__
