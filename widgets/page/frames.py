"""Recording what a widget would say at each cursor, and how it would answer its controls."""

from bisect import bisect_left

from ...logic.core.recording import Recording
from ...logic.util.arrays import Json
from ..base.router import MessageRouter
from .table import ValueTable

# Messages that have no fields, and move only the cursor.
JUMPS = ("over", "out", "next_move", "next_change", "next_stop")


def record(
    router: MessageRouter, recording: Recording, cursors: range, script: str, style: str
) -> ValueTable:
    """It moves the recording's cursor. The last entry is a `Recording` of frontend/page."""
    table, frames = ValueTable(), []
    for cursor in cursors:  # with no progress bar, which would be exported with the page
        recording.seek(cursor)
        frames.append(table.add(_frame(router, recording, cursors)))
    last = str(cursors[-1])
    about = {
        "excerpt": {"first": str(cursors.start), "last": last, "step": str(cursors.step)},
        "scene": router.scene(),
        "frontEnd": {"script": script, "style": style},
    }
    members = {name: table.add(value) for name, value in about.items()}
    table.add_entry({**members, "frames": table.add_entry(frames)})
    return table


def _frame(router: MessageRouter, recording: Recording, cursors: range) -> Json:
    snapshot, cursor = router.snapshot(), recording.cursor
    switches = snapshot.get("switches", {})
    frame: Json = {
        "snapshot": snapshot,
        "flips": {name: _flipped(router, snapshot, name) for name in switches},
        "jumps": {},
    }
    for part in router.parts:
        if for_page := getattr(part, "for_page", None):
            frame |= for_page()
    for kind in JUMPS:
        if kind in router.messages:
            router.messages[kind].handler()
            frame["jumps"][kind] = bisect_left(cursors, recording.cursor)
            recording.seek(cursor)
    return frame


def _flipped(router: MessageRouter, snapshot: Json, name: str) -> Json:
    """What a switch changes. Each has a share of the snapshot to itself, so these can be joined."""
    switch, on = router.messages["switch"].handler, snapshot["switches"][name]
    switch(name=name, on=not on)
    other = router.snapshot()
    switch(name=name, on=on)
    return {key: value for key, value in other.items() if value != snapshot.get(key)}
