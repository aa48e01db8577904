import pytest

from ipypuzzles import HanoiState, Inspector, SearchView, SlidingState, TooLarge, search
from ipypuzzles.logic.core.state import replaced

START = SlidingState.random(3, distance=9, seed=0)


@pytest.mark.parametrize("algorithm", ["bfs", "ucs", "greedy", "astar", "idastar", "bidirectional"])
def test_it_steps_the_same_search(algorithm):
    view, result, sizes = SearchView(START, algorithm), search(START, algorithm), []
    assert (view.length, view.explored, view.frontier[0]) == (result.expanded, [], START)
    while view.cursor < view.length:
        first = view.frontier[0]
        view.step()
        assert view.explored[-1] == first
        sizes.append(len(view.frontier))
    assert (view.solved, view.result.moves, max(sizes)) == (True, result.moves, result.max_frontier)


def test_the_frontier_of_a_star_is_ordered_by_f_then_h():
    view = SearchView(START, "astar", "misplaced")
    view.cursor = 12
    costs = [
        (
            len(search(replaced(s, _goal=START.tiles)).moves) + s.estimate("misplaced"),
            s.estimate("misplaced"),
        )
        for s in view.frontier
    ]
    assert len(costs) > 5
    assert costs == sorted(costs)


def test_a_search_that_hits_its_limit_is_not_won():
    view = SearchView(HanoiState(8), "bfs", limit=20)
    view.step(99)
    assert (view.cursor, view.solved) == (20, False)
    with pytest.raises(TooLarge):
        SearchView(START, limit=10**6)


@pytest.mark.parametrize("call", ["move", "queue", "solve", "hint", "check"])
def test_a_search_has_no_moves(call):
    view = SearchView(START)
    length = view.length
    with pytest.raises(ValueError, match="a search has no moves"):
        getattr(view, call)(*[[]] * (call in ("move", "queue", "check")))
    assert view.length == length > 0


def test_it_has_boards_and_an_inspector_follows_them():
    view, heard = SearchView(START), []
    inspector = Inspector(view)
    view.observe(heard.append, "board")
    while view.step():
        assert view.board.tolist() == view.boards()[view.cursor].tolist() == heard[-1].new.tolist()
        assert str(view.board) in repr(inspector)
    assert [state.solved for state in view.states()] == [False] * view.length + [True]
    assert view.state.board.tolist() == START.goal.tolist()
