"""What the benchmark measures, what it sets beside each figure, and the targets."""

from typing import NamedTuple


class Peer(NamedTuple):
    name: str
    command: str
    is_floor: bool = False  # we are built on it, so can only come close


class Row(NamedTuple):
    work: str
    command: str
    unit: str
    peer: Peer | None = None
    target: float | None = None  # for the ratio if there is a peer, and else for the result
    megabytes: int | None = None


SLIDINGPUZZLE = Peer("slidingpuzzle", "peers slidingpuzzle")
TETRIS = Peer("tetris", "peers tetris")
PYJIGSAW = Peer("pyjigsaw", "peers pyjigsaw 25 40")
ANYWIDGET = Peer("`import anywidget`", "measure first_game anywidget numpy", is_floor=True)

# Each at its usual size, and some with ten times the cells or pieces.
KEYED = {
    "hanoi": "Hanoi(5)",
    "sliding": "Sliding(3)",
    "sliding_large": "Sliding(10)",
    "bricks": "Bricks()",
    "bricks_large": "Bricks(size=(50, 32))",
    "jigsaw": "Jigsaw(pieces=24)",
    "jigsaw_large": "Jigsaw(pieces=240)",
}

ROWS = [
    Row("Korf's 12, 42, 55 and 79, optimal", "measure korf_four numpy", "s", SLIDINGPUZZLE, 1000),
    Row("Korf's 100", "measure korf_hundred numpy", "s", None, 8, 300),
    Row("… with `fast`", "measure korf_hundred", "s"),
    Row("Building the 4×4 tables, once", "measure tables numpy", "s"),
    Row("`search`, with moves that all cost 1", "measure searching numpy", "s"),
    Row("A student's BFS in `check`, against itself alone", "checking", "× as long"),
    Row("`watch`, 200,000 steps of an A*", "measure watching numpy", "s", None, 4, 200),
    Row("… a newspaper Sudoku, to its end", "watching sudoku_to_its_end", "s", None, 8, 200),
    Row("… the slowest seek in either", "watching slowest_seek", "s", None, 0.05),
    Row("A move of Bricks with an Inspector open", "inspecting moving", "s"),
    Row("Pointing in an Inspector", "inspecting pointing", "s", None, 0.05),
    Row(
        "Bricks placements: dt10, research rules", "measure placements 100 numpy", "/s", TETRIS, 10
    ),
    Row("… with `fast`", "measure placements 100", "/s", TETRIS, 100),
    Row("… classic rules", "measure bot_speed dt10 classic numpy", "/s"),
    Row("… modern rules", "measure bot_speed dt10 modern numpy", "/s"),
    *(
        Row(
            f"A bot that reads `{part}`, {rules}",
            f"measure bot_speed by_{part} {rules} numpy",
            "/s",
        )
        for part in ("features", "board")
        for rules in ("research", "classic", "modern")
    ),
    Row("A contest of 30 files, 20 classic games each", "measure contest 30 20", "s", None, 180),
    Row("Hanoi, a seek among 64 discs' moves", "measure hanoi_seek 64 numpy", "s", None, 0.01),
    Row("Cutting 1,000 jigsaw pieces", "measure cutting 25 40 numpy", "s", PYJIGSAW, 50),
    Row("`reassemble`, 3,136 tiles", "measure reassembly 25 numpy", "s", None, 10, 1000),
    Row("Neighbours right, tiles of 28 pixels", "measure accuracy small numpy", "%", None, 99),
    Row("… about 500 tiles", "measure accuracy small 500 numpy", "%", None, 99),
    Row(
        "… about 3,000 tiles, large photographs", "measure accuracy large 3000 numpy", "%", None, 99
    ),
    *(
        Row(
            f"Key to paint, `{code}`",
            f"browser key_{name}",
            "s",
            Peer("an echo widget", f"browser echo_{name}", is_floor=True),
            1.2,
        )
        for name, code in KEYED.items()
    ),
    Row("Jigsaw of 2,000 pieces, first paint", "browser paint", "s"),
    Row("… a drag", "browser drag", "frames/s"),
    Row("Life on 50×50, with its clock at 20", "life", "ticks/s", None, 20),
    Row("`Gallery`, first page of 500 photos", "browser gallery", "s"),
    *(
        Row(
            f"`import ipypuzzles` and `{game}()`",
            f"measure first_game {game} numpy",
            "s",
            ANYWIDGET,
            1.5,
        )
        for game in ("Hanoi", "Sliding", "Bricks", "Jigsaw")
    ),
]
