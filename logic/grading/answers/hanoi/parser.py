"""Hanoi's parser: pairs of pegs, lines in any wording, or a path of positions."""

import re
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import Any

import numpy as np

from ....games.hanoi.rules import MOVES, Move, top_disc
from ....games.hanoi.state import HanoiState, peg_names
from ....util.arguments import is_whole
from ....util.errors import IllegalMove
from ..parsed import Convention, FalseClaim, ParsedAnswer
from ..parser import Parser
from .conventions import other_starts
from .stacks import Stacks, given_stacks, printed_stacks, step_to
from .wordings import BEFORE_DISC, ROLE, SaidMove, Wording, wordings_of

MAX_WORDINGS = 5  # with more, it is not tried which of them are only notes


class HanoiParser(Parser[HanoiState]):
    def parse(self, items: Sequence[Any], is_text: bool) -> ParsedAnswer[Move]:
        answer = ParsedAnswer[Move](self.start, items, is_text)
        if items and all(isinstance(item, str) or _is_triple(item) for item in items):
            lines = [item if isinstance(item, str) else " ".join(map(str, item)) for item in items]
            return self._parse_wordings(answer, lines)
        if items and given_stacks(items[0], self.start):
            path = [given_stacks(item, self.start) for item in items]
            return self._follow(answer, list(enumerate(path)))
        return answer.play(enumerate(items), self.read_item)

    def is_way(self, value: Any) -> bool:
        start, names = self.start, peg_names(self.start)
        value = value.tolist() if isinstance(value, np.ndarray) else value
        if not isinstance(value, list | tuple | deque) or given_stacks(value, start):
            return False
        is_move = any(
            is_whole(part)
            or names.find(part) is not None
            or (isinstance(part, str) and part.isalnum() and len(part) != 2)  # another name
            for part in value
        )
        rows = [row for row in value if isinstance(row, list | tuple) and len(row) == start.pegs]
        is_board = len(rows) == len(value) == start.discs and all(is_whole(row[1]) for row in rows)
        return bool(value) and not is_move and not is_board

    def conventions(self, answer: ParsedAnswer[Move]) -> Iterator[Convention]:
        for other, advice, hint in other_starts(self.start, answer):
            again = HanoiParser(other).parse(answer.items, answer.is_text)
            yield Convention(again, advice, hint, rereads=other.labels != self.start.labels)

    def example(self) -> str:
        source, target = self.start.labels[0], self.start.labels[-1]
        return (
            f"Print one move to a line, as in 'Move disc 1 from {source} to {target}', "
            f"or return a list of pairs such as {(source, target)}"
        )

    def looks_like_a_move(self, item: Any) -> bool:
        pair = item.tolist() if isinstance(item, np.ndarray) else item
        return (
            isinstance(pair, tuple | list | str) and len(pair) == 2 and all(map(np.isscalar, pair))
        )

    def _follow(
        self, answer: ParsedAnswer[Move], path: list[tuple[int, Stacks | None]]
    ) -> ParsedAnswer[Move]:
        """Play a path of positions. Its first stack of two discs tells which end is the top."""
        tall = next((s for _, stacks in path for s in stacks or () if len(s) > 1), [2, 1])
        answer.is_path = True

        def moves_of(entry: tuple[int, Stacks | None], state: HanoiState) -> list[Move]:
            index, stacks = entry
            if stacks is None:
                return self.read_item(answer.items[index], state)
            return step_to(stacks, state, top_first=tall[0] < tall[1])

        return answer.play(((entry[0], entry) for entry in path), moves_of)

    def _parse_wordings(self, answer: ParsedAnswer[Move], lines: list[str]) -> ParsedAnswer[Move]:
        positions = printed_stacks(lines, self.start)
        shown = {index for where, _ in positions for index in where}
        rest = [(index, line) for index, line in enumerate(lines) if index not in shown]
        wordings = self._without_drawings(wordings_of(rest, peg_names(self.start)))
        taken = self._choose(wordings, answer)
        if positions and not taken:
            self._follow(answer, [(where[-1], stacks) for where, stacks in positions])
            answer.read_as = "The printed lists were read as positions of the pegs."
            answer.doubt_a_gap()
            return answer

        for wording in wordings:
            if wording.is_ambiguous:
                answer.doubt = (
                    f"{answer.quote(wording.indices[0])} could be read in more than one way"
                )
                return answer
        # Each item of a list was given as a move, so one that is none is refused.
        unread = [] if answer.is_text else [i for w in wordings if not w.moves for i in w.indices]
        entries = sorted([*_entries(taken), *((i, answer.items[i]) for i in unread)], key=_first)
        answer.play(entries, self._moves_of)
        for wording in [wording for wording in taken if not wording.directed][:2]:
            said, line = wording.moves[0], lines[wording.indices[0]].strip()[:80]
            disc = "" if said.disc is None else f"disc {said.disc} "
            note = f"{line!r} was read as {disc}from {said.source} to {said.target}."
            answer.read_as = f"{answer.read_as} {note * wording.has_words}".strip()
        if not answer.solved and taken:
            self._look_for_doubt(answer, wordings, taken)
        return answer

    def _moves_of(self, said: Any, state: HanoiState) -> list[Move]:
        """The move that a line means, if what it says of the disc is true."""
        if not isinstance(said, SaidMove):
            return self.read_item(said, state)
        names = peg_names(state)
        if said.disc is None:
            return [names.move((said.source, said.target))]
        if not 1 <= said.disc <= state.discs:
            raise IllegalMove(f"it moves disc {said.disc}, but the discs are 1 to {state.discs}")
        source = state.position[said.disc - 1] if said.source is None else names.peg(said.source)
        move, top = MOVES[source][names.peg(said.target)], top_disc(state.position, source)
        if top not in (0, said.disc):
            on_top = f"the top disc on peg {state.labels[source]} is disc {top}"
            raise FalseClaim(f"it moves disc {said.disc}, but {on_top}", move)
        return [move]

    def _without_drawings(self, wordings: list[Wording]) -> list[Wording]:
        """Bare numbers are no moves beside named pegs, or as ragged rows of discs."""
        numbered = [w for w in wordings if w.rows[0] and all(map(str.isdecimal, w.rows[0][-2:]))]
        bare = [w for w in numbered if not w.has_words]
        is_ragged = sum(len(w.rows) for w in bare if len(w.rows[0]) == 1) > 2
        has_names = any(w.moves and not w.is_remark and w not in numbered for w in wordings)
        for wording in numbered if has_names else bare if is_ragged else ():
            if not wording.directed and not (wording.moves and wording.moves[0].target.isalpha()):
                wording.moves, wording.is_ambiguous = [], False
        return wordings

    def _choose(self, wordings: list[Wording], answer: ParsedAnswer[Move]) -> list[Wording]:
        """The wordings that are moves: not remarks, a heading, or the same moves once more."""
        taken = [wording for wording in wordings if wording.moves and not wording.is_remark]
        if len(taken) > 1 and len(taken[0].rows) == 1 and not taken[0].names_disc:
            task = [(self.start.position[-1], self.start.goal[-1])]
            if self._pegs([taken[0]]) == task and len(taken[1].rows) > 1:
                del taken[0]
        for wording in sorted(taken[:MAX_WORDINGS], key=lambda w: (w.names_disc, w.directed)):
            others = [other for other in taken if other is not wording]
            if others and self._repeats(wording, others):
                taken = others
                line = answer.quote(wording.indices[0])
                answer.read_as = f"Lines such as {line[9:]} only announce or repeat moves."
        return taken

    def _repeats(self, wording: Wording, others: list[Wording]) -> bool:
        """As "Move 1 is between A and C" does, before each move."""
        discs = [said.disc for _, said in _entries(others)]
        if wording.names_disc and [said.disc for said in wording.moves] != discs:
            return False
        pairs, other_pairs = self._pegs([wording]), self._pegs(others)
        if not wording.directed and wording.indices[0] < others[0].indices[0]:
            return list(map(set, pairs)) == list(map(set, other_pairs))
        return pairs == other_pairs

    def _pegs(self, wordings: list[Wording]) -> list[tuple[int | None, int | None]]:
        find = peg_names(self.start).find
        return [(find(said.source), find(said.target)) for _, said in _entries(wordings)]

    def _look_for_doubt(
        self, answer: ParsedAnswer[Move], wordings: list[Wording], taken: list[Wording]
    ) -> None:
        """A wrong answer is blamed only if no other likely reading makes it right."""
        at = answer.indices[-1] if answer.fault else taken[-1].indices[-1]
        for wording in taken:
            # Between two pegs just one way is legal, so a first legal move shows the order.
            order_unknown = not wording.directed and answer.fault and at == wording.indices[0]
            if wording.is_guess or (order_unknown and answer.is_text):
                answer.doubt_if_wrong(at if at in wording.indices else wording.indices[0])
        with_moves = [wording for wording in wordings if wording.moves]
        if len(with_moves) > MAX_WORDINGS:
            answer.doubt_if_wrong(at)
        fewest = 1 if all(isinstance(item, str) for item in answer.items) else len(with_moves)
        for size in () if answer.doubt else range(len(with_moves), fewest - 1, -1):
            for some in combinations(with_moves, size):
                if self._is_right_with(answer, some):
                    odd = [w.indices[0] for w in with_moves if (w in some) != (w in taken)]
                    why = "may or may not be a move" if odd else "may not give the disc's size"
                    answer.doubt_if_wrong(odd[0] if odd else at, why)
        answer.doubt_skipped(w.indices[0] for w in wordings if self._may_hold_moves(w))

    def _is_right_with(self, answer: ParsedAnswer[Move], wordings: Sequence[Wording]) -> bool:
        """The discs may also be counted from 0 or from the largest, or the number be no disc."""
        renumberings: list[Callable[[int], int | None]] = [lambda disc: disc]
        if any(said.disc is not None for wording in wordings for said in wording.moves[:1]):
            renumberings += [lambda disc: disc + 1, lambda disc: self.start.discs + 1 - disc]
            renumberings += [lambda disc: None] * (not any(w.names_disc for w in wordings))
        entries = _entries(wordings)
        for renumber in renumberings:
            renumbered = (
                (index, said if said.disc is None else said._replace(disc=renumber(said.disc)))
                for index, said in entries
            )
            if ParsedAnswer[Move](self.start, answer.items).play(renumbered, self._moves_of).solved:
                return True
        return False

    def _may_hold_moves(self, wording: Wording) -> bool:
        """Whether skipped lines name a disc, a direction, or some but not all of the pegs."""
        named = sum(slot in self.start.labels for slot in wording.rows[0])
        text = " ".join(wording.pattern)
        speaks_of_a_move = len(ROLE.findall(text)) > 1 or re.search(r"\w *-+> *\w", text)
        names_disc = any(map(BEFORE_DISC.search, wording.pattern[:-1]))
        is_suspect = named in (1, 2) or speaks_of_a_move or names_disc
        return bool(is_suspect) and not wording.moves and not wording.is_remark


def _entries(wordings: Sequence[Wording]) -> list[tuple[int, SaidMove]]:
    """Their moves in the order of the lines, each after the index of its line."""
    pairs = (pair for w in wordings for pair in zip(w.indices, w.moves, strict=True))
    return sorted(pairs, key=_first)


def _first(entry: tuple[int, Any]) -> int:
    return entry[0]


def _is_triple(item: Any) -> bool:
    """A move with its disc, somewhere."""
    return isinstance(item, tuple | list) and len(item) == 3 and all(map(np.isscalar, item))
