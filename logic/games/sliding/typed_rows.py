"""The ways in which text may be split into the rows and cells of a board.

A mark can mean two things: `#` may be the blank or begin a comment, and a first line may be a row
or a title. So this gives every layout, and the caller sees which of them holds each tile once.
"""

import re
from collections import Counter
from collections.abc import Iterator

from .cells import NUMBER, Rows, tiles_of, value_of

LETTER = re.compile(r"[^\W\d_xX]")  # but for the x of 3x3
REWRITES = (
    (r"(?<! ) *#.*", ""),  # a comment
    (r"\(([^][()]*)\)", r"[\1]"),  # a pasted tuple
    (r"[|│┃║]", " "),  # walls between cells
    (r"(?<=[^\s-])(-| - )(?=\S)", " "),  # hyphens between cells
)


def rewritings(text: str) -> list[str]:
    """The text as it stands, and then with each choice of the `REWRITES`."""
    texts = [text]
    for pattern, replacement in REWRITES:
        texts += [re.sub(pattern, replacement, earlier) for earlier in texts]
    return list(dict.fromkeys(texts))


def layouts(text: str) -> Iterator[Rows]:
    """Each way to split the text. A board that is given flat is one row."""
    lists = _lists(text)
    if len(lists) > 1 and tiles_of(pasted := _rows(lists)):
        yield pasted  # in a list, [None, 5] is no title
        return
    lines = [line for line in lists or text.splitlines() if re.search(r"[\w.]", line)]
    for body in _bodies(lines):
        yield _rows(body)
        for cell in (r"\S+", r"\S"):
            if rows := _with_gap(body, cell):
                yield rows
    if len(lines) == 1 and " " in lines[0] and len(lines[0]) in (4, 9):
        yield [list(lines[0])]  # digits run together, with a space for the blank


def holds_several_boards(text: str) -> bool:
    """Whether nearly all of its numbers are the tiles of one size, each there twice or more."""
    words = [found[0] for found in NUMBER.finditer(text.replace("-", " "))]
    if sum(word.isdecimal() and len(word) > 2 for word in words) > len(words) / 2:
        words = list("".join(words))  # digits run together
    counts = Counter(value for value in map(value_of, words) if value != 0)
    cells = 1
    while counts[cells] > 1:
        cells += 1
    in_range = sum(counts[tile] for tile in range(1, cells + 1))
    has_room = max(len(words), len(re.findall(r"[^\s,;/]+", text))) >= 2 * cells - 2 * (cells > 6)
    return cells > 3 and has_room and in_range >= 0.85 * counts.total()


def _lists(text: str) -> list[str]:
    """Each innermost [...] of a pasted list or array, as a line."""
    lines = [" ".join(row.split()).rstrip(",") for row in re.findall(r"\[([^][]*)]", text)]
    # A quoted space would be lost between the spaces that numpy puts around it.
    marked = [re.sub(r"(?<![^\s,])(' ?'|\" ?\")(?![^\s,])", "_", line) for line in lines]
    return marked if tiles_of(_rows(marked)) else [line for line in lines if not _is_title(line)]


def _bodies(lines: list[str]) -> Iterator[list[str]]:
    """The lines that may be the rows: those below the titles, and below any size."""
    first = 0
    while first < len(lines) - 1 and _is_title(lines[first]):
        first += 1
    body = _split_line(lines[first]) if len(lines) == first + 1 else lines[first:]
    if _is_size(body) and not _is_lost_row(body[0], body[1:]):
        yield body[1:]
    if body and not (first and _is_lost_row(lines[first - 1], body)):
        yield body
    if first:  # a short row with a letter for its blank looks like a title
        yield lines[first - 1 :]


def _is_title(line: str) -> bool:
    """Words, a comment, or a size such as 3x3. A row with one bad cell is still a row."""
    cells = [cell for cell in _cells(line) if cell]
    numbers = sum(bool(NUMBER.fullmatch(cell)) and cell[0] != "-" for cell in cells)
    worded = bool(LETTER.search(line)) and numbers <= len(cells) / 2
    return worded or line.startswith("# ") or bool(re.fullmatch(r"\W*\d+(x|\s*×\s*)\d+\W*", line))


def _is_size(lines: list[str]) -> bool:
    """Whether the first line, such as 3 or 3 3, counts the rows of those that follow."""
    size = [cell for cell in _cells(lines[0]) if cell] if len(lines) > 1 else []
    if len(size) not in (1, 2) or not all(cell.isdecimal() and len(cell) < 9 for cell in size):
        return False
    if len(lines) > 2:
        return int(size[0]) == len(lines) - 1
    flat = _cells(lines[1])
    return len(size) == 1 and int(size[0]) ** 2 in (len(flat), len(flat[0]) if flat else 0)


def _is_lost_row(line: str, body: list[str]) -> bool:
    """Whether a line has the 0 that the rows below it lack, and so is a mistyped row."""
    cells, rows = _cells(line), _rows(body)
    numbers_only = all(cell.isdecimal() and cell.strip("0") for row in rows for cell in row)
    return "0" in cells and len(cells) == len(rows[0]) and numbers_only


def _split_line(line: str) -> list[str]:
    """The rows of a board on one line."""
    parts = [part for part in re.split(" / |/" if "/" in line else "; ?", line) if part.strip()]
    if "/" in line:
        return parts
    if ";" in line:
        are_rows = all(len(_cells(part)) > 1 for part in parts) or _are_digit_rows(parts)
        return parts if are_rows else [line]
    return next(filter(_are_digit_rows, (line.split(), _cells(line))), [line])


def _are_digit_rows(parts: list[str]) -> bool:
    digits = "".join(parts).replace(" ", "")
    return all(len(part.strip()) > 1 for part in parts) and len(digits) <= 10


def _rows(lines: list[str]) -> list[list[str]]:
    rows = [_cells(line) for line in lines]
    for edge in (0, -1):  # a spreadsheet's empty columns
        while len(rows) > 1 and all(len(row) > 1 and not row[edge] for row in rows):
            for row in rows:
                row.pop(edge)
    if sum(len(row) == 1 for row in rows) > len(rows) / 2:  # digits run together
        return [
            list(row[0]) if len(row) == 1 and len(LETTER.findall(row[0])) < 2 else row
            for row in rows
        ]
    return rows


def _cells(line: str) -> list[str]:
    line = line.replace('"', "").replace("'", "")
    if len(line.split()) > len(re.split(r"[,;\t]", line)):
        return line.strip(" ,;").split()
    return [cell.strip() for cell in re.split(r"[,;\t]", line)]


def _with_gap(lines: list[str], cell: str) -> list[list[str]] | None:
    """The rows, if their columns line up and one row has only spaces in one of them."""
    found = [list(re.finditer(cell, line)) for line in lines]
    width = max(map(len, found))
    short = [index for index, row in enumerate(found) if len(row) < width]
    if len(short) != 1 or len(found[short[0]]) != width - 1:
        return None
    rows, line = [[match[0] for match in row] for row in found], lines[short[0]]
    full = [row for row in found if len(row) == width]
    # A column is the stretch that its cells share, whether they are set left or right.
    columns = [
        slice(max(match.start() for match in column), min(match.end() for match in column))
        for column in zip(*full, strict=True)
    ]
    gaps = [index for index, column in enumerate(columns) if not line[column].strip()]
    # A line that just stops short may have lost a space anywhere.
    if len(gaps) != 1 or not line[columns[gaps[0]]]:
        return None
    rows[short[0]].insert(gaps[0], " ")
    return rows
