import io
import pickle

import networkx as nx
import pytest
from PIL import Image

from ipypuzzles import IllegalMove, MazeState, TooLarge, Unsolvable, search
from ipypuzzles.logic.core.costs import total_cost

TEXT = "#######\n#S..5.#\n#.###.#\n#...2G#\n#######"


def graph_of(text):
    """Read from the text alone."""
    lines = text.split("\n")
    graph = nx.grid_2d_graph(len(lines), len(lines[0])).to_directed()
    graph.remove_nodes_from([(r, c) for r, c in graph if lines[r][c] == "#"])
    for _, (row, col), edge in graph.edges(data=True):
        edge["weight"] = int(lines[row][col]) if lines[row][col].isdigit() else 1
    return graph


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("size", [(5, 5), (6, 6), (5, 12), (16, 7), (15, 21)])
def test_a_made_maze_has_loops_and_rough_ground_and_agrees_with_networkx(size, seed):
    start = MazeState(size=size, seed=seed)
    graph = graph_of(start.text)
    assert start.board.shape == size
    assert nx.is_strongly_connected(graph)
    assert any(len(loop) >= 8 for loop in nx.cycle_basis(graph.to_undirected()))  # round a wall
    assert set(start.text) & set("23456789")
    for cell in graph:
        state = start.at(*cell)
        steps = {state.apply(move).place: state.move_cost(move) for move in state.legal_moves()}
        assert steps == {target: edge["weight"] for target, edge in graph[cell].items()}
        cheapest = nx.dijkstra_path_length(graph, cell, start.goal)
        assert state.estimate() <= total_cost(state, state.solution()) == cheapest
        assert state.distance == nx.shortest_path_length(graph, cell, start.goal)


def test_the_largest_maze_is_solved_as_search_solves_it():
    start = MazeState(size=100, seed=0)
    assert start.check(start.solution()).optimal
    assert total_cost(start, start.solution()) == search(start).cost


def test_a_seed_gives_the_same_maze_for_good():
    assert MazeState(size=6, seed=1).text == "######\n#S...#\n#4##.#\n#6##.#\n#42.G#\n######"
    assert len({MazeState(seed=seed) for seed in range(20)}) == 20


@pytest.mark.parametrize(
    "text",
    [
        TEXT.replace("#", "%").replace(".", " ").replace("S", "A").replace("G", "B"),
        TEXT.replace(".", "1"),
        "\ufeff" + TEXT.replace("\n", " \t\r\n") + "\r\n\r\n",
        "\n    " + TEXT.replace("\n", "\n    ") + "\n    ",
    ],
)
def test_each_way_of_writing_gives_the_same_maze(text, tmp_path):
    (path := tmp_path / "maze.txt").write_bytes(text.encode())
    assert MazeState(text) == MazeState(path) == MazeState(TEXT.split()) == MazeState(TEXT)


def test_lines_may_keep_their_line_breaks():
    assert MazeState(TEXT.splitlines(keepends=True)) == MazeState(TEXT)


@pytest.mark.parametrize(
    ("text", "dotted"),
    [
        ("##B# \n#  # \nA### \n", "##G#\n#..#\nS###"),
        ("    \nA## \n###B\n", "....\nS##.\n###G"),
        (" A#B\r\n ## \r\n    ", ".S#G\n.##.\n...."),
        ("A \n# \nB ", "S.\n#.\nG."),
        ("\n    A#B\n       \n    ", "S#G\n..."),
        ("  #### \n  #AB# \n  #### ", "####\n#SG#\n####"),
    ],
)
def test_spaces_that_fill_a_rectangle_are_floor_if_they_lead_somewhere(text, dotted):
    assert MazeState(text).text == dotted


def test_a_pacman_layout_leads_from_p_to_its_dot():
    assert MazeState("%%%%\n% P%\n%.%%\n%%%%\n").text == "####\n#.S#\n#G##\n####"


def test_short_lines_end_in_floor_and_the_edge_is_a_wall():
    state = MazeState("S#G\n \n#")
    assert state.board.tolist() == [[11, 0, 10], [1, 1, 1], [0, 1, 1]]
    assert state.legal_moves() == ["down"]
    for move in ("up", "left", "right"):
        with pytest.raises(IllegalMove, match=rf"the way {move} from \(0, 0\) is blocked"):
            state.apply(move)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"text": "\nS.\n.xG"}, "line 3 of the maze has 'x'"),
        ({"text": "S0G"}, "line 1 of the maze has '0'"),
        ({"text": "S\tG"}, r"has '\\t'"),
        ({"text": "S.\n.G\nA."}, "line 3 of the maze has a second start; the first is in line 1"),
        ({"text": "SG\nB"}, "line 2 of the maze has a second goal"),
        ({"text": "..\n.G"}, "no start in lines 1 to 2"),
        ({"text": "S."}, "no goal in line 1"),
        ({"text": "S.\n\n.G"}, "line 2 of the maze is empty"),
        ({"text": " \n"}, "is empty"),
        ({"text": "maze.txt"}, "pass a Path"),
        ({"text": "tinyMaze.lay"}, "pass a Path"),
        ({"text": "%P..%"}, "must have one dot"),
        ({"text": "%P.G%"}, "no ghosts"),
        ({"text": 9}, "write size=9"),
        ({"text": "SG", "size": 9}, "leave size= out"),
        ({"size": (4, 9)}, "from 5 to 100"),
    ],
)
def test_bad_input_is_refused_with_its_cause(arguments, words):
    with pytest.raises(ValueError, match=words):
        MazeState(**arguments)


@pytest.mark.parametrize(
    "arguments", [{"size": 101}, {"text": "SG" + "." * 99}, {"text": "SG" + "\n." * 100}]
)
def test_a_side_is_100_at_most(arguments):
    with pytest.raises(TooLarge, match="100"):
        MazeState(**arguments)


def test_a_goal_behind_walls_has_no_solution():
    state = MazeState("S.#G")
    with pytest.raises(Unsolvable, match="walls cut the goal off"):
        state.solution()
    assert state.distance is None
    assert "it is right that there is no solution" in state.check([]).reason


def test_a_state_on_rough_ground_or_the_goal_is_rebuilt_by_its_repr():
    for state in (MazeState(TEXT).at(1, 4), MazeState(TEXT).goal_state):
        assert eval(repr(state)) == pickle.loads(pickle.dumps(state)) == state != MazeState(TEXT)
    assert MazeState(TEXT.replace("5", "6")).at(1, 4) != MazeState(TEXT).at(1, 4)


def test_the_picture_of_the_largest_maze_is_no_larger_than_a_screen():
    picture = Image.open(io.BytesIO(MazeState(size=100, seed=0)._repr_png_()))
    assert 1000 < picture.width == picture.height < 1300
