"""Reading all the lines that a program printed, each in the light of the others."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, partial

from ...core.retelling import Statement
from ...util.errors import IllegalMove
from .announcements import Said, announcers
from .lines import ARROW, ROLES, Line, ambiguous, is_remark, move_of, read_line
from .patterns import (
    Ambiguous,
    Columns,
    Pattern,
    Slots,
    disc_column,
    find_columns,
    is_peg_name,
    pairs_in,
    split,
)
from .state import HanoiState, peg_names


class Transcript:
    """`said` has the moves of each line that has any; an empty list if it is ambiguous."""

    def __init__(self, start: HanoiState, lines: Sequence[str], skipped: set[int]) -> None:
        self._start, self._names, self._lines = start, peg_names(start), lines
        self._split = cache(partial(split, names=self._names))
        self.said: dict[int, list[Line]] = {}
        self.announcing: set[int] = set()
        self.notes: list[str] = []
        self._columns: dict[Pattern, Columns] = {}  # of the patterns read by what varies
        self._asides: set[Pattern] = set()  # those of them that stand beside a usual wording
        self._by_pairs: set[int] = set()
        self._groups: dict[Pattern, list[int]] = defaultdict(list)
        for index, line in enumerate(lines):
            if index not in skipped:
                self._groups[self._split(line)[0]].append(index)
        self._groups = {
            pattern: group for pattern, group in self._groups.items() if not self._is_caption(group)
        }
        self._read_usual_wordings()
        self._read_other_wordings()
        self._skip_announcements()
        self._read_discs()

    def item(self, index: int) -> object:
        """The line itself, if it can be read by itself."""
        line, said = self._lines[index], self.said.get(index)
        if said is None or (
            index not in self._by_pairs and self._pattern(index) not in self._columns
        ):
            return line if said != [] else Statement(partial(self._refuse, line))
        if not said:
            return Statement(partial(self._refuse, line))
        return Statement(lambda state: (move_of(one, line, state) for one in said))

    def _refuse(self, line: str, state: HanoiState) -> list[object]:
        raise ambiguous(line, self._names)

    def _pattern(self, index: int) -> Pattern:
        return self._split(self._lines[index])[0]

    def _slots(self, index: int) -> Slots:
        return self._split(self._lines[index])[1]

    def _is_caption(self, group: list[int]) -> bool:
        """Lines that only list all the pegs, as under a picture."""
        labels = tuple(map(str, self._names.labels))
        text = self._lines[group[0]].lower()
        directed = re.search(ARROW, text) or ROLES.keys() & set(text.split())
        return not directed and all(self._slots(index) == labels for index in group)

    def _read_usual_wordings(self) -> None:
        @cache
        def read(line: str) -> list[Line] | None:
            try:
                said = read_line(line, self._names, 0)
            except IllegalMove:
                return []
            return None if said is None else [said]

        for group in self._groups.values():
            for index in group:
                if (said := read(self._lines[index])) is not None:
                    self.said[index] = said

    def _read_other_wordings(self) -> None:
        usual = sum(map(bool, self.said.values()))
        named = any(
            sum(is_peg_name(slot, self._names) for slot in self._slots(group[0])) > 1
            for group in self._groups.values()
            if not is_remark(self._lines[group[0]])
        )
        for pattern, group in self._groups.items():
            if all(self.said.get(index) for index in group):
                continue
            if not self._read_pairs(group, usual) and not is_remark(self._lines[group[0]]):
                # Beside moves in a usual wording, numbers or three pegs are a note to oneself.
                aside = bool(usual) and not any(index in self.said for index in group)
                if named or not aside:
                    self._read_pattern(pattern, group, numbered=not named, aside=aside)

    def _read_pairs(self, group: list[int], usual: int) -> bool:
        found = {index: pairs_in(self._lines[index], self._names) for index in group}
        if not all(found.values()):
            return False
        for index, pairs in found.items():
            sums_up = usual and (len(pairs) == usual or "[" in self._lines[index])
            if not sums_up and not (usual and pairs[0].target.isdecimal()):
                self.said[index] = pairs
                self._by_pairs.add(index)
        return True

    def _read_pattern(
        self, pattern: Pattern, group: list[int], numbered: bool, aside: bool
    ) -> None:
        rows = [self._slots(index) for index in group]
        try:
            columns = find_columns(pattern, rows, self._names, numbered)
        except Ambiguous:
            if not aside:
                self.said |= {index: [] for index in group if index not in self.said}
            return
        if columns and not (aside and self._is_heading(group, columns)):
            self._columns[pattern] = columns
            self._asides |= {pattern} if aside else set()
            for index, row in zip(group, rows, strict=True):
                self.said[index] = [Line(row[columns.source], row[columns.target], None)]

    def _is_heading(self, group: list[int], columns: Columns) -> bool:
        """Beside moves in a usual wording: a line that states the task first, or never varies."""
        if len(group) > 1:
            return len({self._lines[index] for index in group}) == 1
        row, start = self._slots(group[0]), self._start
        pegs = self._names.find(row[columns.source]), self._names.find(row[columns.target])
        return group[0] < min(self.said) and pegs == (start.position[-1], start.goal[-1])

    def _skip_announcements(self) -> None:
        said = [
            Said(self._pattern(index), self._lines[index], self.said[index])
            for index in sorted(self.said)
        ]
        for pattern in announcers(said, self._names):
            self._columns.pop(pattern, None)
            self.announcing |= set(self._groups[pattern])
            example = self._lines[self._groups[pattern][0]].strip()[:80]
            self.notes.append(f"Lines such as {example!r} only announce a move, and were skipped.")
        for index in self.announcing:
            self.said.pop(index, None)
            self._by_pairs.discard(index)

    def _read_discs(self) -> None:
        counts = {index: count for count, index in enumerate(sorted(self.said), 1)}
        for pattern, columns in self._columns.items():
            group = self._groups[pattern]
            rows = [self._slots(index) for index in group]
            try:
                at = disc_column(
                    rows, columns.numbers, [counts[i] for i in group], self._start.discs
                )
            except Ambiguous:
                for index in group:
                    self.said[index] = []
                    if pattern in self._asides:
                        del self.said[index]
                continue
            for index, row in zip(group, rows, strict=True):
                disc = None if at is None else int(row[at][:9])
                self.said[index] = [self.said[index][0]._replace(disc=disc)]
            self._note(group[0])
        for index in sorted(self._by_pairs)[:1]:
            self._note(index)

    def _note(self, index: int) -> None:
        if len(self.notes) < 3:
            said, line = self.said[index][0], self._lines[index].strip()[:80]
            disc = "" if said.disc is None else f"disc {said.disc} "
            more = ", and so on" * (len(self.said[index]) > 1)
            self.notes.append(
                f"{line!r} was read as {disc}from {said.source} to {said.target}{more}."
            )
