"""From a playthrough to a save, and back."""

import json
from itertools import groupby
from typing import Any

import numpy as np

from ..core.moves import Moves, record
from ..core.notation import PLAIN, Notation, Save, notation_of
from ..core.notes import Stretch
from ..core.playthrough import Playthrough
from ..core.route import Route
from ..core.segments import Segment
from ..core.state import M, State
from ..core.validation import validate
from ..util.arguments import whole_number
from ..util.errors import IllegalMove
from ..util.wording import brief, counted


def save_of(playthrough: Playthrough[Any, Any], notation: Notation[Any, Any]) -> Save:
    """`PLAIN` saves any playthrough as a game of one's own."""
    settings = playthrough.settings
    start, picture = notation.write_start(playthrough.start, settings)
    kept = {name: settings[name] for name in notation.saved_settings if name in settings}
    kept |= {"authors": playthrough.authors} if playthrough.authors else {}
    moves = playthrough.timeline.route().saved()
    return Save(notation.name, kept, start, playthrough.cursor, moves, picture)


def playthrough_of(
    save: Save, notation: Notation[Any, Any], required_start: State[Any] | None = None
) -> Playthrough[Any, Any]:
    """Every move is checked against the rules."""
    settings = {
        name: save.settings[name] for name in notation.saved_settings if name in save.settings
    }
    if notation is PLAIN and required_start is not None:
        validate(start := required_start)
        begins_right = np.array_equal(save.start["board"], start.board)
    elif save.start.get("needs_code") and required_start is not None:
        start = required_start
        written = notation_of(start).write_start(start, settings)[0]
        begins_right = json.loads(json.dumps(written)) == save.start
    else:
        start, more_settings = notation.read_start(save)
        settings |= more_settings
        for name, value in notation.write_start(start, settings)[0].items():
            if save.start[name] is None and value is not None:  # chance has filled the gap
                raise KeyError(name)
        begins_right = required_start is None or required_start == start
    if not begins_right:
        raise ValueError("it does not begin in the state given as start")

    playthrough = Playthrough[Any, Any](start, settings)
    playthrough.lay(Moves(saved_route(start, save.moves)))
    if not 0 <= save.cursor <= playthrough.length:
        moves = counted(playthrough.length, "move")
        raise ValueError(f"cursor cannot be {brief(save.cursor)} among {moves}")
    playthrough.seek(save.cursor)
    playthrough.authors = tuple(
        Stretch(
            whole_number("a start", first, 0),
            whole_number("an end", end, 0),
            notation.read_author(author),
        )
        for first, end, author in save.settings.get("authors", ())
    )
    return playthrough


def saved_route(start: State[M], items: list[Any]) -> Route[M]:
    segments: list[Segment[M]] = []
    state, notation = start, notation_of(start)
    # Each recipe is a run by itself, and the plain moves between them make the others.
    for _, run in groupby(enumerate(items), lambda pair: isinstance(pair[1], dict) and pair):
        indices, part = zip(*run, strict=True)
        if not isinstance(part[0], dict):
            segments += record(state, map(notation.read_saved_move, part), indices[0]).segments
        else:
            try:
                segments.append(notation.read_recipe(state, part[0]))
            except ValueError as error:
                raise IllegalMove(f"moves[{indices[0]}]: {error}") from None
        state = segments[-1].state(segments[-1].length)
    return Route.of(start, segments)
