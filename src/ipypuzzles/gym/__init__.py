"""The games as Gymnasium environments. Gymnasium is imported only when one is made."""

from importlib.util import find_spec
from typing import Any


def as_env(state: Any, *, render_mode: str | None = "rgb_array") -> Any:
    """A `gymnasium.Env` that plays Hanoi, the sliding puzzle, a maze or Bricks from this state.

    state: such as `HanoiState(3)`; or a game, for the state that it is in.
    render_mode: "rgb_array" for a picture from `render()`, "rgb_array_list" for all pictures since
        the last call, or None. With a list you get a wrapper, so use `env.unwrapped.state`.

    Actions are numbers. `info["action_mask"]` (int8, for `action_space.sample`) and
    `env.action_masks()` (bool) mark the legal ones. Any other changes nothing, and its reward is
    -1, or in Bricks 0. Otherwise it is minus the move's cost, or in Bricks the rows cleared.
    `env.state` is the present state, and `env.replay()` gives the episode so far as a widget.

    In Bricks an action is `turn × columns + column`: the piece's leftmost column, and one of the up
    to four ways in which it can lie. Each further place lower down, under an overhang, adds
    `4 × columns`. The observation is a dict of `board` and `pieces`: the piece and the preview, as
    1 to 7 for IJLOSTZ. `reset(seed=…)` deals that seed's pieces; with no seed, first those of the
    state and then new ones. A state in mid-game, or with `pieces=`, repeats as it is.
    """
    if find_spec("gymnasium") is None:
        raise ModuleNotFoundError('as_env needs Gymnasium: pip install "ipypuzzles[gym]"')
    from gymnasium.wrappers import RenderCollection

    from .environments import env_for

    state = getattr(state, "state", state)
    if render_mode == "rgb_array_list":  # `gymnasium.make` adds this wrapper only to a class
        return RenderCollection(env_for(state, "rgb_array"))
    return env_for(state, render_mode)
