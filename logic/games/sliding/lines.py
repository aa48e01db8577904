"""Reading moves from a line such as "5", "slide tile 5 left", "UULD" or "Step 1 : Down"."""

import re
from collections.abc import Sequence
from typing import NamedTuple

DIRECTIONS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
OPPOSITE = {"up": "down", "down": "up", "left": "right", "right": "left"}
INITIALS = {name[0]: name for name in DIRECTIONS}
FILLER = {"move", "moved", "slide", "tile", "the", "blank"}


class Slide(NamedTuple):
    """What is said of one move. A direction by itself is the blank's."""

    tile: int | None
    direction: str | None


def plain_slides(line: str) -> list[Slide]:
    """From a line of only tiles' numbers and directions. None at all, if it has other words."""
    words = [word for word in re.findall(r"\w+", line.lower()) if word not in FILLER]
    if set(letters := "".join(words)) <= INITIALS.keys():
        return [Slide(None, INITIALS[letter]) for letter in letters]
    if not all(word in DIRECTIONS or _is_number(word) for word in words):
        return []
    if len(words) == 2 and words[0].isdecimal() and words[1] in DIRECTIONS:
        return [Slide(int(words[0]), words[1])]
    return [Slide(None, word) if word in DIRECTIONS else Slide(int(word), None) for word in words]


def slides_by_line(lines: Sequence[str]) -> tuple[list[list[Slide]], str]:
    """The moves of each line, and a sentence on any choice that was made."""
    slides = [plain_slides(line) for line in lines]
    plain = sum(map(len, slides))
    worded = {
        index: said
        for index, line in enumerate(lines)
        if (said := _worded(line)) and (not slides[index] or len(said[1]) == 1)
    }
    others = [index for index in worded if not slides[index]]
    # Beside plain moves, a few lines such as "That is right" or "Path: up, left" are remarks.
    stated = sum(len(worded[index][1]) for index in others)
    bare_figure = (
        plain == 1 and stated > 1 and not any(s.direction for line in slides for s in line)
    )
    numbered = [(lines[index], worded[index][0]) for index in worded if slides[index]]
    if plain >= len(others) and not _is_counted(numbered) and not bare_figure:
        worded = {index: said for index, said in worded.items() if slides[index]}
    elif bare_figure:
        slides = [[] for _ in lines]
    singles = {index: said for index, said in worded.items() if len(said[1]) == 1}
    counted = _is_counted([(lines[index], numbers) for index, (numbers, _) in singles.items()])
    note = ""
    for index, (numbers, directions) in worded.items():
        if len(directions) > 1:
            sums_up = directions == [said[1][0] for said in singles.values()]
            slides[index] = [] if sums_up else [Slide(None, word) for word in directions]
        elif counted or not slides[index]:
            tiles = [number for number in numbers[counted:] if number]  # 0 is the blank itself
            slides[index] = [Slide(tiles[0] if tiles else None, directions[0])]
        else:
            continue
        if slides[index] and not note:
            tile, direction = slides[index][0]
            what = f"tile {tile} and" if tile else "the blank going"
            more = ", and so on" * (len(slides[index]) > 1)
            note = f"{lines[index].strip()[:80]!r} was read as {what} {direction}{more}."
    return slides, note


def _worded(line: str) -> tuple[list[int], list[str]] | None:
    """The numbers and the directions of a line that has directions, whatever its wording."""
    words = re.findall(r"[^\W\d_]+|\d+", line)
    directions = [word.lower() for word in words if word.lower() in DIRECTIONS]
    if not directions:  # initials count only in capitals, and at the end
        tail = re.search(r"(?:\b[UDLR]+\b\W*)+$", line[-2000:])
        directions = [INITIALS[c.lower()] for c in tail[0] if c.isalpha()] if tail else []
    return ([int(word) for word in words if _is_number(word)], directions) if directions else None


def _is_counted(lines: list[tuple[str, list[int]]]) -> bool:
    """Whether the first number of each line is 1, 2, 3…, and counts the moves."""
    numbered = [(line, numbers) for line, numbers in lines if numbers]
    firsts = [numbers[0] for _, numbers in numbered]
    if not firsts or firsts[0] > 1 or firsts != list(range(firsts[0], firsts[0] + len(firsts))):
        return False
    line, numbers = numbered[0]
    if len(firsts) > 3 or len(numbers) > 1 or firsts[0] == 0:
        return True
    # A few small tiles could be slid in that order too, as in "1 left", "2 up".
    set_apart = re.search(r"\d\s*[:.)]", line) or not plain_slides(line)
    return bool(set_apart) and "tile" not in line.lower()


def _is_number(word: str) -> bool:
    return word.isdecimal() and len(word) < 9
