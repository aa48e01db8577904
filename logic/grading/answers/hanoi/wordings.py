"""Reading moves in any wording: what varies from line to line is the data.

A line's *slots* are the things in it that could be a peg or a number. Its *pattern* is the texts
around them. Lines of one pattern are a *wording*, and the slots in one place are a *column*.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from ....games.hanoi.pegs import PegNames
from ..lines import cleaned

# Latin, Greek and Cyrillic. In scripts that leave no spaces, a word ends where the script does.
LETTER = "A-Za-zÀ-ÖØ-öø-ɏͰ-ԯ"

DISC = r"(?:dis[ck]|ring|plate)"
BEFORE_DISC = re.compile(rf"\b{DISC}(?:o|e)?(?:\W|no|number|of|size)*$", re.I)
BEFORE_LABEL = re.compile(r"(?:\.py:|\b(?:task|exercise|question|problem|part|run))$", re.I)
AFTER_AMOUNT = re.compile(rf"\W*{DISC}[eo]?(s|\(s\))?(?!\w)", re.I)
SUMMARY = re.compile(
    r"\b(?:solv(?:e|ed|ing)|solution|done|finish\w*|total|tower from)\b(?!:)", re.I
)
ROLE = re.compile(
    r"(?P<source>\bfrom\b|<-|←)|(?P<target>\b(?:on|in)?to\b|[-=]+>|[→⇒⟶➡]|^>$)"
    r"|(?P<spare>\b(?:using|via|through)\b)",
    re.I,
)
ONE_PEGS_LIST = re.compile(r"\W*(?:\w+ )?\w\W{0,3}\[[\d, ]*]|.*\[].*")

MAX_SLOTS = 12  # in a line that is one move

Texts = tuple[str, ...]


class SaidMove(NamedTuple):
    """A move as a line gives it. It may leave out the source if it names the disc."""

    source: str | None
    target: str
    disc: int | None


@dataclass(eq=False)
class Wording:
    """The lines of one pattern. `rows` has the slots of each move, and `indices` its line.

    directed: whether a word or an arrow tells the source from the target.
    names_disc: whether a word says which number is the disc.
    is_guess: whether the columns were told apart only by their order.
    is_ambiguous: whether they hold moves, but nothing tells which slots are the pegs.
    is_remark: whether they speak of a whole tower, or sum up.
    """

    pattern: Texts
    rows: list[Texts] = field(default_factory=list)
    indices: list[int] = field(default_factory=list)
    moves: list[SaidMove] = field(default_factory=list)
    directed: bool = False
    names_disc: bool = False
    is_guess: bool = False
    is_ambiguous: bool = False
    is_remark: bool = False

    @property
    def has_words(self) -> bool:
        return any(character.isalpha() for text in self.pattern for character in text)


def wordings_of(lines: Iterable[tuple[int, str]], names: PegNames) -> list[Wording]:
    """Each line follows its index."""
    found: dict[object, Wording] = defaultdict(lambda: Wording(()))
    split = cache(lambda line: _split(line, names))
    for index, line in lines:
        pattern, rows = split(line)
        wording = found[pattern, tuple(map(str.isdecimal, rows[0]))]
        wording.pattern = pattern
        wording.rows += rows
        wording.indices += [index] * len(rows)
    for wording in found.values():
        _read_columns(wording, names)
    return list(found.values())


def _split(line: str, names: PegNames) -> tuple[Texts, list[Texts]]:
    """The pattern, and the slots of each move: a line such as "AB AC BC" has several."""
    line = " ".join(re.sub(r"(?<!\d)\d+\.\d+", "", cleaned(line)).split())
    if ONE_PEGS_LIST.fullmatch(line[:200]):
        return ("[]",), [()]
    if re.fullmatch(r"\d\d(?:\W+\d\d)+\W*", line):
        line = re.sub(r"(\d)(\d)", r"\1~\2", line)
    parts = _slot(names.labels).split(line)
    texts, slots = [text.strip()[-200:] for text in parts[::2]], tuple(parts[1::2])
    texts[0], texts[-1] = re.sub(r"^\W+", "", texts[0]), texts[-1].rstrip("],.")
    for size in (2, 3):
        inner = [set(texts[at:-1:size]) for at in range(1, size + 1)]
        repeats = len(slots) > size and not len(slots) % size and all(len(s) == 1 for s in inner)
        if repeats and (inner[0] != inner[-1] or (size == 2 and not re.search(r"\b\w\b", line))):
            rows = [slots[first : first + size] for first in range(0, len(slots), size)]
            return (*texts[:size], "…"), rows
    return (tuple(texts), [slots]) if len(slots) <= MAX_SLOTS else ((line[:200],), [()])


@cache
def _slot(labels: tuple[str | int, ...]) -> re.Pattern[str]:
    words = sorted((label for label in labels if isinstance(label, str)), key=len, reverse=True)
    before, after = f"(?<![{LETTER}])", f"(?![{LETTER}])"
    choices = [
        f"{before}(?i:{re.escape(word)}){after}"
        if re.match(f"[{LETTER}]", word)
        else re.escape(word)
        for word in words
    ]
    choices += [r"\d{1,9}", f"{before}[A-HJ-Z]{after}"]
    if letters := re.escape("".join(word for word in words if len(word) == 1)):  # as in AB
        peg = f"[{letters}]"
        choices += [f"{before}{peg}(?={peg}{after})", f"(?<={before}{peg}){peg}{after}"]
    return re.compile(f"({'|'.join(choices)})")


class Column(NamedTuple):
    """`before` is the text since the last slot, and `after` all the texts that follow."""

    at: int
    slots: Texts
    before: str
    after: Texts

    @property
    def role(self) -> str | None:
        roles = [found.lastgroup for found in ROLE.finditer(self.before)]
        return roles[-1] if roles else None

    @property
    def is_fixed(self) -> bool:
        return len(set(self.slots)) == 1

    @property
    def is_prefix(self) -> bool:
        """As in "Run 2: A -> C" or "Task 2 A -> C"."""
        is_set_off = any(re.search(r"[]:|]|^[.)]", text) for text in self.after[:-2])
        return self.is_fixed and (is_set_off or bool(BEFORE_LABEL.search(self.before)))

    @property
    def counts_moves(self) -> bool:
        if len(self.slots) == 1:
            return self.before.lower().endswith("step")
        return all(int(one) < int(other) for one, other in pairwise(self.slots))


def _read_columns(wording: Wording, names: PegNames) -> None:
    """Fill in the wording's moves, if its lines name two pegs, or a disc and where it goes."""
    pattern = wording.pattern
    wording.is_remark = len(set(wording.rows)) == 1 and bool(SUMMARY.search(" ".join(pattern)))
    columns = [
        Column(at, slots, pattern[at], pattern[at + 1 :])
        for at, slots in enumerate(zip(*wording.rows, strict=True))
    ]
    columns = [column for column in columns if column.role != "spare" or column.at < 2]
    numbers = [column for column in columns if column.slots[0].isdecimal()]
    letters = [column for column in columns if column not in numbers]
    pegs = _named_pegs(letters, names)
    disc, numbers = _disc_and_others(wording, numbers, has_named_pegs=bool(pegs))
    if not pegs:
        pegs = _numbered_pegs(wording, numbers, names)
        numbers = [column for column in numbers if column not in pegs]

    # A line with more in it than one move may hold several, in a way that was not seen.
    spare_pegs = [c for c in letters if c not in pegs and (c.role or c.slots[0] in names.labels)]
    is_long = len(wording.rows) == 1 and len(columns) > 5
    is_split = pattern[-1] == "…" and (len(pattern) > 3 or bool(re.search(r"\w", pattern[1])))
    wording.is_guess |= bool(spare_pegs) or len(numbers) > 1 or is_long or is_split
    wording.names_disc = disc is not None
    varying = [column for column in numbers if not column.is_fixed] or numbers
    _fill_in(wording, pegs, disc or (varying[0] if len(varying) == 1 else None))


def _disc_and_others(
    wording: Wording, numbers: list[Column], has_named_pegs: bool
) -> tuple[Column | None, list[Column]]:
    """The number that is called a disc; and those that are no amount, step number or prefix."""
    disc = next((column for column in numbers if BEFORE_DISC.search(column.before)), None)
    is_next_to_last = not has_named_pegs and numbers[-2:-1] == [disc]
    if disc and is_next_to_last and not re.search(r"\bto\b", disc.after[0], re.I):
        disc = None  # as in "Move a disc 0 -> 2"
    others = [column for column in numbers if column != disc]
    for column in [] if disc else numbers:
        if amount := AFTER_AMOUNT.match(column.after[0]):
            is_one = set(column.slots) == {"1"}  # as in "Move 1 disc from A to C"
            wording.is_remark |= amount[1] == "s" or (amount[1] == "(s)" and not is_one)
            if amount[1] or is_one:
                others.remove(column)
    for column in others[:]:
        is_spare = len(others) > (0 if has_named_pegs else 2) and not column.role
        if is_spare and (column.is_prefix or column.counts_moves):
            others.remove(column)
    return disc, others


def _fill_in(wording: Wording, pegs: list[Column], disc: Column | None) -> None:
    sources: Iterable[str | None] = [None] * len(wording.rows)
    if len(pegs) == 2:
        between = " ".join(wording.pattern[pegs[0].at + 1 : pegs[1].at + 1])
        role = pegs[1].role or pegs[1]._replace(before=between).role
        wording.directed = role in ("source", "target")
        backwards = role == "source" or (not role and pegs[0].role == "target")
        source, target = pegs[::-1] if backwards else pegs
        sources = source.slots
    elif len(pegs) == 1 and pegs[0].role == "target" and wording.names_disc:
        target = pegs[0]
        wording.directed, wording.is_guess = True, target.slots[0].isdecimal()
    else:
        wording.is_ambiguous |= sum(bool(re.search("[>→]", peg.before)) for peg in pegs) > 1
        return
    discs = map(int, disc.slots) if disc else [None] * len(wording.rows)
    wording.moves = [SaidMove(*move) for move in zip(sources, target.slots, discs, strict=True)]


def _named_pegs(columns: list[Column], names: PegNames) -> list[Column]:
    """A word that never varies is wording if it is spelt unlike a label, as in "de A a B"."""

    def is_label(column: Column) -> bool:
        return any(slot in names.labels for slot in column.slots)

    if not any(names.find(slot) is not None for column in columns for slot in column.slots):
        return []
    unlike = [column for column in columns if column.is_fixed and not is_label(column)]
    if len(columns) == 1 or any(map(is_label, columns)):
        columns = [c for c in columns if c not in unlike or not c.slots[0].islower() or c.role]
    if len(columns) > 2 and (directed := _directed(columns)):
        return directed
    for wording in (unlike, [column for column in columns if column.is_prefix]):
        if len(columns) > 2 and len(rest := [c for c in columns if c not in wording]) >= 2:
            columns = rest
    return columns


def _numbered_pegs(wording: Wording, numbers: list[Column], names: PegNames) -> list[Column]:
    known = [sum(names.find(slot) is not None for slot in column.slots) for column in numbers]
    if len(numbers) <= 2:
        needed = 0 if numbers and numbers[-1].role else len(wording.rows)
        return numbers if sum(known) > needed else []
    if directed := _directed(numbers):
        return directed
    pegs = [c for c, count in zip(numbers, known, strict=True) if count == len(wording.rows)]
    wording.is_guess = True
    if len(numbers) == 3 and pegs in (numbers[1:], numbers[:2]):
        return pegs
    if len(numbers) == 3 and len(pegs) > 1 and (wording.has_words or numbers[2].role):
        return numbers[1:]  # the disc comes first
    wording.is_ambiguous = len(pegs) == len(numbers) == 3
    return []


def _directed(columns: list[Column]) -> list[Column]:
    """The two columns that follow "from" and "to", if just one follows each."""
    marked = [column for column in columns if column.role in ("source", "target")]
    return marked if len(marked) == 2 and marked[0].role != marked[1].role else []
