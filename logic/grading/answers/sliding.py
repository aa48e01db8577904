"""Reading an answer to the sliding puzzle: tiles, directions and boards, alone or side by side."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from enum import Enum
from itertools import groupby, product
from typing import Any, NamedTuple

import numpy as np

from ...games.sliding.state import SlidingState
from ...games.sliding.tiles import Tiles, beside_blank
from ...util.arguments import is_whole
from ...util.directions import OPPOSITE, STEPS
from ...util.errors import IllegalMove
from ...util.wording import brief, call_text, listed
from .directions import directions_in
from .lines import TILE, SplitLine, choose_lines, cleaned, split_lines
from .parsed import Convention, FalseClaim, ParsedAnswer, one_of_several
from .parser import Parser, gap_before
from .sliding_boards import board_in, boards_and_text

MAX_SHOWN = 200  # moves, in advice
NUMBER_LIST = re.compile(r"([^:]*:)?[ (\[]*\d+(\W+)(\d+\2)*\d+[ )\]]*")


class Slide(NamedTuple):
    """What is said of one move. A direction by itself is the blank's."""

    tile: int | None
    direction: str | None


class Shown(NamedTuple):
    """A board of a path; or with `after_move`, where the move before it must lead."""

    tiles: Tiles
    after_move: bool = False


Entries = list[tuple[int, Any]]  # the index of an item; and a `Slide`, a `Shown` or the item


class SlidingParser(Parser[SlidingState]):
    """With `flip`, a direction by itself is taken as the tile's."""

    def __init__(self, start: SlidingState, flip: bool = False) -> None:
        super().__init__(start)
        self._flip = flip

    def parse(self, items: Sequence[Any], is_text: bool) -> ParsedAnswer[int]:
        if is_text:
            return self._parse_text(items)
        split = [self._action_and_board(item) for item in items]
        boards = [(index, Shown(board)) for index, (_, board) in enumerate(split) if board]
        are_numbered = len(boards) == len(items) and _counts([action for action, _ in split])
        slides = _slides([_text_of(action) for action, _ in split])
        moves: Entries = []
        for index, ((action, board), said) in enumerate(zip(split, slides, strict=True)):
            if is_whole(action) and not said:
                said = [] if board and (are_numbered or not action) else [Slide(int(action), None)]
            moves += [(index, one) for one in said or [items[index]] * (not board)]
        if not any(isinstance(move, Slide) for _, move in moves):
            return self._play(items, False, sorted(boards + moves, key=lambda entry: entry[0]))
        return self._play(items, False, self._paired(moves, boards))

    def is_way(self, value: Any) -> bool:
        if isinstance(value, str):
            return not value or len(directions_in(value)) > 1 or value in tuple("UDLR")
        value = value.tolist() if isinstance(value, np.ndarray) else value
        if not isinstance(value, list | tuple | deque) or board_in(value, self.start.shape):
            return False
        if isinstance(value, tuple) and len(value) == 2:  # a move with its board, or with its tile
            boards = sum(board_in(part, self.start.shape) is not None for part in value)
            return boards != 1 and sum(map(is_whole, value)) != 1
        return True

    def conventions(self, answer: ParsedAnswer[int]) -> Iterator[Convention]:
        """The blank may be first in the goal or last, and a direction may be the tile's."""
        start, tiles = self.start, range(1, len(self.start.tiles))
        goals = [np.reshape(cells, start.shape) for cells in ([0, *tiles], [*tiles, 0])]
        others = [SlidingState(board=start.board, goal=goal) for goal in goals]
        starts = [start, *(other for other in others if other != start)]
        for flip, other in list(product((False, True), starts))[1:]:
            again = SlidingParser(other, flip).parse(answer.items, answer.is_text)
            yield Convention(again, _advice(start, other, flip, again.moves), rereads=flip)

    def example(self) -> str:
        tile = self.start.legal_moves()[0]
        lines = f"'slide tile {tile}' or 'move {_direction_of(self.start, tile)}'"
        return f"Return a list of the tiles to slide, or print one move to a line, as in {lines}"

    def looks_like_a_move(self, item: Any) -> bool:
        return is_whole(item)

    def _action_and_board(self, item: Any) -> tuple[Any, Tiles | None]:
        """An item may have only one of them."""
        shape = self.start.shape
        if type(item) is int or isinstance(item, Enum):
            return item, None
        if isinstance(item, SlidingState) and item.goal_state != self.start.goal_state:
            return item, None  # it belongs to another game
        if board := board_in(item, shape):
            return None, board
        if isinstance(item, tuple | list) and 2 <= len(item) <= 4:
            boards = [board_in(part, shape) for part in item]
            if sum(map(bool, boards)) == 1:
                rest = [part for part, board in zip(item, boards, strict=True) if not board]
                named = [part for part in rest if isinstance(part, str | Enum)]
                return (named or rest)[0], next(filter(None, boards))
        return item, None

    def _parse_text(self, texts: Sequence[str]) -> ParsedAnswer[int]:
        words, boards = [""] * len(texts), []
        for index, part in boards_and_text(list(map(cleaned, texts)), self.start.shape):
            if isinstance(part, str):
                words[index] = part
            else:
                boards.append((index, Shown(part)))
        boards = self._without_heading(boards)
        lines = split_lines(words)
        slides = _without_figures(lines, _slides_of_lines(lines), has_boards=bool(boards))
        chosen = choose_lines(lines, list(map(len, slides)))
        if not chosen.taken:
            answer = self._play(texts, True, boards)
            answer.read_as = "The printed boards were read as a path."
            answer.doubt_a_gap()
            return answer

        whole = [[index] for index in chosen.taken if len(slides[index]) > 1]
        single = [index for index in chosen.taken if len(slides[index]) == 1]
        ways = sorted([*whole, single] if single else whole)
        entries = [[(index, slide) for index in way for slide in slides[index]] for way in ways]
        answers = [self._play(texts, True, self._paired(moves, boards)) for moves in entries]
        answer = one_of_several(answers, ways[1][0]) if len(ways) > 1 else answers[0]
        at = answer.indices[-1] if answer.fault else chosen.taken[-1]
        is_lone = len(entries[0]) == 1 and not TILE.search(texts[at])
        if chosen.is_guess or is_lone or _may_be_figures(answer, lines, ways[0], at):
            answer.doubt_if_wrong(at)
        answer.doubt_skipped(chosen.skipped)
        return answer

    def _without_heading(self, boards: Entries) -> Entries:
        """Many programs show the start, and perhaps the goal, before they show the path."""
        ends = {Shown(self.start.tiles), Shown(self.start.goal_state.tiles)}
        if {board for _, board in boards[:2]} == ends and len(boards) > 2:
            boards = boards[2:]
        elif {board for _, board in boards} <= ends and len(boards) <= 2:
            is_one_move = any(self.start.apply(tile).solved for tile in self.start.legal_moves())
            return boards if is_one_move and len(boards) == 2 else []
        # A board may be printed twice in a row.
        return [next(same) for _, same in groupby(boards, key=lambda entry: entry[1])]

    def _paired(self, moves: Entries, boards: Entries) -> Entries:
        """Each move and then its board. Unless each move has one, the boards are only for show."""
        after = boards[1:] if boards and boards[0][1].tiles == self.start.tiles else boards
        if len(moves) - len(after) not in (0, 1):  # the last board may be left out
            return moves
        shown = [(index, Shown(board.tiles, after_move=True)) for index, board in after]
        pairs = zip(moves, shown, strict=False)
        return [entry for pair in pairs for entry in pair] + moves[len(shown) :]

    def _play(self, items: Sequence[Any], is_text: bool, entries: Entries) -> ParsedAnswer[int]:
        answer = ParsedAnswer[int](self.start, items, is_text)
        answer.is_path = bool(entries) and all(isinstance(said, Shown) for _, said in entries)
        owners: list[str] = []  # whose direction stood beside the first tile

        def moves_of(said: Any, state: SlidingState) -> list[int]:
            if isinstance(said, Shown):
                return _reach(said, state, is_first=state is self.start)
            if not isinstance(said, Slide):
                return self.read_item(said, state)
            if said.tile is None and said.direction:
                return [_towards(state, OPPOSITE[said.direction] if self._flip else said.direction)]
            if said.direction and said.tile in state.legal_moves():
                _check_direction(said, state, owners)
                answer.read_as = f"A direction beside a tile was read as the {owners[0]}'s."
            return self.read_item(said.tile, state)

        return answer.play(entries, moves_of)


def _text_of(action: Any) -> str:
    """An action as a line, such as "up" for `Direction.UP`, and "tile 5 up" for `(5, "up")`."""
    if isinstance(action, Enum):
        return " ".join(directions_in(action))
    if isinstance(action, tuple | list) and len(action) == 2 and sum(map(is_whole, action)) == 1:
        tile, way = action if is_whole(action[0]) else action[::-1]
        return f"tile {tile} {_text_of(way)}" if directions_in(way) else ""
    return action if isinstance(action, str) else ""


def _slides(texts: list[str]) -> list[list[Slide]]:
    return _slides_of_lines(split_lines(texts)) if any(texts) else [[]] * len(texts)


def _slides_of_lines(lines: list[SplitLine]) -> list[list[Slide]]:
    single = [line for line in lines if len(line.directions) == 1 and line.numbers]
    firsts = [line.numbers[0] for line in single]
    # In "1 left", "2 up" the numbers count the moves, unless a few tiles could go in that order.
    counted = _counts(firsts) and (len(firsts) > 3 or not firsts[0] or len(single[0].numbers) > 1)
    found = []
    for line in lines:
        if len(line.directions) == 1:
            tile = next(filter(None, line.numbers[counted:]), None)  # 0 is the blank itself
            found.append([Slide(tile, line.directions[0])])
        elif line.directions:
            tiles = line.numbers if len(line.numbers) == len(line.directions) else []
            found.append([Slide(*pair) for pair in zip(tiles, line.directions, strict=False)])
            found[-1] = found[-1] or [Slide(None, direction) for direction in line.directions]
        else:
            are_tiles = not line.words or (line.label and line.names_a_path and line.numbers[1:])
            is_swap = "swap" in line.wording.lower()  # of 0, the blank, with a tile
            numbers = filter(None, line.numbers) if is_swap else line.numbers
            found.append([Slide(number, None) for number in numbers if are_tiles])
    return found


def _without_figures(
    lines: list[SplitLine], slides: list[list[Slide]], has_boards: bool
) -> list[list[Slide]]:
    """Drop the numbers that are no tiles: those that number the boards, or count the moves."""
    figures = [at for at, said in enumerate(slides) if len(said) == 1 and not said[0].direction]
    numbers = [slides[at][0].tile for at in figures]
    others = sum(map(len, slides)) - len(figures)
    is_bare = len(figures) == 1 and not lines[figures[0]].wording
    is_total = is_bare and others and (has_boards or numbers == [others])
    if is_total or (has_boards and _counts(numbers)):
        return [said if len(said) != 1 or said[0].direction else [] for said in slides]
    return slides


def _may_be_figures(
    answer: ParsedAnswer[int], lines: list[SplitLine], way: list[int], at: int
) -> bool:
    """Whether the numbers in the line `at` may count or measure something, and be no tiles."""
    line, text = lines[at], answer.items[at]
    if not line.numbers:
        return False
    if len(line.numbers) > 1:
        return not (line.names_a_path and NUMBER_LIST.fullmatch(text))
    is_total = at == way[-1] and (bool(answer.fault) or line.numbers == [len(way) - 1])
    are_steps = _counts([number for index in way for number in lines[index].numbers])
    return not TILE.search(text) and (not answer.moves or is_total or are_steps)


def _counts(figures: list[Any]) -> bool:
    """Whether these are 0, 1, 2… or 1, 2, 3…"""
    if not figures or not all(map(is_whole, figures)):
        return False
    return figures[0] in (0, 1) and figures == list(range(figures[0], figures[0] + len(figures)))


def _reach(shown: Shown, state: SlidingState, is_first: bool) -> list[int]:
    if shown.tiles == state.tiles and (is_first or shown.after_move):
        return []
    board = np.reshape(shown.tiles, state.shape)
    if shown.after_move:
        raise IllegalMove(
            f"the move before does not lead to the board given with it, {brief(board)}"
        )
    tile = shown.tiles[state.tiles.index(0)]
    if tile not in state.legal_moves() or state.apply(tile).tiles != shown.tiles:
        raise gap_before(board, is_first)
    return [tile]


def _check_direction(slide: Slide, state: SlidingState, owners: list[str]) -> None:
    """A direction beside a tile is the tile's or the blank's, the same throughout."""
    blanks = _direction_of(state, slide.tile)
    owner = {blanks: "blank", OPPOSITE[blanks]: "tile"}.get(slide.direction or "")
    goes = f"tile {slide.tile} goes {OPPOSITE[blanks]} and the blank {blanks}"
    if not owner:
        raise FalseClaim(f"{goes}, so neither goes {slide.direction}", slide.tile)
    owners[:] = owners or [owner]
    if owner != owners[0]:
        raise FalseClaim(f"{goes}, but until now the direction was the {owners[0]}'s", slide.tile)


def _towards(state: SlidingState, direction: str) -> int:
    """The tile that slides when the blank goes this way."""
    if tile := beside_blank(state.tiles, state.shape, *STEPS[direction]):
        return tile
    raise IllegalMove(f"the blank is at the edge, so it cannot move {direction}")


def _direction_of(state: SlidingState, tile: int | None) -> str:
    """Where the blank goes when this tile beside it slides."""
    return next(way for way in STEPS if beside_blank(state.tiles, state.shape, *STEPS[way]) == tile)


def _advice(start: SlidingState, other: SlidingState, flip: bool, moves: Sequence[int]) -> str:
    differences, calls = [], []
    if other is not start:
        differences.append(f"the goal has the blank {'last' if other.goal[0, 0] else 'first'}")
        calls.append(call_text("Sliding", board=other.board.tolist(), goal=other.goal.tolist()))
    if flip:
        differences.append("each is the tile's direction, rather than the blank's")
        initials = ""
        for tile in moves[:MAX_SHOWN]:
            initials += _direction_of(other, tile)[0].upper()
            other = other.apply(tile)
        calls.append(call_text("check", initials) if len(moves) <= MAX_SHOWN else "check")
    cure = "swap up with down and left with right, and " * flip + ".".join(calls)
    return f"These moves are right if {listed(differences, 'and')}: {cure} would accept them"
