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
GYMNASIUM = Peer("tetris-gymnasium", "peers tetris_gymnasium")
GENERATOR = Peer("the generator", "measure hanoi_generator numpy")
ANYWIDGET = Peer("`import anywidget`", "measure first_game anywidget numpy", is_floor=True)

# Each at its usual size, and with ten times the discs, cells or pieces.
KEYED = {
    "hanoi": "Hanoi(5)",
    "hanoi_large": "Hanoi(50)",
    "sliding": "Sliding(3)",
    "sliding_large": "Sliding(10)",
    "bricks": "Bricks()",
    "bricks_large": "Bricks(size=(50, 32))",
    "jigsaw": "Jigsaw(pieces=24)",
    "jigsaw_large": "Jigsaw(pieces=240)",
}

ROWS = [
    Row("Korf's 12, 42, 55 and 79, optimal", "measure korf_four numpy", "s", SLIDINGPUZZLE, 1000),
    Row("… with `fast`", "measure korf_four", "s", SLIDINGPUZZLE, 1000),
    Row("Korf's 100", "measure korf_hundred numpy", "s", None, 8, 300),
    Row("… with `fast`", "measure korf_hundred", "s"),
    Row("Building the 4×4 tables, once", "measure tables numpy", "s"),
    Row("Auditing Manhattan on 3×3", "measure audit numpy", "s"),
    Row("`watch`, 200,000 steps of an A*", "measure watching numpy", "s", None, 4, 200),
    Row("… a seek among them, slowest of 200", "measure watch_seek numpy", "s", None, 0.05),
    Row("20×20 row by row, slowest of 5", "measure by_rows numpy", "s"),
    Row("Bricks placements, 100 games", "measure placements 100 numpy", "/s", TETRIS, 10),
    Row("… beside the other peer", "measure placements 100 numpy", "/s", GYMNASIUM, 10),
    Row("… 1,000 games", "measure placements 1000 numpy", "/s", TETRIS, 10),
    Row("… 100 games with `fast`", "measure placements 100", "/s", TETRIS, 100),
    Row("… 1,000 games with `fast`", "measure placements 1000", "/s", TETRIS, 100),
    Row(
        "Hanoi, a million moves as an array",
        "measure hanoi_array 1000000 numpy",
        "/s",
        GENERATOR,
        40,
    ),
    Row("… ten million", "measure hanoi_array 10000000 numpy", "/s", GENERATOR, 40),
    Row("A seek among 6 discs, slowest of 200", "measure hanoi_seek 6 numpy", "s"),
    Row("… 64 discs", "measure hanoi_seek 64 numpy", "s", None, 0.01),
    Row(
        "Cutting 100 jigsaw pieces",
        "measure cutting 10 10 numpy",
        "s",
        Peer("pyjigsaw", "peers pyjigsaw 10 10"),
        50,
    ),
    Row(
        "… 1,000", "measure cutting 25 40 numpy", "s", Peer("pyjigsaw", "peers pyjigsaw 25 40"), 50
    ),
    Row("Jigsaw of 2,000, slowest `back()`", "measure jigsaw_slowest back numpy", "s", None, 0.02),
    Row("… slowest `hint()`", "measure jigsaw_slowest hint numpy", "s", None, 0.1),
    Row("`reassemble`, 529 tiles", "measure reassembly 61 numpy", "s"),
    Row("… 3,136", "measure reassembly 25 numpy", "s", None, 10, 1000),
    Row("… 5,476", "measure reassembly 19 numpy", "s"),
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
    Row("Jigsaw, first paint of 1,000 pieces", "browser paint_1000", "s"),
    Row("… 2,000", "browser paint_2000", "s"),
    Row("Jigsaw, a drag among 1,000 pieces", "browser drag_1000", "frames/s"),
    Row("… 2,000", "browser drag_2000", "frames/s"),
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
