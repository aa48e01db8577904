import io
import pickle
import re

import networkx as nx
import numpy as np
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


PLAIN = "S.#.\n#...\n..#G"
BITS = [[int(cell == "#") for cell in line] for line in PLAIN.split()]
ENDS = {"start": (0, 0), "goal": (2, 3)}


def separated(rows, separator):
    return "\n".join(separator.join(map(str, row)) for row in rows)


@pytest.mark.parametrize(
    "source",
    [
        *(separated(PLAIN.split(), gap) for gap in (" ", "   ", ",", ", ", ";", "\t")),
        *(separated(PLAIN.replace(".", " ").split("\n"), gap) for gap in " ,\t"),
        *(PLAIN.replace("#", wall).replace("G", goal) for wall, goal in ("XG", "█G", "#E", "*$")),
        *(f"{size}\n{PLAIN}" for size in ("3 4", "4,3")),
        ",,,,\n" + "".join(',"' + '","'.join(line) + '",\n' for line in PLAIN.split()),
        [list(line) for line in PLAIN.split()],
        np.array([list(line) for line in PLAIN.split()]),
        repr(PLAIN.split()),
        "S,.,#,.\n  \n#,.,.,.\n\n.,.,#,G",
    ],
)
def test_separators_and_other_characters_give_the_same_maze(source):
    assert MazeState(source).text == PLAIN


@pytest.mark.parametrize("grid", [np.array(BITS), 1 - np.array(BITS), 255 * np.array(BITS)])
@pytest.mark.parametrize(
    "form",
    [
        *(np.array, np.ndarray.tolist, list, str, repr),
        lambda grid: grid > 0,
        lambda grid: str(grid / 1),
        lambda grid: f"maze = {grid.tolist()}",
        lambda grid: separated(grid / 1, ","),
        lambda grid: "3 4\n" + separated(grid, " "),
        lambda grid: separated(grid.clip(0, 1), ""),
    ],
)
def test_of_two_values_the_starts_is_floor(grid, form):
    assert MazeState(form(grid), **ENDS).text == PLAIN


def test_a_size_as_wide_as_the_maze_is_no_row():
    assert MazeState("2 3\nS.#\n..G").text == "S.#\n..G"


def test_a_third_value_that_stands_alone_is_the_goal():
    assert MazeState([[1, 0], [1, 1], [0, 9]], start=[0, 0]).text == "S#\n..\n#G"


def test_start_and_goal_replace_those_that_are_marked():
    assert MazeState(PLAIN, start=(2, 0), goal=(0, 3)).text == "..#G\n#...\nS.#."


def test_a_mazes_board_is_read_back():
    maze = MazeState(seed=3)
    for state in (maze, maze.goal_state, MazeState("SG")):
        for board in (state.board, state.board.tolist(), separated(state.board, " ")):
            assert MazeState(board) == eval(repr(MazeState(board))) == state


def test_a_moving_ai_map_and_a_drawing():
    text = "type octile\nheight 3\nwidth 4\nmap\n.G@.\nTS..\n..W.\n"
    assert MazeState(text, **ENDS).text == PLAIN
    drawn = MazeState("+--+--+\n|S |  |\n+  +  +\n|    E|\n+--+--+")
    assert drawn.text == "#######\n#S.#..#\n#..#..#\n#....G#\n#######"


def test_without_rough_ground_a_seed_gives_the_same_walls():
    rough, smooth = MazeState(seed=5), MazeState(seed=5, rough=False)
    assert smooth.text == re.sub(r"\d", ".", rough.text) != rough.text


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
        ({"text": "\nS#\n.xG"}, "line 3 of the maze has 'x'"),
        ({"text": "S.x\n.yG"}, "line 1 of the maze has 'x'"),
        ({"text": "S01\n10G"}, "'0', which could be wall or floor"),
        ({"text": [[0, 1], [0, 0]]}, r"no start.*Maze\(maze, start=\(0, 0\), goal=\(1, 1\)\)"),
        ({"text": "#.###\n#...#\n###.#"}, r"start=\(0, 1\), goal=\(2, 3\)"),
        ({"text": [[0, 1], [0, 0]], "start": (0, 0)}, "no goal"),
        ({"text": [[0, 1], [0, 0]], "start": (0, 0), "goal": (0, 1)}, "goal .* is a wall"),
        ({"text": "#.\n.G", "start": (0, 0)}, "start .* is a wall"),
        ({"text": [[0, 1], [0]], "start": (0, 0), "goal": (1, 0)}, "line 2 .* 1 of the 2 cells"),
        ({"text": [[0, 1, 5], [0, 1, 0]], "start": (0, 0), "goal": (1, 2)}, "could be wall"),
        ({"text": "SG", "start": (-1, 0)}, r"from \(0, 0\) to \(0, 1\)"),
        ({"text": "SG", "goal": 1}, "goal must be"),
        ({"text": "S  . #\n. G"}, "floor or only gaps"),
        ({"text": "9 9\n#####\n#S.G#\n#####"}, "line 1 of the maze has 3 of the 5 cells"),
        ({"text": "type octile\nheight 2\nwidth 2\nmap\n.."}, "2 rows of 2 cells"),
        ({"text": [0, 1]}, "a list of rows"),
        ({"text": "Level one,\nS,G"}, "line 1 of the maze has 'Level one'"),
        ({"text": "SG", "rough": False}, "leave rough= out"),
        ({"text": "S0G"}, "line 1 of the maze has '0'"),
        ({"text": "S.\n.G\nA."}, "line 3 of the maze has a second start; the first is in line 1"),
        ({"text": "SG\nB"}, "line 2 of the maze has a second goal"),
        ({"text": "..\n.G"}, "no start"),
        ({"text": "S."}, "no goal"),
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
