"""A stack of bricks as people type it."""

import re

from ...util.arguments import whole_grid
from ...util.arrays import Board
from .pieces import KINDS, PRESET

VALUES = {
    **dict.fromkeys("._·", 0),
    **dict.fromkeys("#X", PRESET),
    **{kind: value for value, kind in enumerate(KINDS, 1)},
    **{str(value): value for value in range(PRESET + 1)},
}
PADDING = re.compile(r"""[\s,;|"'()]|^\s*\[|],?\s*$""")


def read_rows(name: str, text: str) -> Board:
    """One character to a cell. Spaces, commas, quotes and | only separate them."""
    lines = [line for line in _lines(text) if _cells(line).strip("+-=`")]  # nor a drawn floor
    while len(lines) > 1 and _is_title(lines[0], len(_cells(lines[-1]))):
        lines.pop(0)
    if not lines:
        raise ValueError(f"{name} is empty")
    rows = list(map(_cells, lines))
    for index, (line, row) in enumerate(zip(lines, rows, strict=True)):
        if wrong := [cell for cell in row if cell not in VALUES]:
            fault = f"has {wrong[0]!r}; a cell is . (empty), # or one of {KINDS}"
        elif re.search("[1-8]", row) and "#" in "".join(rows):
            fault = "has numbers, but the rest is drawn with #; leave out any ruler or size"
        elif _has_gap(line):
            fault = "has a cell left blank; write . for an empty one"
        else:
            continue
        raise ValueError(f"row {index} of {name} {fault}")
    return whole_grid(name, [[VALUES[cell] for cell in row] for row in rows])


def _lines(text: str) -> list[str]:
    text = text.strip("\r\n").replace("…", "...")  # as word processors rewrite them
    if re.search(r"\[\s*\[", text):  # a pasted array, perhaps of floats
        return [re.sub(r"(?<=\d)\.0*", "", row) for row in re.findall(r"\[([^][]*)]", text)]
    if len(text.strip().splitlines()) > 1:
        return text.splitlines()
    return re.split("/" if "/" in text else r""";|(?<=\S\S["']),""", text)


def _cells(line: str) -> str:
    return PADDING.sub("", line).upper()


def _is_title(line: str, width: int) -> bool:
    """Words. A row with wrong letters in it is still a row."""
    cells = _cells(line)
    worded = re.search(r"[^\W\d_]{3}", line) and set(cells) - set(VALUES) and ".." not in cells
    return bool(worded) and (len(cells) != width or " " in line.strip())


def _has_gap(line: str) -> bool:
    """Whether an empty cell seems to be written as nothing, and so lost with the padding."""
    if not re.search(r"[^\s,;|]{2}", line.replace('"', "")):  # the cells stand apart
        return bool(re.search(r"(^|[,;])\s*([,;]|$)|(^|\t) *(\t|$)", line))
    return bool(re.search(r"[#.\w|] +[#.\w|]", line))
