"""The parser for a game of one's own. The built-in games subclass it."""

import ast
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, Generic

import numpy as np

from ...core.notation import notation_of
from ...core.state import S, State
from ...util.arguments import is_number
from ...util.arrays import hashable
from ...util.errors import IllegalMove
from ...util.wording import brief
from .directions import directions_in
from .lines import PATH, SEARCH, cleaned
from .parsed import Convention, Gap, NotAMove, ParsedAnswer

ARROW = re.compile(r"\s*(?:[-=]+>|→)\s*")


class Parser(Generic[S]):
    """Reads moves, or a path of states, boards or places: a state's `node`, or its `place`."""

    def __init__(self, start: S) -> None:
        self.start = start

    def parse(self, items: Sequence[Any], is_text: bool) -> ParsedAnswer[Any]:
        """With `is_text` the items are lines, among which some may be no moves at all."""
        answer = ParsedAnswer(self.start, items, is_text)
        if is_text:
            return self._parse_lines(answer)
        read = _enter if items and self._is_place(items[0]) else self.read_item
        return answer.play(enumerate(items), read)

    def parse_grid(self, rows: Sequence[Any]) -> ParsedAnswer[Any] | None:
        """The way that is marked in a grid, if the game has such answers and this is one."""
        return None

    def is_way(self, value: Any) -> bool:
        """Whether this, which was returned among other things, is many moves rather than one."""
        moves_are_tuples = any(isinstance(move, tuple) for move in self.start.legal_moves())
        is_one_move = moves_are_tuples and isinstance(value, list) and all(map(np.isscalar, value))
        return isinstance(value, list) and not (value and is_one_move)

    def conventions(self, answer: ParsedAnswer[Any]) -> Iterator[Convention]:
        """The other ways in which a wrong answer may have been meant."""
        return iter(())

    def example(self) -> str:
        """A sentence with a form that is read."""
        if hasattr(self.start, "node"):
            path = [self.start.node, *self.start.legal_moves()[:1]]
            return f"Return or print the path as a list that begins like {path!r}"
        first = hashable(self.start.legal_moves()[:1])
        return f"Return the moves as a list, such as {list(first)!r}, or print one to a line"

    def read_item(self, item: Any, state: S) -> list[Any]:
        """A move as the game takes it, or else the step to a state or a board."""
        if is_position(item, state):
            return _step_to(item, state, is_first=state is self.start)
        try:
            return [notation_of(state).read_move(state, item)]
        except IllegalMove as error:
            named = directions_in(item)
            if len(named) == 1 and named[0] != item and named[0] in state.legal_moves():
                return named
            if self.looks_like_a_move(item):
                raise
            raise NotAMove(str(error)) from None

    def looks_like_a_move(self, item: Any) -> bool:
        """Whether an item that the game refuses is a wrong move, and not something else."""
        shapes = {_shape(move) for move in self.start.legal_moves()}
        return _shape(hashable(item)) in shapes or not shapes

    def _is_place(self, item: Any) -> bool:
        """Whether a path of places begins with this item, which is then no move."""
        here, item = _place(self.start), hashable(item)
        if here is None or isinstance(item, State):
            return False
        places = {move: _place(self.start.apply(move)) for move in self.start.legal_moves()}
        if item in list(places):
            return bool(item == here == places[item])
        return item in [here, *places.values()]

    def _parse_lines(self, answer: ParsedAnswer[Any]) -> ParsedAnswer[Any]:
        """A line counts if it begins with a move or a place that the game has had so far."""
        known: dict[str, Any] = {}  # by their text
        guessed: list[int] = []
        skipped: list[int] = []

        def learn(state: State[Any]) -> None:
            known.update({str(hashable(move)): move for move in state.legal_moves()})
            if (here := _place(state)) is not None:
                known[str(here)] = here

        def entries() -> Iterator[tuple[int, Any]]:
            for index, line in enumerate(answer.items):
                learn(answer.state)
                values, is_sure = self._values(cleaned(line).strip(), known)
                if values and not answer.moves:
                    answer.is_path |= self._is_place(known.get(str(values[0]), values[0]))
                if not is_sure:
                    (guessed if values else skipped).append(index)
                yield from ((index, value) for value in values)

        def moves_of(value: Any, state: S) -> list[Any]:
            learn(state)
            value = known.get(str(value), known.get(str(value).lower(), value))
            return _enter(value, state) if answer.is_path else self.read_item(value, state)

        answer.play(entries(), moves_of)
        for index in guessed[-1:]:
            answer.doubt_if_wrong(index)
        # A move that was never legal is not known, so any line with no label may be one.
        answer.doubt_skipped(i for i in skipped if answer.moves and ":" not in answer.items[i])
        return answer

    def _values(self, line: str, known: dict[str, Any]) -> tuple[list[Any], bool]:
        """The moves or places in a line, and whether that is surely what they are."""
        has_nodes = hasattr(self.start, "node")  # a search prints the nodes that it visits, too
        label, _, text = ("", "", line) if line in known else line.rpartition(": ")
        if SEARCH.search(label):
            return [], True
        value, is_path = _literal(text), bool(PATH.search(label))
        if text in known or (isinstance(value, tuple) and self._is_move(value)):
            is_move = is_path or bool(re.fullmatch(r"(?i)(step|move|action)? *\d*", label))
            return [value] * is_move, is_move and not has_nodes
        if isinstance(value, list | tuple):
            values, is_sure = list(hashable(value)), is_path or not (label or has_nodes)
        else:
            has_arrows = bool(ARROW.search(text))
            words = (
                ARROW.split(text) if has_arrows else re.split(r", *" if "," in text else " +", text)
            )
            is_run = len(words) == 1 and text.isupper() and text[0] in known  # as in SAG
            values = [_literal(word) for word in (text if is_run else words)]
            is_sure = is_path or (not label and has_arrows)
        first = str(values[0]) if values else ""
        is_known = any(name in known for name in (first, first.lower(), *directions_in(first)))
        return (values, is_sure) if is_known and (values[1:] or not label) else ([], False)

    def _is_move(self, value: Any) -> bool:
        """Legal or not."""
        with suppress(IllegalMove):
            notation_of(self.start).read_move(self.start, value)
            return True
        return self.looks_like_a_move(value)


def is_position(item: Any, state: State[Any]) -> bool:
    """A state, a board, or a board as one flat list."""
    cells = item.tolist() if isinstance(item, np.ndarray) else item
    if not isinstance(cells, list | tuple) or not cells:
        return isinstance(item, State)
    if isinstance(cells[0], list | tuple):
        is_grid = all(isinstance(row, list | tuple) and all(map(is_number, row)) for row in cells)
        return is_grid and (len(cells), len(cells[0])) == state.board.shape
    has_fractions = any(isinstance(cell, float) and not cell.is_integer() for cell in cells)
    fits = len(cells) > 3 and len(cells) == state.board.size
    return fits and (state.board.dtype.kind == "f" or not has_fractions)  # a jigsaw's drop has them


def _step_to(position: Any, state: State[Any], is_first: bool) -> list[Any]:
    """The move that leads to the next position of a path. A path may begin with the start."""

    def matches(candidate: State[Any]) -> bool:
        if isinstance(position, State):
            return candidate == position
        rows = position if np.ndim(position[0]) else [position]
        return candidate.board.ravel().tolist() == [cell for row in rows for cell in row]

    if is_first and matches(state):
        return []
    for move in state.legal_moves():
        if matches(state.apply(move)):
            return [move]
    raise gap_before(position.board if isinstance(position, State) else position, is_first)


def gap_before(position: object, is_first: bool) -> Gap:
    if is_first:
        return Gap(f"a path must begin at the start, but this one begins with {brief(position)}")
    return Gap(f"no single move leads from this position to the next one, {brief(position)}")


def _enter(place: Any, state: State[Any]) -> list[Any]:
    """The move to a place. A path may name the place where it stands, as it does the start."""
    place, here = hashable(place), _place(state)
    if _shape(place) not in {_shape(here), *map(_shape, state.legal_moves())}:
        raise NotAMove(f"{brief(place)} is not a place such as {brief(here)}")
    if place == here:
        return []
    for move in state.legal_moves():
        if _place(state.apply(move)) == place:
            return [move]
    if hasattr(state, "node") and _shape(place) in map(_shape, state.legal_moves()):
        state.apply(place)  # the game's own reason is the better one
    raise Gap(f"no single move leads from {brief(here)} to {brief(place)}")


def _place(state: State[Any]) -> Any:
    return hashable(getattr(state, "node", getattr(state, "place", None)))


def _shape(value: Any) -> object:
    """What moves of one form have in common."""
    if isinstance(value, tuple):
        return len(value)
    return "number" if is_number(value) else type(value)


def _literal(text: str) -> Any:
    """The Python value that a text spells, or else the text."""
    with suppress(ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
        if re.match(r"[-\d(\['\"]", text):
            return ast.literal_eval(text)
    return text
