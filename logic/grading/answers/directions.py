"""Reading directions, for every game that has them."""

import re
from enum import Enum

from ...util.directions import STEPS

COMPASS = {"north": "up", "south": "down", "west": "left", "east": "right"}
NAMES = {name: name for name in STEPS} | COMPASS
INITIALS = {name[0]: direction for name, direction in NAMES.items()}

WORD = re.compile(r"[^\W\d_]+")
DIRECTION = re.compile(rf"(?<![^\W\d_])({'|'.join(NAMES)})(?:wards?)?(?![^\W\d_])", re.I)
# Among other marks, a letter may be part of a drawing, as in "# E #", or a variable, as in "n = 6".
RUN = r"(?:[UDLR]+|[udlr]+|[NSWE]+|[nswe])"
BETWEEN = r"(?:['\"]?(?:, ?| | ?-+> ?| ?→ ?)['\"]?)"
ONLY_INITIALS = re.compile(rf"(?:\d+ )?[\[(]?['\"]?{RUN}(?:{BETWEEN}{RUN})*['\"]?[\])]?,?")


def directions_in(value: object, *, initials: bool = True) -> list[str]:
    """Each direction in "Moving right", "East", "DDRU" or `Direction.UP`, as "up", "down"…

    Initials count only where the text has nothing else.
    """
    if isinstance(value, Enum):
        return directions_in(value.name) or directions_in(value.value)
    if not isinstance(value, str):
        return []
    if names := DIRECTION.findall(value):
        return [NAMES[name.casefold()] for name in names if name.casefold() in NAMES]
    if initials and ONLY_INITIALS.fullmatch(value.strip()):
        return [INITIALS[letter] for letter in value.lower() if letter.isalpha()]
    return []
