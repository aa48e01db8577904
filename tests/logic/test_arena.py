import random
import sys
from xml.etree import ElementTree

import joblib
import numpy as np
import pytest
from distributed import Client, LocalCluster

from ipypuzzles import arena
from ipypuzzles.logic.arena import arrays, compiled, plain
from ipypuzzles.logic.arena.standings import half_width
from ipypuzzles.logic.games.bricks.bots import read_bot
from ipypuzzles.logic.games.bricks.placements import FEATURES
from ipypuzzles.logic.games.bricks.state import position_of

# Mean lines on 10×10 and the half-width of its 95% interval, from an independent implementation.
INDEPENDENT = {
    "dellacherie": (2459, 239),
    "bcts": (4175, 402),
    "dt10": (5201, 476),
    "dt20": (4815, 489),
}


def mixed_bots():
    return {
        "weights": {"holes": -3, "landing_height": -1},
        "lambda": lambda state: min(state.placements(), key=lambda p: p.features["bumpiness"]),
        "dice": lambda state: random.choice(state.placements()),
        "random": "random",
    }


def figures(result):
    return {
        name: (result.lines[name].tolist(), result.pieces[name].tolist()) for name in result.lines
    }


@pytest.mark.parametrize("size", [(10, 10), (6, 4), (13, 5), (4, 15)])
@pytest.mark.parametrize(
    "bot", ["dellacherie", "dt10", {}, dict(zip(FEATURES, np.linspace(-3, 0.2, 11), strict=True))]
)
def test_the_fast_players_play_the_plain_ones_games_move_for_move(bot, size):
    arguments = read_bot(bot), [0, 1, 2], plain.Conditions("research", size, 140)
    expected = list(plain.play(*arguments))
    assert sorted(arrays.play(*arguments)) == list(compiled.play(*arguments)) == expected


def test_the_two_fast_players_agree_over_whole_games(monkeypatch):
    with_numba = arena({"bot": "dellacherie"}, 5, seed=1)
    monkeypatch.setitem(sys.modules, "numba", None)
    assert arena({"bot": "dellacherie"}, 5, seed=1)._outcomes == with_numba._outcomes
    assert with_numba.pieces["bot"].max() > compiled.BURST


@pytest.mark.parametrize("name", INDEPENDENT)
def test_the_built_in_bots_clear_as_many_lines_as_they_should(name):
    # The benchmark plays 1,000 games; these fewer have a wider interval of their own.
    lines, (mean, margin) = arena({name: name}, 200, seed=0).lines[name], INDEPENDENT[name]
    assert abs(lines.mean() - mean) < np.hypot(margin, half_width(lines))


def test_results_are_the_same_on_one_core_on_two_and_on_a_cluster():
    before = random.getstate()
    alone = figures(arena(mixed_bots(), 6, seed=0))
    assert random.getstate() == before
    assert figures(arena(mixed_bots(), 6, seed=0, n_jobs=2)) == alone
    options = {
        "n_workers": 2,
        "threads_per_worker": 1,
        "host": "127.0.0.1",
        "dashboard_address": None,
    }
    with LocalCluster(**options) as cluster, Client(cluster) as client:
        bots = mixed_bots()
        del bots["dice"], alone["dice"]  # a Dask worker's own threads draw from `random` too
        with joblib.parallel_config(backend="dask"):
            assert figures(arena(bots, 6, seed=0)) == alone
        assert any(client.run(lambda dask_worker: dask_worker.state.executed_count).values())


def test_a_failing_bot_loses_only_its_own_games():
    def vandal(state):
        state.board[:] = 0

    def tires(state):
        return state.placements()[0 if position_of(state).dealt < 3 else 99]

    bots = {"vandal": vandal, "tires": tires, "<i>": lambda state: "left", "good": "dt10"}
    result = arena(bots, 2, seed=0, max_pieces=30)
    assert "read-only" in result.errors["vandal"][0]
    assert "IndexError" in result.errors["tires"][1]
    assert "returned 'left'" in repr(result)
    assert [result.pieces[name].tolist() for name in bots] == [[0, 0], [3, 3], [0, 0], [30, 30]]
    assert (result.capped["good"].all(), result.capped["tires"].any()) == (True, False)
    assert repr(result).splitlines()[1].split()[0] == "good"
    assert "2 games stopped at 30 pieces" in result._repr_html_()
    assert "<i>" not in result._repr_html_()


def test_the_chart_keeps_whole_names_and_never_scales_its_text():
    name = "a <long> name, such as a whole team would choose"
    page = arena({name: "random"}, 3, seed=0)._repr_html_()
    chart = ElementTree.fromstring(f"<div>{page}</div>").find("*[@role='img']")
    assert name in chart.itertext()
    assert not any("".join(scaled.itertext()) for scaled in chart.findall(".//*[@viewBox]"))


def test_an_interrupt_keeps_the_finished_games():
    seeds = set()

    def interrupted(state):
        seeds.add(state.seed)
        if len(seeds) == 3:
            raise KeyboardInterrupt
        return state.placements()[0]

    result = arena({"a": interrupted, "b": "random"}, 5, seed=0)
    assert (result.interrupted, len(result.lines["a"]), len(result.lines["b"])) == (True, 2, 2)
    assert "Interrupted" in repr(result)


@pytest.mark.parametrize("rules", ["research", "classic", "modern"])
def test_a_replay_is_that_very_game_and_all_bots_meet_the_same_pieces(rules):
    counter = iter(range(10**6))
    bots = {"fickle": lambda state: state.placements()[next(counter) % 2 - 1], "dt10": "dt10"}
    result = arena(bots, 2, rules=rules, size=(8, 6), seed=0, max_pieces=40)
    games = {name: result.replay(name, 1) for name in bots}
    assert games["fickle"].state == games["dt10"].state
    for name, game in games.items():
        game.cursor = game.length
        assert (game.lines, game.moves.count("drop")) == (
            result.lines[name][1],
            result.pieces[name][1],
        )
        assert game.state.over or result.capped[name][1]


@pytest.mark.parametrize(("count", "t"), [(2, 12.706), (5, 2.776), (11, 2.228), (101, 1.984)])
def test_intervals_use_students_t(count, t):
    values = np.arange(count)
    assert half_width(values) == pytest.approx(t * values.std(ddof=1) / count**0.5, rel=0.005)
