"""Reading a whole answer, in which tiles, directions and boards may stand side by side."""

from collections import deque
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from ...core.retelling import Retelling, Statement
from ...util.arguments import is_whole
from ...util.errors import IllegalMove, WrongWords
from ...util.wording import brief
from .entries import Board, given_entries, printed_entries
from .found_boards import board_in
from .lines import DIRECTIONS, OPPOSITE, Slide, plain_slides
from .state import SlidingState
from .tiles import beside_blank, tile_of


def retell(start: SlidingState, items: Sequence[Any], prose: bool, flip: bool = False) -> Retelling:
    """With `flip`, a direction by itself is taken as the tile's."""
    entries, note = (printed_entries if prose else given_entries)(start, items)
    kinds = {type(said) for _, said in entries}
    told = Retelling(read_as=note, is_path=kinds == {Board})
    player = Player(told, flip, repeats=prose)
    told.items = [(index, player.statement(said)) for index, said in entries]
    return told


def is_run(state: SlidingState, value: Any) -> bool:
    """Whether this is a list of moves or boards, rather than a board or a move."""
    if isinstance(value, str):
        has_directions = any(slide.direction for slide in plain_slides(value))
        return not value or (has_directions and value.strip().lower() not in DIRECTIONS)
    value = value.tolist() if isinstance(value, np.ndarray) else value
    if not isinstance(value, list | tuple | deque) or board_in(value, state.shape):
        return False
    if isinstance(value, tuple) and len(value) == 2:  # a move with its board, or with its tile
        boards = sum(board_in(part, state.shape) is not None for part in value)
        return boards != 1 and sum(map(is_whole, value)) != 1
    return True


class Player:
    """Turns entries into tiles, and remembers what the earlier ones have settled."""

    def __init__(self, told: Retelling, flip: bool, repeats: bool) -> None:
        self._told, self._flip, self._repeats = told, flip, repeats
        self._whose = ""  # "blank" or "tile": whose direction stands beside a tile
        self._last: object = None

    def statement(self, said: object) -> object:
        if isinstance(said, Slide):
            return Statement(partial(self._slide, said))
        return Statement(partial(self._reach, said)) if isinstance(said, Board) else said

    def _slide(self, slide: Slide, state: SlidingState) -> list[int]:
        self._last = slide
        if slide.tile is None and slide.direction:
            way = OPPOSITE[slide.direction] if self._flip else slide.direction
            return [tile_towards(state, way)]
        tile = tile_of(state.tiles, slide.tile)
        if slide.direction and (blanks := direction_of(state, tile)):
            whose = {blanks: "blank", OPPOSITE[blanks]: "tile"}.get(slide.direction)
            goes = f"tile {tile} goes {OPPOSITE[blanks]} and the blank {blanks}"
            if not whose:
                raise WrongWords(f"{goes}, so neither goes {slide.direction}", tile)
            if not self._whose:
                self._whose = whose
                note = f"A direction beside a tile was read as the {whose}'s."
                self._told.read_as = f"{self._told.read_as} {note}".strip()
            if whose != self._whose:
                raise WrongWords(
                    f"{goes}, but until now the direction was the {self._whose}'s", tile
                )
        return [tile]

    def _reach(self, board: Board, state: SlidingState) -> list[int]:
        last, self._last = self._last, board
        if board.tiles == state.tiles and (self._repeats or not isinstance(last, Board)):
            return []
        shown = brief(np.reshape(board.tiles, state.shape))
        if isinstance(last, Slide) and board.confirms:
            raise IllegalMove(f"the move before does not lead to the board given with it, {shown}")
        tile = board.tiles[state.tiles.index(0)]
        if tile in state.legal_moves() and state.apply(tile).tiles == board.tiles:
            return [tile]
        if last is None:
            raise IllegalMove(f"a path must begin at the start, but this one begins with {shown}")
        raise IllegalMove(f"no single move leads from this position to the next one, {shown}")


def tile_towards(state: SlidingState, direction: str) -> int:
    """The tile that slides when the blank goes this way."""
    if tile := beside_blank(state.tiles, state.shape, *DIRECTIONS[direction]):
        return tile
    raise IllegalMove(f"the blank is at the edge, so it cannot move {direction}")


def direction_of(state: SlidingState, tile: int) -> str | None:
    """Where the blank goes when this tile slides, if it can."""
    beside = {
        beside_blank(state.tiles, state.shape, *step): way for way, step in DIRECTIONS.items()
    }
    return beside.get(tile)
