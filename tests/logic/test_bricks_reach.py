"""Placements come from bit masks. Here they meet a plain search over the keys."""

from collections import deque

import numpy as np
import pytest

from ipypuzzles import BricksState, clear_rows, features
from ipypuzzles.logic.games.bricks.pieces import KINDS, shape
from ipypuzzles.logic.games.bricks.placements import FEATURES
from ipypuzzles.logic.games.bricks.state import position_of


def plain_search(position):
    """Each resting place with its fewest keys, by turns, then column, then row."""
    rules, well, piece = position.rules, position.well, position.piece
    keys = [key for key in ("cw", "ccw", "left", "right", "down") if key in rules.moves]
    frontier, seen, found = deque([(piece, [])]), {piece}, {}
    while frontier:
        here, pressed = frontier.popleft()
        rest = well.dropped(here)
        found.setdefault(rest.bricks(), (rest, [*pressed, "drop"]))
        for key in keys:
            if (shifted := rules.shifted(well, here, key)) and shifted[0] not in seen:
                seen.add(shifted[0])
                frontier.append((shifted[0], [*pressed, key]))
    shapes = [shape(piece.kind, turns) for turns in range(4)]
    ways = [
        way
        for way in found.values()
        if not (rules.refuses_overflow and well.overflows_with(way[0]))
    ]
    return sorted(
        ways, key=lambda way: (shapes.index(shapes[way[0].turns]), way[0].col, way[0].row)
    )


def rough_states(rules, count):
    """Caves, full rows and stacks up to the brim, with the piece already moved in some."""
    chance = np.random.default_rng(0)
    for _ in range(count):
        rows, cols = chance.integers(4, 14, 2).tolist()
        filled = chance.choice([0.1, 0.2, 0.3, 0.8, 1], (chance.integers(1, rows + 1), 1))
        board = chance.random((len(filled), cols)) < filled
        kind = chance.choice(list(KINDS)).item()
        state = BricksState(rules, size=(rows, cols), board=board, pieces=kind)
        for _ in range(chance.integers(8)):
            if not state.over:
                state = state.apply(chance.choice(state.legal_moves()).item())
        if not state.over:
            yield state


@pytest.mark.parametrize("rules", ["research", "classic", "modern"])
def test_placements_are_those_of_the_plain_search_in_its_order_and_by_its_keys(rules):
    compared = 0
    for state in rough_states(rules, 200):
        position = position_of(state)
        well, ways, placements = position.well, plain_search(position), state.placements()
        assert [(p.cells.tolist(), p.moves) for p in placements] == [
            (piece.cells.tolist(), keys) for piece, keys in ways
        ]
        boards = np.array([clear_rows(well.array(piece))[well.hidden :] for piece, _ in ways])
        assert np.array_equal([p.board for p in placements], boards)
        assert [p.lines for p in placements] == [well.array(p).all(axis=1).sum() for p, _ in ways]
        cells = np.array([piece.cells for piece, _ in ways]) + np.array([well.hidden, 0])
        for name in FEATURES:
            given = (well.array(), cells) if name in FEATURES[:2] else (boards,)
            plain = getattr(features, name)(*given).tolist()
            assert repr([p.features[name] for p in placements]) == repr(plain), name
        compared += len(placements)
    assert compared > 1500


def test_what_a_bot_does_to_its_answers_changes_no_later_one():
    placement = BricksState(seed=0).placements()[0]
    assert (type(placement.features), tuple(placement.features)) == (dict, FEATURES)
    placement.features.clear()
    placement.moves.clear()
    assert (len(placement.features), placement.moves[-1]) == (len(FEATURES), "drop")
