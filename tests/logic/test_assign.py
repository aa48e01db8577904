"""Setting problems: seeds that are text, random towers, and a state for each student."""

from collections import Counter, defaultdict
from functools import partial

import numpy as np
import pytest
from games import PICTURE

from ipypuzzles import (
    Bricks,
    BricksState,
    Hanoi,
    HanoiState,
    Jigsaw,
    JigsawState,
    Maze,
    MazeState,
    Sliding,
    SlidingState,
    assign,
    cut_tiles,
    load,
)

ADA = 199_346_304_125  # `printf "ada lovelace" | sha256sum`, modulo 10¹²
NAMES = [f"s{number:03}" for number in range(120)]


def board(seed, distance=12):
    return SlidingState.random(3, distance=distance, seed=seed)


@pytest.mark.parametrize(
    "make",
    [
        SlidingState,
        board,
        partial(HanoiState.random, 9),
        BricksState,
        partial(JigsawState, PICTURE, 6),
        MazeState,
        lambda seed: cut_tiles(PICTURE, 3, seed)[0].tolist(),
    ],
)
def test_text_stands_for_a_number_that_never_changes(make):
    assert make(seed="Ada Lovelace") == make(seed=ADA) != make(seed="Alan Turing")


@pytest.mark.parametrize("make", [Sliding, Bricks, partial(Jigsaw, PICTURE, 6), Maze])
def test_a_game_with_a_text_seed_is_saved_whole(make):
    game = make(seed="Ada Lovelace")
    game.save("game.json")
    again = load("game.json")
    assert (again.seed, again.state) == (ADA, game.state)


@pytest.mark.parametrize(
    ("seed", "typed"),
    [
        ("ada lovelace", [" Ada  Lovelace\r\n", "\ufeffADA\u00a0LOVELACE\u200b"]),
        ("zo\u00eb", ["ZOE\u0308", np.str_("Zo\u00cb")]),
        (4711, ["4711", "004711 ", "\uff14\uff17\uff11\uff11", np.int32(4711)]),
        ("9" * 5000, ["0" + "9" * 5000]),
    ],
    ids=["spaces", "accents", "number", "long"],
)
def test_an_id_gives_one_game_however_it_is_typed(seed, typed):
    assert {BricksState(seed=text).seed for text in typed} == {BricksState(seed=seed).seed}


def test_ids_that_differ_give_different_games():
    ids = [*NAMES, "zoe", "zo\u00eb", "s1", "s 001", "-1", "1", "王芳", "王方"]
    assert len({BricksState(seed=name).seed for name in ids}) == len(ids)


@pytest.mark.parametrize("seed", ["", " \n", 1.5, float("nan"), True, b"ada", ["ada"]])
def test_what_is_no_seed_is_refused(seed):
    with pytest.raises(ValueError, match="seed must be a whole number or some text"):
        SlidingState(seed=seed)


def test_random_towers_are_all_those_that_breadth_first_search_finds_at_each_distance():
    away = {HanoiState(4).goal_state: 0}
    for state in (queue := list(away)):
        for child in map(state.apply, state.legal_moves()):
            if child not in away:
                away[child] = away[state] + 1
                queue.append(child)
    layers = defaultdict(set)
    for state, distance in away.items():
        layers[distance].add(state)
    for distance, layer in layers.items():
        assert {HanoiState.random(4, distance=distance, seed=seed) for seed in range(150)} == layer


def test_a_random_tower_is_any_unsolved_one():
    counts = Counter(HanoiState.random(2, seed=seed) for seed in range(1600))
    assert len(counts) == 8
    assert all(150 < count < 250 and not state.solved for state, count in counts.items())
    assert HanoiState.random(64, distance=2**63 + 5).distance == 2**63 + 5
    assert Hanoi(HanoiState.random(5, seed=0)).start == (1, 0, 1, 1, 1)
    with pytest.raises(ValueError, match="distance for 3 discs must be from 0 to 7, not 8"):
        HanoiState.random(3, distance=8)


def test_each_name_has_its_own_state_which_later_names_do_not_change():
    assert len({board(name) for name in NAMES}) < len(NAMES)
    boards = assign(NAMES, board)
    assert list(boards) == NAMES
    assert len(set(boards.values())) == len(NAMES)
    assert assign(iter(NAMES[:70]), board).items() <= boards.items()
    assert assign([" S000"], board) == {" S000": boards["s000"]}
    assert boards["s000"].tiles == (2, 6, 0, 1, 3, 8, 7, 4, 5)


def test_the_last_free_state_is_found_and_one_name_more_is_refused():
    towers = partial(HanoiState.random, 4)
    assert len(set(assign(range(80), lambda seed: towers(seed=seed)).values())) == 80
    with pytest.raises(ValueError, match="too few possible states: make gave only 80 for 81 names"):
        assign(range(81), lambda seed: towers(seed=seed))


@pytest.mark.parametrize(
    ("names", "make", "words"),
    [
        (["ada", "alan", "ada"], board, "the name 'ada' is repeated$"),
        (["ada", "Ada "], board, "repeated, the second time as 'Ada '"),
        ([7, "007"], board, "repeated"),
        (["ada", ""], board, "name 2 must be some text"),
        (["ada", float("nan")], board, "name 2 .* not nan"),
        ("ada", board, "a list of names"),
        ({"ada", "alan"}, board, "lasting order"),
        (NAMES, SlidingState(), "a function of a seed"),
        (NAMES, lambda seed: SlidingState(5), "two different states for one seed"),
        (NAMES, lambda seed: Sliding(seed=seed), "game.state"),
        (NAMES, HanoiState.random, r"(?s)discs must be.*make\(0\).*lambda seed:"),
        (NAMES, lambda seed: None, "must return a state"),
    ],
)
def test_a_slip_in_assigning_is_named(names, make, words):
    with pytest.raises((TypeError, ValueError), match=words):
        assign(names, make)


def test_a_whole_table_is_refused():
    class Table(dict):
        columns = property(list)

    with pytest.raises(TypeError, match=r"pass the column.*table\['student'\]"):
        assign(Table(student=["ada"], mark=[1]), lambda seed: MazeState(seed=seed))
