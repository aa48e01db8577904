"""A stack of bricks as people type it."""

import re

from ..values import Board, whole_grid
from .pieces import KINDS, PRESET

VALUES = {
    **dict.fromkeys("._·", 0),
    **dict.fromkeys("#X", PRESET),
    **{kind: value for value, kind in enumerate(KINDS, 1)},
    **{str(value): value for value in range(PRESET + 1)},
}
PADDING = re.compile(r"""[\s,;|"'\[\]()]""")


def read_rows(name: str, text: str) -> Board:
    """One character to a cell. Spaces, commas, quotes, brackets and walls only separate them."""
    text = text.strip().replace("…", "...")  # as word processors rewrite them
    lines = text.splitlines()
    if text.count("[") > 1:  # a pasted array, perhaps of floats
        lines = [re.sub(r"(?<=\d)\.0*", "", row) for row in re.findall(r"\[([^][]*)]", text)]
    elif len(lines) == 1:
        lines = re.split("/" if "/" in text else r""";|(?<=\S\S["']),""", text)
    lines = [line for line in lines if _cells(line).strip("+-=`")]  # nor a drawn floor
    while len(lines) > 1 and _is_title(lines[0]):
        lines.pop(0)
    if not lines:
        raise ValueError(f"{name} is empty")
    for row, line in enumerate(lines):
        if wrong := [cell for cell in _cells(line) if cell not in VALUES]:
            raise ValueError(
                f"row {row} of {name} has {wrong[0]!r}; a cell is . (empty), # or one of {KINDS}"
            )
        if _has_gap(line):
            raise ValueError(f"row {row} of {name} has a cell left blank; write . for an empty one")
    return whole_grid(name, [[VALUES[cell] for cell in _cells(line)] for line in lines])


def _cells(line: str) -> str:
    return PADDING.sub("", line).upper()


def _is_title(line: str) -> bool:
    """A row with one bad cell is still a row."""
    cells = _cells(line)
    foreign = sum(cell.isalpha() and cell not in VALUES for cell in cells)
    return foreign > 1 and sum(map(cells.count, ".#")) < len(cells) / 4


def _has_gap(line: str) -> bool:
    """Whether an empty cell seems to be written as nothing, and so lost with the padding."""
    if not re.search(r"[^\s,;]{2}", line.replace('"', "")):  # the cells stand apart
        return bool(re.search(r"(^|[,;])\s*([,;]|$)|\t *\t", line.strip("\t")))
    return bool(re.search(r"[#.\w] +[#.\w]", line))
