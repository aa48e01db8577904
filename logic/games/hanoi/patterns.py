"""Reading moves in any wording: what varies from line to line is the data.

A line's *slots* are the things in it that could be a peg or a number. Its *pattern* is the rest.
Among lines of one pattern, a *column* is the slots that stand in one place.
"""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from .lines import ROLES, SOME_DISC, Line
from .pegs import PegNames

# Latin, Greek and Cyrillic. In scripts that leave no spaces, a word ends where the script does.
LETTER = "A-Za-zÀ-ÖØ-öø-ɏͰ-ԯ"

Pattern = tuple[str, ...]  # the texts around the slots
Slots = tuple[str, ...]


class Columns(NamedTuple):
    source: int
    target: int
    numbers: list[int]  # the disc's, and perhaps a count of the moves


class Ambiguous(Exception):
    """The lines name pegs, but nothing tells which two make the move."""


def split(line: str, names: PegNames) -> tuple[Pattern, Slots]:
    parts = _slot(names.labels).split(" ".join(SOME_DISC.sub("", line[:100_000]).split()))
    return tuple(text.strip() for text in parts[::2]), tuple(parts[1::2])


@cache
def _slot(labels: tuple[str | int, ...]) -> re.Pattern[str]:
    words = sorted((str(label) for label in labels if isinstance(label, str)), key=len)[::-1]
    before, after = f"(?<![{LETTER}])", f"(?![{LETTER}])"
    choices = [r"\d+(?:\.\d+)?", f"{before}[A-HJ-Z]{after}"]
    for word in words[::-1]:
        spaced = re.match(f"[{LETTER}]", word)
        choices.insert(0, f"{before}(?i:{re.escape(word)}){after}" if spaced else re.escape(word))
    if letters := re.escape("".join(word for word in words if len(word) == 1)):  # as in AB
        peg = f"[{letters}]"
        choices += [f"{before}{peg}(?={peg}{after})", f"(?<={before}{peg}){peg}{after}"]
    return re.compile(f"({'|'.join(choices)})")


def find_columns(
    pattern: Pattern, rows: Sequence[Slots], names: PegNames, numbered: bool
) -> Columns | None:
    """None if the lines never name two pegs. `numbered` is whether pegs go by number here."""
    columns = list(zip(*rows, strict=True))
    numbers = [at for at, column in enumerate(columns) if all(map(str.isdecimal, column))]
    if numbered:
        pegs = _numbered_pegs(pattern, columns, numbers, names)
    else:
        pegs = _named_pegs(columns, names)
    if len(pegs) < 2:
        return None
    if len(pegs) > 2:
        raise Ambiguous
    source, target = pegs[::-1] if _is_backwards(pattern, *pegs) else pegs
    return Columns(source, target, [at for at in numbers if at not in pegs])


def is_peg_name(slot: str, names: PegNames) -> bool:
    return not slot.isdecimal() and names.find(slot) is not None


def _named_pegs(columns: list[Slots], names: PegNames) -> list[int]:
    pegs = [at for at, column in enumerate(columns) if not any(s[0].isdecimal() for s in column)]
    if not any(is_peg_name(slot, names) for at in pegs for slot in columns[at]):
        return []
    # A word that never varies is wording, as the "a" of "de A a B". It is the likelier to be so
    # if it is not spelt like a label.
    fixed = [at for at in pegs if len(set(columns[at])) == 1]
    unlike = [at for at in fixed if columns[at][0] not in names.labels]
    for wording in (unlike, fixed):
        if len(pegs) > 2 and len(rest := [at for at in pegs if at not in wording]) >= 2:
            pegs = rest
    return pegs


def _numbered_pegs(
    pattern: Pattern, columns: list[Slots], numbers: list[int], names: PegNames
) -> list[int]:
    if len(numbers) > 2 and _rises(columns[numbers[0]]) and len(columns[0]) > 2:
        numbers = numbers[1:]
    pegs = [at for at in numbers if all(names.find(slot) is not None for slot in columns[at])]
    if len(numbers) <= 2:
        return numbers if pegs else []
    if len(pegs) == 2 and len(numbers) == 3:
        # The odd one out is the disc. One false peg among three numbers must not look like that.
        return pegs if pegs in (numbers[1:], numbers[:2]) else numbers
    if len(pegs) < 2:
        return []
    words = [pattern[at].split()[-1:] for at in numbers]
    if not any(re.search(r"\w", text) for text in pattern) and "".join(pattern).count(">") != 1:
        return numbers
    if len(numbers) == 3 and words[0] == words[1] != words[2]:  # "tower 1 tower 3 disc 2"
        return numbers[:2]
    return numbers[1:]  # the disc comes first


def _is_backwards(pattern: Pattern, first: int, second: int) -> bool:
    between = " ".join(pattern[first + 1 : second + 1]).lower()
    roles = [ROLES.get(word) for word in between.split()]
    return "<-" in between or "←" in between or ("source" in roles and "target" not in roles)


def _rises(column: Slots) -> bool:
    return all(int(one[:9]) < int(other[:9]) for one, other in pairwise(column))


def disc_column(
    rows: Sequence[Slots], numbers: list[int], counts: list[int], discs: int
) -> int | None:
    """Which of the `numbers` is the disc. `counts` says which move each row is, from 1."""
    columns = {at: tuple(row[at] for row in rows) for at in numbers}
    for at, column in columns.items():
        offsets = {int(slot[:9]) - count for slot, count in zip(column, counts, strict=True)}
        counts_moves = offsets in ({0}, {-1}) and (
            len(rows) > 1 or offsets == {0} or len(numbers) > 1
        )
        if counts_moves or (_rises(column) and len(rows) > discs):
            del columns[at]
            break
    varying = [at for at, column in columns.items() if len(set(column)) > 1]
    if len(left := varying or list(columns)) > 1:
        raise Ambiguous
    return left[0] if left else None


def pairs_in(line: str, names: PegNames) -> list[Line]:
    """The moves of a line that repeats one pattern, as "AB AC BC" does, or is a numpy row."""
    if re.fullmatch(r"\d\d(?:\W+\d\d)+\W*", line.strip()):
        line = re.sub(r"(\d)(\d)", r"\1~\2", line)
    pattern, slots = split(line, names)
    within, between = set(pattern[1:-1:2]), set(pattern[2:-1:2])
    run_together = within == between == {""} and not re.search(r"\b\w\b", line)
    repeats = len(within) == 1 and len(between) == 1 and (within != between or run_together)
    row = len(slots) == 2 and re.fullmatch(r"\s*\[+\s*'?\w+'?\s+'?\w+'?\s*]+\s*", line)
    known = sum(names.find(slot) is not None for slot in slots)
    if len(slots) % 2 or not (repeats or row) or known <= len(slots) / 2:
        return []
    if between == {""} and " " not in line.strip():  # "A->BA->C" may as well be a chain
        return []
    step = -1 if _is_backwards(pattern, 0, 1) else 1
    pairs = [slots[at : at + 2][::step] for at in range(0, len(slots), 2)]
    return [Line(source, target, None) for source, target in pairs]
