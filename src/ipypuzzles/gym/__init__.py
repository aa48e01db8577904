"""The games as Gymnasium environments. Gymnasium is imported only when one is made."""

from __future__ import annotations

from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .environments import GameEnv


def as_env(state: Any, *, render_mode: str | None = "rgb_array") -> GameEnv:
    """A `gymnasium.Env` that plays Hanoi, the sliding puzzle, a maze or Bricks from this state.

    state: such as `HanoiState(3)`; or a game, for the state that it is in.

    Actions are numbers. `info["action_mask"]` and `env.action_masks()` mark the legal ones, and
    any other changes nothing. The reward is minus the move's cost, or in Bricks the rows cleared.
    `env.replay()` gives the episode so far as a widget.
    """
    if find_spec("gymnasium") is None:
        raise ModuleNotFoundError('as_env needs Gymnasium: pip install "ipypuzzles[gym]"')
    from .environments import env_for

    return env_for(getattr(state, "state", state), render_mode)
