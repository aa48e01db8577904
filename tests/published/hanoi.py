# By pegs, the fewest moves for 1 to 30 discs: OEIS A007664 and A007665.
FEWEST_MOVES = {
    4: [
        1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81, 97, 113, 129, 161, 193, 225, 257, 289, 321,
        385, 449, 513, 577, 641, 705, 769, 897, 1025,
    ],
    5: [
        1, 3, 5, 7, 11, 15, 19, 23, 27, 31, 39, 47, 55, 63, 71, 79, 87, 95, 103, 111, 127, 143,
        159, 175, 191, 207, 223, 239, 255, 271,
    ],
}  # fmt: skip

# Start, goal and fewest moves, found by breadth-first search. A position is each disc's peg.
LARGEST_DISC_MOVES_TWICE = [
    ([1, 1, 0], [0, 0, 1], 5),
    ([1, 1, 1, 0], [0, 0, 0, 1], 9),
    ([1, 1, 1, 1, 0], [0, 0, 0, 0, 1], 17),
]
