"""Reading moves from a line such as "5", "slide tile 5 left", "up" or "UULD"."""

import re

DIRECTIONS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
INITIALS = {name[0]: name for name in DIRECTIONS}
FILLER = {"move", "moved", "slide", "tile", "the", "blank"}


def move_words(line: str) -> list[str]:
    """Tiles' numbers and the blank's directions. None at all, if the line has other words."""
    words = [word for word in re.findall(r"\w+", line.lower()) if word not in FILLER]
    if set(letters := "".join(words)) <= INITIALS.keys():
        return [INITIALS[letter] for letter in letters]
    if len(words) == 2 and words[0].isdecimal() and words[1] in DIRECTIONS:
        return words[:1]  # the direction is that tile's, and adds nothing
    is_move = [word in DIRECTIONS or (word.isdecimal() and len(word) < 9) for word in words]
    return words if all(is_move) else []
