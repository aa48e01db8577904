"""Splitting lines of text into directions, cells, numbers and wording."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from ...util.arrays import Cell
from .directions import DIRECTION, WORD, directions_in

# What a terminal, a logger, numpy or an Enum puts around the data.
REWRITES = [
    (re.compile(r"\x1b\[[\d;]*m|\d{4}-\d\d-\d\d|\d\d?:\d\d:\d\d(?:[.,]\d+)?"), ""),
    (re.compile(r"^\W*?(?:\[[A-Za-z][\w.]{2,} *] *)+(?=\S)"), ""),
    (re.compile(r"np\.\w+\(([^()]*)\)"), r"\1"),
    (re.compile(r"<[A-Z]\w*\.(\w+): [^>]*>|\b[A-Z]\w+\.([A-Z]+)\b"), r"\1\2"),
    (re.compile(r"\brow\W{1,3}(\d+)\W{1,3}col(?:umn)?\W{1,3}(\d+)", re.I), r"(\1, \2)"),
]
COUNTER = re.compile(r"^\s*[\[(#]?\d+(?:/\d+)?[\]).]\s+|^#\d+ |\bstep\s*#?\d+\b(?!\s*:)", re.I)
CELL = re.compile(r"[(\[] *(-?\d{1,9})(?:, *| +)(-?\d{1,9}) *[)\]]")
NUMBER = re.compile(r"(?<![\d.])\d{1,9}(?!\.?\d)")
TILE = re.compile(r"\btile\W{0,3}(\d{1,9})", re.I)
FILLER = re.compile(
    r"\b(?:mov(?:e|ed|ing)|go|going|walk(?:ing)?|slid(?:e|ing)?|step|action|direction"
    r"|tile|blank|the|from|to|and|then)\b",
    re.I,
)
PATH = re.compile(r"path|route|way|solution|moves", re.I)
# A line with one of these tells of the search, and not of the way that it found.
SEARCH = re.compile(
    r"\b(?:visit|explor|expand|try|tried|checking|frontier|queue|neighbo|walls?\b|blocked|legal)",
    re.I,
)


class SplitLine(NamedTuple):
    """What one line holds.

    label: what stands before the colon that the data follows.
    words: the line's other words, apart from fillers such as "move" and a shared prefix.
    wording: the line without its data, which is the same for lines from one `print`.
    """

    directions: list[str]
    cells: list[Cell]
    numbers: list[int]
    label: str
    words: list[str]
    wording: str

    @property
    def names_a_path(self) -> bool:
        return not WORD.search(self.label) or bool(PATH.search(self.label))


def cleaned(line: str) -> str:
    for pattern, replacement in REWRITES:
        line = pattern.sub(replacement, line)
    return line


def split_lines(texts: Sequence[str]) -> list[SplitLine]:
    """Words with which every line begins are a prefix, and say nothing about any of them."""
    distinct = [cleaned(text) for text in dict.fromkeys(texts) if text.strip()]
    if sum(map(bool, texts)) == 1:  # only its label can be told from its data
        distinct = [text.partition(": ")[0] for text in distinct if ": " in text]
    columns = zip(*(WORD.findall(text[:200]) for text in distinct), strict=False)
    shared = [words[0] for words in takewhile(lambda words: len(set(words)) == 1, columns)]
    prefix = {word for word in shared if len(word) > 1 and not directions_in(word)}
    split = cache(lambda text: _split(cleaned(text), prefix))
    return [split(text) for text in texts]


def _split(text: str, prefix: set[str]) -> SplitLine:
    is_drawn = bool(re.fullmatch(r" +[SE] *|[SE] +", text))  # perhaps a maze's start or exit
    text = COUNTER.sub(": ", text.strip())
    bare = WORD.sub(lambda word: "" if word[0] in prefix else word[0], text)
    parts = FILLER.sub("", bare).split(":")
    found = [_data(part, is_label=at == 0 and len(parts) > 1) for at, part in enumerate(parts)]
    # The data is in the part that has the most; of equal parts, in the last.
    sizes = [(len(directions) + len(cells), len(directions)) for directions, cells, _ in found]
    at = max(range(len(parts)), key=lambda at: (sizes[at], at))
    directions, cells, numbers = found[at]
    label = ":".join(text.split(":")[:at])
    if SEARCH.search(label or text):
        directions, cells, numbers = [], [], []
    elif tile := TILE.findall(text):
        numbers = list(map(int, tile))
    if directions and not is_drawn:
        parts[at] = DIRECTION.sub("", parts[at]) if DIRECTION.search(parts[at]) else ""
    words = WORD.findall(" ".join(parts))
    wording = [word for word in WORD.findall(text[:200]) if not directions_in(word)]
    return SplitLine(directions, cells, numbers, label, words, " ".join(wording))


def _data(part: str, is_label: bool) -> tuple[list[str], list[Cell], list[int]]:
    cells = [(int(row), int(col)) for row, col in CELL.findall(part)]
    rest = part if re.fullmatch(r" *\[[\d, ]+] *", part) else CELL.sub("", part)  # or two tiles
    numbers = [] if is_label else [int(number) for number in NUMBER.findall(rest)]
    return directions_in(" ".join(rest.split()), initials=not is_label), cells, numbers


class Chosen(NamedTuple):
    """The indices of the lines that count, and of those that may hold moves but were skipped."""

    taken: list[int]
    skipped: list[int]
    is_guess: bool  # whether they have words that we do not know, or differ in their wording


def choose_lines(lines: Sequence[SplitLine], counts: Sequence[int]) -> Chosen:
    """Which lines are moves, given how many each would be.

    Those with no other words are, and so is a whole way after a label. Only where there is
    neither do other lines count: those that hold several moves, or whose wording is repeated.
    """
    found = [index for index, count in enumerate(counts) if count]
    taken = [i for i in found if not lines[i].words or (counts[i] > 1 and lines[i].label)]
    is_guess = not taken or len({lines[index].wording for index in taken}) > 1
    if not taken:
        times = Counter(lines[index].wording for index in found)
        taken = [index for index in found if counts[index] > 1 or times[lines[index].wording] > 1]
    # Between two moves, a line such as "Dead end" may take one of them back.
    between = range(taken[0], taken[-1]) if taken else ()
    unknown = {index for index in between if lines[index].words}.union(found)
    return Chosen(taken, sorted(unknown.difference(taken)), is_guess)
