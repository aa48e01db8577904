"""Build your own game."""

from collections.abc import Iterator
from itertools import combinations, product
from typing import Any

import numpy as np

from ...core.state import State
from ...util.arguments import is_whole
from ...util.wording import counted
from ..advice import advising
from ..calling import Function, call, require_result, run, running
from ..cases import building_on, difference
from ..style import unaided
from ..values import expect_value, same, shown
from ..verdict import Wrong

FROG, TOAD = 1, 2
POND = [1, 1, 1, 0, 2, 2, 2]
MEANINGS = {0: "the gap", FROG: "the frogs", TOAD: "the toads"}
# Boards of Lights Out, by their shape and the presses that light them. All need the top row.
LIT = [((3, 3), [(0, 0)]), ((3, 4), [(0, 3), (2, 1)]), ((5, 5), [(0, 1), (1, 3), (3, 0), (4, 4)])]
APPLY_ADVICE = {
    "FrozenInstanceError": "Call the copy `board`, with no `self.`.",
    "axis 0 with size 1": "The board has one row. Give the row too, as in `board[0, col]`.",
}


def check_choices(answer: Any) -> None:
    mistakes = {
        9: "That counts the choices of just one light. You may press several.",
        11: "If you typed `2 ^ 9`: in Python a power is written `**`.",
        18: "Each light doubles the choices for the others, so multiply the twos.",
        81: "That is 9². Each of the nine lights doubles the number of choices.",
        511: "Pressing none counts too.",
        362_880: "That counts orders, and the order does not matter.",
    }
    expect_value(answer, 512, mistakes, "Each of the nine lights is pressed once, or not at all.")


def check_lights_in_dark(answer: Any) -> None:
    mistakes = {3: "Three are on in `pressed`. Did `apply` change the board of `dark`, or a copy?"}
    expect_value(answer, 0, mistakes, "Read the first line of `apply`: which board is changed?")


def check_movers(function: Function) -> None:
    for cells in _ponds():
        outcome, right = call(function, cells), _movers(cells)
        given = outcome.result
        if not isinstance(given, list | tuple | np.ndarray) or not all(map(is_whole, given)):
            raise Wrong(difference(outcome, right), "Return a list of columns, each one number.")
        if sorted(given) != right:
            raise Wrong(difference(outcome, right), _about_movers(cells, list(given), right))


def _ponds() -> Iterator[list[int]]:
    """The start, and then every other row of three frogs, three toads and a gap."""
    yield POND
    yield from (list(row) for row in product(range(3), repeat=7) if sorted(row) == sorted(POND))


def _movers(cells: list[int]) -> list[int]:
    gap, reach = cells.index(0), {0: (), FROG: (1, 2), TOAD: (-1, -2)}
    return [col for col, animal in enumerate(cells) if gap - col in reach[animal]]


def _about_movers(cells: list[int], given: list[int], right: list[int]) -> str:
    """The rule that one wrong or missing column breaks."""
    gap = cells.index(0)
    if given and given == [cells[col] for col in right]:
        return "Those are the animals. A move is an animal's column."
    if set(given) == set(range(len(cells))):
        return "That is every column. Beware: `x == 1 or 2` is always true, unlike `x in (1, 2)`."
    if given == [animal for animal in cells if animal]:
        return "`for col in cells` goes through the animals. The columns are `range(len(cells))`."
    for col in given:
        if not 0 <= col < len(cells):
            return (
                f"There is no column {col}." + (col < 0) * " A negative index counts from the end."
            )
        if col == gap:
            return f"Column {col} is the gap, which is no animal."
        if abs(col - gap) > 2:
            return f"The {_animal(cells, col)} is too far from the gap."
        if col not in right:
            return f"The {_animal(cells, col)} would have to go backwards."
    for col in right:
        if col not in given:
            how = "step" if abs(col - gap) == 1 else "hop over one animal of either kind"
            return f"The {_animal(cells, col)} can {how} into the gap."
    return "List each column once."


def _animal(cells: list[int], col: int) -> str:
    return f"{'frog' if cells[col] == FROG else 'toad'} in column {col}"


def check_apply(frogs: Any) -> None:
    for cells in (POND, [1, 2, 1, 2, 0, 1, 2], [0, 2, 2, 1, 1, 2, 1], [2, 2, 1, 2, 1, 1, 0]):
        for col in _movers(cells):
            _try_move(frogs, cells, col)


def _try_move(frogs: Any, cells: list[int], col: int) -> None:
    with running(frogs.__init__, f"Frogs({[cells]})"):
        state = frogs([cells])
    with advising(APPLY_ADVICE):
        outcome = run(frogs.apply, state, col)
    if outcome.changed_arguments:
        raise Wrong(f"{outcome.call} changed the old state.", "Change `self.board.copy()` instead.")
    require_result(outcome)
    if not isinstance(outcome.result, frogs):
        raise Wrong(
            f"{outcome.call} gave {shown(outcome.result)}, which is not a Frogs.",
            "Make a state of the board: `return Frogs(board)`.",
        )
    right, gap = list(cells), cells.index(0)
    right[gap], right[col] = cells[col], 0
    if not same(board := outcome.result.board, [right]):
        raise Wrong(difference(outcome, frogs([right])), _about_board(board, cells, col))


def _about_board(board: Any, cells: list[int], col: int) -> str:
    if np.shape(board) != (1, len(cells)):
        return "A board is a list of rows, even with one row: [[...]]."
    if same(board, [cells]):
        return "Nothing has moved. Does the new state get the board that you changed?"
    if same(board, [[*cells[:col], 0, *cells[col + 1 :]]]):
        return "The animal has vanished. Put it in the gap before you clear its cell."
    if 0 not in board:
        return "The animal's old cell must become the gap, 0."
    return "The animal that was in that column must end up in the gap."


def check_symbols(answer: Any) -> None:
    if not isinstance(answer, dict):
        raise Wrong(f"{shown(answer)} is not a dict.", 'Write it as {0: "", 1: "F", ...}.')
    for value, meaning in MEANINGS.items():
        if str(value) in answer:
            raise Wrong(f"The board holds numbers, so write the key {value} without quotes.")
        if value not in answer:
            raise Wrong(
                f"There is no key {value}, for {meaning}. The number goes before the colon."
            )
        if not isinstance(answer[value], str):
            raise Wrong(f"The symbol for {meaning} must be text, in quotes.")
    if len({answer[value].strip() for value in MEANINGS}) < len(MEANINGS):
        raise Wrong("Give each a different symbol, or a player could not tell them apart.")


def _lit(lights_out: Any) -> Iterator[State[Any]]:
    for shape, presses in LIT:
        state = lights_out(np.zeros(shape, int))
        for press in presses:
            state = state.apply(press)
        yield state


def check_chase(function: Function, lights_out: Any) -> None:
    for start in (lights_out([[0, 0, 1], [0, 0, 0]]), *_lit(lights_out)):
        outcome, right = unaided(function, start), _chased(start)
        require_result(outcome)
        given = outcome.result
        if not isinstance(given, list | tuple) or not all(map(_is_cell, given)):
            raise Wrong(difference(outcome, right), "Return a list of pairs (row, col).")
        if (presses := sorted(map(tuple, given))) == right:
            continue
        lit = [(row, col) for row, col in np.argwhere(start.board[:-1]).tolist()]
        advice = ""
        if presses == lit:
            advice = "Press the cell below the light, not the light itself."
        elif presses == [(row + 1, col) for row, col in lit]:
            advice = "A press changes the rows below. Keep it: `state = state.apply(...)`."
        elif any(row >= len(start.board) for row, _ in presses):
            advice = "There is no cell below the last row, so stop before it."
        elif presses == right[: len(presses)]:
            advice = "It stops too soon. Is `return` inside a loop, or does a loop end early?"
        raise Wrong(difference(outcome, right), advice)


def _is_cell(value: Any) -> bool:
    return isinstance(value, tuple | list) and len(value) == 2 and all(map(is_whole, value))


def _chased(state: State[Any]) -> list[tuple[int, int]]:
    presses = []
    for row, col in np.ndindex(state.board[:-1].shape):
        if state.board[row, col]:
            presses.append((row + 1, col))
            state = state.apply(presses[-1])
    return presses


def check_put_out(function: Function, lights_out: Any) -> None:
    with building_on(function, "chase", lambda chase: check_chase(chase, lights_out)):
        _expect_dark(function, lights_out)


def _expect_dark(function: Function, lights_out: Any) -> None:
    for start in _lit(lights_out):
        outcome = unaided(function, start)
        if outcome.result is None and not outcome.printed:
            raise Wrong(
                f"{outcome.call} gave None.",
                "Chase from the state after `top`, and return the presses once they solve it. "
                "Do not give up before the last choice.",
            )
        require_result(outcome)
        presses, state = outcome.result, start
        if isinstance(presses, State):
            raise Wrong(f"{outcome.call} gave a state. Return the list of presses.")
        gave = f"{outcome.call} gave {shown(presses)}"
        if not isinstance(presses, list | tuple) or not all(map(_is_cell, presses)):
            raise Wrong(gave, "Return one list of pairs (row, col). `+` joins two lists.")
        for press in map(tuple, presses):
            if press not in state.legal_moves():
                raise Wrong(f"{gave}, but the board has no cell {shown(press)}.")
            state = state.apply(press)
        if not state.solved:
            raise Wrong(
                f"{gave}, which leaves {counted(int(state.board.sum()), 'light')} on.",
                "Return `top` and the chase together, and only if they solve the board.",
                board=state,
            )


def check_position_key(mouse: Any) -> None:
    cells = [(row, col) for row, col in np.argwhere(mouse.board != 1).tolist()]
    keys = {}
    for position in [(*cell, has_cheese) for cell in cells for has_cheese in (False, True)]:
        # Not `run`, which would compare states, and so call this very method.
        text = f"Mouse{position}.position_key()"
        with running(mouse.position_key, text):
            key, again = mouse(*position).position_key(), mouse(*position).position_key()
        if key is None:
            raise Wrong(f"{text} gave None. Does it reach a `return` of the key?")
        if isinstance(key, State):
            raise Wrong(f"{text} gave a state. Return a tuple of its attributes.")
        try:
            hash(key)
        except TypeError:
            raise Wrong(
                f"{text} gave {shown(key)}",
                "A set cannot hold a list or an array, so use a tuple of plain values.",
            ) from None
        if key != again:
            raise Wrong(f"{text} gave two different keys for one position.")
        keys[position] = key
    for one, other in combinations(keys, 2):
        if keys[one] == keys[other]:
            raise Wrong(
                f"Mouse{one} and Mouse{other} both have the key {shown(keys[one])}.",
                "A search would take them for the same position, and skip one.",
            )
