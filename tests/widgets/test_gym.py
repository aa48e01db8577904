import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from ipypuzzles import BricksState, Hanoi, HanoiState, JigsawState, MazeState, SlidingState, as_env

STARTS = {
    "hanoi": HanoiState(3),
    "four pegs": HanoiState(3, pegs=4, labels="wxyz"),
    "sliding": SlidingState((2, 3), seed=1),
    "maze": MazeState(size=7, seed=1),
    **{rules: BricksState(rules, seed=1) for rules in ("research", "classic", "modern")},
    "fixed order": BricksState(size=(8, 5), pieces="IOT", board="#...."),
}
starts = pytest.mark.parametrize("start", STARTS.values(), ids=STARTS)


@starts
@pytest.mark.filterwarnings("error", "ignore:.*not having a spec")
def test_gymnasium_accepts_it(start):
    check_env(as_env(start))


@starts
def test_a_random_episode_follows_the_rules_and_replays(start):
    env = as_env(start)
    env.action_space.seed(0)
    _, info = env.reset()
    size = env.render().shape
    for _ in range(40):
        before, mask = env.state, info["action_mask"]
        bricks = isinstance(start, BricksState)
        assert mask.sum() == len(before.placements() if bricks else before.legal_moves())
        assert (mask == env.action_masks()).all()
        if not mask.all():
            assert env.step(mask.argmin())[1:3] == (0 if bricks else -1, False)
            assert env.state is before
        seen, _, ended, cut, info = env.step(env.action_space.sample(mask))
        assert (env.state != before, seen in env.observation_space, cut) == (True, True, False)
        if ended:
            break
    game = env.replay()
    assert (game.state, type(game).__name__ + "State") == (start, type(start).__name__)
    game.cursor = game.length
    assert (game.state, env.render().shape) == (env.state, size)


def test_actions_and_rewards_are_as_the_manual_says():
    maze = as_env(MazeState("S7\n.G"))
    assert [maze.step(action)[1:3] for action in (3, 1, 0)] == [(-7, False), (-1, True), (0, True)]
    assert as_env(SlidingState(board="123/405/678")).step(2)[0][1].tolist() == [0, 4, 5]
    assert as_env(Hanoi(2)).step(np.array(1))[0][-1].tolist() == [2, 0, 1]
    bricks = as_env(BricksState("research", size=(6, 4), pieces="IO"))
    assert np.flatnonzero(bricks.action_masks()).tolist() == [0, 4, 5, 6, 7]
    seen, reward, *_ = bricks.step(0)
    assert (reward, seen["pieces"][0], seen["board"].any()) == (1, 4, False)


def test_a_place_under_an_overhang_has_an_action_of_its_own():
    start = BricksState(size=(8, 4), pieces="O", board="##..\n....\n....")
    on_top, under = (as_env(start).step(action)[0]["board"] for action in (0, 16))
    assert (on_top[3:5, :2].all(), on_top[6:].any(), under[6:, :2].all()) == (True, False, True)


def test_bricks_deals_new_pieces_in_each_episode_and_repeats_by_seed():
    def seeds(first):
        env = as_env(BricksState(seed=5))
        return [env.reset(seed=seed) and env.state.seed for seed in (first, None, None)]

    assert (seeds(None)[0], seeds(0)[0], len(set(seeds(None)))) == (5, 0, 3)
    assert (seeds(None), seeds(0)) == (seeds(5), seeds(0))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("entry", ["ipypuzzles:as_env", lambda **options: as_env(**options)])
def test_a_registered_environment_collects_its_pictures(entry, monkeypatch):
    spec = gymnasium.envs.registration.EnvSpec("Tower-v0", entry, kwargs={"state": HanoiState(2)})
    monkeypatch.setitem(gymnasium.registry, spec.id, spec)
    env = gymnasium.make(spec.id, render_mode="rgb_array_list")
    env.reset()
    env.step(0)
    first, second = env.render()
    assert (first.ndim, np.array_equal(first, second), env.render()) == (3, False, [])


def test_bad_arguments():
    with pytest.raises(TypeError, match="takes a HanoiState"):
        as_env(JigsawState())
    with pytest.raises(ValueError, match="rgb_array"):
        as_env(HanoiState(), render_mode="human")
    for action in (-1, 6, 0.5, "AB"):
        with pytest.raises(ValueError, match="from 0 to 5"):
            as_env(HanoiState()).step(action)


def test_without_gymnasium_every_name_imports_and_as_env_names_the_extra():
    code = (
        "import sys; sys.modules['gymnasium'] = None\n"
        "from ipypuzzles import *\n"
        "as_env(HanoiState())"
    )
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert run.stderr.strip().endswith('pip install "ipypuzzles[gym]"')
