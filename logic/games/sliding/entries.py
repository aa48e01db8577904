"""Sorting an answer into *entries*: moves and boards, with each board after the move to it."""

from collections.abc import Sequence
from enum import Enum
from itertools import pairwise
from typing import Any, NamedTuple

from ...util.arguments import is_whole
from .found_boards import board_in, boards_and_text
from .lines import Slide, plain_slides, slides_by_line
from .state import SlidingState
from .tiles import Tiles


class Board(NamedTuple):
    tiles: Tiles
    confirms: bool = False  # it goes with a move, and must be where that leads


Entry = tuple[int, Any]  # the index of an item; and a `Slide`, a `Board` or what is neither


def printed_entries(start: SlidingState, lines: Sequence[str]) -> tuple[list[Entry], str]:
    """The entries, and a sentence on any choice that was made."""
    parts = list(boards_and_text(lines, start.shape))
    slides, note = slides_by_line([part if isinstance(part, str) else "" for _, part in parts])
    entries: list[Entry] = []
    for (index, part), said in zip(parts, slides, strict=True):
        entries += [(index, one) for one in (said if isinstance(part, str) else [Board(part)])]
    moves = [entry for entry in entries if isinstance(entry[1], Slide)]
    if len({said for _, said in entries if isinstance(said, Board)}) < 2:
        return moves, note
    entries = _without_heading(start, entries)
    boards = [entry for entry in entries if isinstance(entry[1], Board)]
    figures = [None if slide.direction else slide.tile for _, slide in moves]
    if _counts(figures) or (len(figures) == 1 and figures[0] and len(boards) > 2):
        moves = []  # they number the boards, or count them
    if not moves:
        return boards, "The printed boards were read as a path."
    # Unless each move has its board, the boards are only there to be looked at.
    return _paired(start, entries) or moves, note


def given_entries(start: SlidingState, items: Sequence[Any]) -> tuple[list[Entry], str]:
    """The same for items that were returned or yielded. What is not understood stays as it is."""
    split = [_split(item, start) for item in items]
    numbered = _counts([action if board else None for action, board in split])
    slides, note = slides_by_line([_words(action) for action, _ in split])
    entries: list[Entry] = []
    for index, ((action, board), said) in enumerate(zip(split, slides, strict=True)):
        if is_whole(action) and not isinstance(action, Enum):
            said = [] if board and (numbered or not action) else [Slide(int(action), None)]
        entries += [(index, slide) for slide in said]
        if board or not said:
            entries.append((index, Board(board) if board else items[index]))
    if any(action is not None and board for action, board in split):
        entries = _paired(start, entries, by_item=True) or entries
        note = note or "Each item was read as a board with its move."
    return entries, note


def _split(item: Any, start: SlidingState) -> tuple[Any, Tiles | None]:
    """The action and the board of an item, which may have only one of them."""
    if type(item) is int or isinstance(item, Enum):
        return item, None
    if isinstance(item, SlidingState) and item.goal_state != start.goal_state:
        return item, None  # it belongs to another game
    if board := board_in(item, start.shape):
        return None, board
    if isinstance(item, tuple | list) and 2 <= len(item) <= 4:
        boards = [board_in(part, start.shape) for part in item]
        if sum(map(bool, boards)) == 1:
            rest = [part for part, board in zip(item, boards, strict=True) if not board]
            named = [part for part in rest if isinstance(part, str | Enum)]
            return (named or rest)[0], next(filter(None, boards))
    return item, None


def _words(action: Any) -> str:
    """An action as a line, such as "up" for `Direction.UP`, and "5 up" for `(5, "up")`."""
    if isinstance(action, Enum):
        spelt = [text for text in (action.name, action.value) if isinstance(text, str)]
        named = [text for text in spelt if any(slide.direction for slide in plain_slides(text))]
        return named[0] if named else str(int(action)) if isinstance(action, int) else action.name
    if isinstance(action, tuple | list) and len(action) == 2 and sum(map(is_whole, action)) == 1:
        tile, way = action if is_whole(action[0]) else action[::-1]
        return f"tile {tile} {_words(way)}" if _words(way) else ""
    return action if isinstance(action, str) else ""


def _counts(figures: list[Any]) -> bool:
    """Whether these are 0, 1, 2… or 1, 2, 3…"""
    if not figures or not all(map(is_whole, figures)):
        return False
    return figures[0] in (0, 1) and all(other == one + 1 for one, other in pairwise(figures))


def _without_heading(start: SlidingState, entries: list[Entry]) -> list[Entry]:
    """Many programs show the start, and perhaps the goal, before they show the path."""
    first = [said for _, said in entries[:3]]
    begin, goal = Board(start.tiles), Board(start.goal_state.tiles)
    if first[:2] in ([begin, goal], [goal, begin]) and len(entries) > 2:
        entries = [entries[first.index(begin)], *entries[2:]]
    return entries[1:] if [said for _, said in entries[:2]] == [begin, begin] else entries


def _paired(start: SlidingState, entries: list[Entry], by_item: bool = False) -> list[Entry]:
    """Each move and then the board that it leads to; or nothing, if they do not take turns."""
    moves = [entry for entry in entries if isinstance(entry[1], Slide)]
    boards = [entry for entry in entries if isinstance(entry[1], Board)]
    kinds = "".join("m" if isinstance(said, Slide) else "b" for _, said in entries)
    if len(moves) + len(boards) < len(entries) or "mm" in kinds or ("bbb" in kinds and not by_item):
        return []
    opening = boards[:1] if boards[0][1].tiles == start.tiles else []
    after = boards[len(opening) :]
    if len(moves) - len(after) not in (0, 1):  # the last board may be left out
        return []
    paired = list(opening)
    for number, move in enumerate(moves):
        paired.append(move)
        paired += [(index, Board(said.tiles, True)) for index, said in after[number : number + 1]]
    return paired
