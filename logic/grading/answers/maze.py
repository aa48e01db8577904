"""Reading a way through a maze: directions, cells, steps, or a grid with the way marked."""

import re
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from enum import Enum
from typing import Any, NamedTuple

import numpy as np

from ...games.maze.state import MazeState
from ...util.arguments import is_whole
from ...util.arrays import Cell, hashable
from ...util.directions import STEPS
from .directions import directions_in
from .lines import SplitLine, choose_lines, split_lines
from .maze_grids import Grid, given_grid, marked_cells, printed_grids, way_through
from .parsed import Convention, Gap, ParsedAnswer, one_of_several
from .parser import Parser

MAX_MARKS = 3  # kinds of symbol in a grid, beside walls and plain floor
BARE_CELL = re.compile(r"^(\d+)(?:, ?| )(\d+)$")  # from `print(row, col)`
DIRECTIONS = {step: direction for direction, step in STEPS.items()}

Way = list[tuple[int, Any]]  # for each part, the index of its item; and a direction, cell or item


class ItemParts(NamedTuple):
    """The directions or cells of one item."""

    item: int
    parts: list[Any]


class MazeParser(Parser[MazeState]):
    def parse(self, items: Sequence[Any], is_text: bool) -> ParsedAnswer[str]:
        return self._parse(items, is_text, lambda way: way)

    def parse_grid(self, rows: Sequence[Any]) -> ParsedAnswer[str] | None:
        grid = given_grid(rows, self.start)
        return self._parse_grids(rows, False, [(0, grid)]) if grid else None

    def is_way(self, value: Any) -> bool:
        if isinstance(value, str):
            return len(_parts(value)) > 1 or "\n" in value
        value = value.tolist() if isinstance(value, np.ndarray) else value
        return isinstance(value, list | tuple | deque) and not _one_part(value)

    def conventions(self, answer: ParsedAnswer[str]) -> Iterator[Convention]:
        def as_x_and_y(way: Way) -> Way:
            return [(index, part[::-1] if _is_cell(part) else part) for index, part in way]

        yield Convention(
            self._parse(answer.items, answer.is_text, lambda way: way[::-1]),
            "This way is right from its end to its beginning: reverse it",
        )
        yield Convention(
            self._parse(answer.items, answer.is_text, as_x_and_y),
            "This way is right if a cell is (x, y), but a cell is (row, column): swap each pair",
        )

    def example(self) -> str:
        start = self.start
        path = [start.place, *(start.apply(move).place for move in start.legal_moves()[:1])]
        return f"Return or print one list of cells that begins like {path}, or one of directions"

    def looks_like_a_move(self, item: Any) -> bool:
        return False  # those that do have been read

    def _parse(
        self, items: Sequence[Any], is_text: bool, change: Callable[[Way], Way]
    ) -> ParsedAnswer[str]:
        if is_text:
            return self._parse_text(items, change)
        if marked := self.parse_grid(items):
            return marked
        rows = [ItemParts(index, _parts(item) or [item]) for index, item in enumerate(items)]
        return self._walk_each(items, False, [change(way) for way in self._ways(rows)])

    def _parse_text(self, texts: Sequence[str], change: Callable[[Way], Way]) -> ParsedAnswer[str]:
        spelt = texts
        if self.start.board.shape[1] > 2 and sum(map(bool, map(BARE_CELL.match, texts))) > 2:
            spelt = [BARE_CELL.sub(r"(\1, \2)", text) for text in texts]
        grids = printed_grids(spelt, self.start)
        drawn = {first + row for first, grid in grids for row in range(len(grid))}
        lines = split_lines(["" if index in drawn else text for index, text in enumerate(spelt)])
        parts = [_parts_of_line(line) for line in lines]
        chosen = choose_lines(lines, list(map(len, parts)))
        if not chosen.taken:
            return self._parse_grids(texts, True, grids)
        rows = []
        for index in chosen.taken:
            runs = re.findall(r"\b[UDLR]{2,}\b", texts[index])  # as in "DDRR DRDR"
            are_ways = len(runs) > 1 and len("".join(runs)) == len(parts[index])
            rows += [
                ItemParts(index, way)
                for way in (map(directions_in, runs) if are_ways else [parts[index]])
            ]
        ways = self._ways(rows)
        answer = self._walk_each(texts, True, [change(way) for way in ways])
        first = chosen.taken[0]
        if len(chosen.taken) > 1 or not lines[first].names_a_path:
            answer.doubt_a_gap()
        is_one_path = len(chosen.taken) == 1 and len(lines[first].cells) > 2
        if (chosen.is_guess and not is_one_path) or sum(map(len, ways)) == 1:
            answer.doubt_if_wrong(answer.indices[-1] if answer.fault else first)
        if not is_one_path:
            answer.doubt_skipped(chosen.skipped)
        return answer

    def _parse_grids(
        self, items: Sequence[Any], is_text: bool, grids: list[tuple[int, Grid]]
    ) -> ParsedAnswer[str]:
        """Each grid follows the index of its first row."""
        ways: list[Way] = []
        unclear = ParsedAnswer[str](self.start, items, is_text)
        for first, grid in grids:
            marked = marked_cells(grid, self.start, is_printed=is_text)
            found = [way for cells in marked if (way := way_through(cells, self.start))]
            if len(found) == 1 and len(marked) <= MAX_MARKS:
                ways.append([(first + cell[0], cell) for cell in found[0]])
            elif marked:
                unclear.doubt = f"{unclear.quote(first)} begins a grid whose marks are not one way"
            elif not is_text:
                unclear.doubt = f"{unclear.quote(first)} begins a grid with no way marked in it"
        if not ways:
            return unclear
        answer = self._walk_each(items, is_text, ways)
        answer.read_as = f"The way was read from the marks in a grid. {answer.read_as}".strip()
        row, end = ways[0][-1]
        if not answer.fault and _step(end, self.start.goal) in DIRECTIONS:
            answer.doubt_if_wrong(row, "ends the way beside the goal; mark the goal too")
        return answer

    def _ways(self, rows: list[ItemParts]) -> list[Way]:
        """Several ways are not one long way."""
        ways: list[Way] = []
        before, place = ItemParts(-1, []), self.start.place
        for row in rows:
            first = row.parts[0]
            if _is_cell(first):
                is_whole_way = max(len(row.parts), len(before.parts)) > 2 and first != place
                begins = is_whole_way or (first == self.start.place and place == self.start.goal)
            else:
                after_a_heading = row.item > before.item + 1 and place == self.start.goal
                begins = after_a_heading or max(len(row.parts), len(before.parts)) > 1
            if begins or not ways:
                ways.append([])
                place = self.start.place
            for part in row.parts:
                ways[-1].append((row.item, part))
                if isinstance(part, str) and part in STEPS:
                    place = place[0] + STEPS[part][0], place[1] + STEPS[part][1]
                elif _is_cell(part):
                    place = part
            before = row
        return ways

    def _walk_each(self, items: Sequence[Any], is_text: bool, ways: list[Way]) -> ParsedAnswer[str]:
        ways = ways or [[]]
        answers = [self._walk(ParsedAnswer(self.start, items, is_text), way) for way in ways]
        return one_of_several(answers, ways[1][0][0]) if len(ways) > 1 else answers[0]

    def _walk(self, answer: ParsedAnswer[str], way: Way) -> ParsedAnswer[str]:
        cells = [part for _, part in way if _is_cell(part)]
        answer.is_path = bool(cells) and len(cells) == len(way)
        # No two steps are cells side by side, so only a single pair could be either.
        are_steps = answer.is_path and set(cells) <= DIRECTIONS.keys()
        if are_steps and (cells[1:] or _step(self.start.place, cells[0]) not in DIRECTIONS):
            way = [(index, DIRECTIONS[step]) for index, step in way]
            answer.read_as = "Each pair was read as a step: so many rows down, and columns right."
            answer.is_path = False
        return answer.play(way, self._moves_of)

    def _moves_of(self, part: Any, state: MazeState) -> list[str]:
        if not _is_cell(part):
            return self.read_item(part, state)
        if part == state.place:  # a path may name the cell where it stands, as it does the start
            return []
        if (step := _step(state.place, part)) not in DIRECTIONS:
            raise Gap(f"{part} is not next to {state.place}; a cell is (row, column)")
        return [DIRECTIONS[step]]


def _parts(item: Any) -> list[Any]:
    """The directions or the cells in an item that was returned."""
    if isinstance(item, str):
        return [item] if item in STEPS else _parts_of_line(split_lines([item])[0])
    if part := _one_part(item):
        return [part]
    if not isinstance(item, list | tuple | deque | np.ndarray) or not np.iterable(item):
        return []
    parts = [_one_part(inner) for inner in item]
    return parts if all(parts) else []


def _one_part(item: Any) -> str | Cell | None:
    """A direction, a cell, or of a cell with its action, the direction if that is one."""
    if isinstance(item, str | Enum):
        found = directions_in(item)
        return found[0] if len(found) == 1 else None
    pair = hashable(tuple(item) if isinstance(item, tuple) else item)
    if _is_cell(pair):
        return int(pair[0]), int(pair[1])
    if isinstance(pair, tuple) and len(pair) == 2 and sum(map(_is_cell, pair)) == 1:
        cell, action = pair if _is_cell(pair[0]) else pair[::-1]
        return _one_part(action) or _one_part(cell)
    return None


def _parts_of_line(line: SplitLine) -> list[Any]:
    """A cell among other words, as in "Goal: (2, 3)", is no move."""
    is_way = len(line.cells) > 2 or not line.words or (len(line.cells) == 2 and line.label)
    return [*line.directions] or [*line.cells] * bool(is_way)


def _step(cell: Cell, other: Cell) -> Cell:
    return other[0] - cell[0], other[1] - cell[1]


def _is_cell(value: object) -> bool:
    return isinstance(value, tuple) and len(value) == 2 and all(map(is_whole, value))
