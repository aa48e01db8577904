"""A search as its views see it."""

from typing import Any

from ...logic.drawing.grid import GridPicture
from ...logic.drawing.look import look_of
from ...logic.search.result import cost_text
from ...logic.search.textbook import given_state
from ...logic.search_lab.cards import Faces, Grids, card_for, move_name
from ...logic.search_lab.predict import why_not_next
from ...logic.search_lab.recording import SearchRecording
from ...logic.search_lab.roles import PATH_LINE, ROLES
from ...logic.search_lab.rules import order_rule, ranked_by
from ...logic.search_lab.scenery import map_has_costs
from ...logic.util.arguments import whole_number
from ...logic.util.arrays import Json
from ...logic.util.wording import counted
from ..base.part import Part, message
from ..base.transport import is_hurried

INFINITE = 1e99  # JSON has no infinity


class SearchTree(Part[Any]):
    def __init__(self, view: Any, recording: SearchRecording) -> None:
        super().__init__(view)
        self._recording, self._search = recording, recording.search

    def snapshot(self) -> Json:
        search, done, win = self._search, self._recording.cursor, None
        if self._recording.state.solved and (goal := search.goal):
            cost = "" if goal.g == goal.depth else f", costing {cost_text(goal.g)},"
            found = f"{counted(goal.depth, 'move')}{cost}"
            win = f"Found a path of {found} in {counted(done, 'expansion')}."
            if search.result.expanded is None:
                win = f"Found a path of {found.removesuffix(',')}. {search.note}"
            if caveat := search.result.caveat:
                win += f" A cheaper path may exist: {caveat}."
        place = f"Expansion {done:,}" if done else "At the start"
        shown = search.history.shown(done)
        return {
            "win": win,
            "announcement": "" if is_hurried(self._recording) else place,
            "first": shown.start,
            "end": shown.stop,
            "round": search.history.round_at(done),
            "layout": search.layouts.offset(done),
        }

    def scene(self) -> Json:
        """The whole tree, once, so that a step sends next to nothing."""
        search, settings = self._search, self._recording.settings
        log, scoring, history = search.log, search.scoring, search.history
        nodes, numbers = history.nodes, history.numbers
        faces, names = Faces(nodes), dict[str, int]()
        moves = [names.setdefault(move_name(node, scoring), len(names)) for node in nodes]
        card = card_for(faces.size(faces.board_size), nodes, scoring, names)
        used = {change.role for change in history.changes}
        roles = {name: index for index, name in enumerate(role for role in ROLES if role in used)}
        return {
            "algorithm": scoring.algorithm,
            "weight": scoring.weight and float(scoring.weight),
            "measures": scoring.measures,
            "reason": search.result.reason,
            "note": search.note,
            "predict": not settings["assist"],
            "rule": order_rule(scoring, log),
            "byDepth": log.has_rule and not ranked_by(scoring.algorithm, log),
            **{
                m: [min(scoring.rounded[scoring.value(node, m)], INFINITE) for node in nodes]
                for m in scoring.measures
            },
            "parents": [numbers[node.parent] if node.parent else -1 for node in nodes],
            "born": [life.born for life in log.lives.values()],
            "moves": moves,
            "faces": list(faces.numbers.values()),
            "ranked": [numbers[node] for node in log.ranked()],
            "expansions": [numbers[node] for node in log.expansions],
            "path": [numbers[node] for node in history.path],
            "roles": [{"name": name, **ROLES[name]._asdict()} for name in roles],
            "pathLine": PATH_LINE,
            "changes": [
                n for time, node, role in history.changes for n in (time, node, roles[role])
            ],
            "columns": search.layouts.table.tobytes(),
            "moveNames": list(names),
            "card": {
                "width": card.width,
                "height": card.height,
                "faceWidth": card.face_width,
                "faceHeight": card.face_height,
                "board": faces.board_size,
                "beside": card.beside,
            },
            "shape": faces.grids and faces.grids.boards.shape[1:],
            "boards": faces.grids and _packed(faces.grids),
            "cells": faces.grids.cells if faces.grids else [],
            "labels": faces.labels or None,
            "overview": self._overview(faces),
        }

    def _overview(self, faces: Faces) -> Json | None:
        """The graph or the map, with the node or the cell at which each face is."""
        search, start = self._search, self._search.log.start
        main = search.scoring.measures[-1]
        if graph := search.graph:
            sites = [graph.index[given_state(state)] for state in faces.states]
            return {"graph": graph.scene(), "sites": sites, "caption": ""}
        if not search.map or not faces.places:
            return None
        cols, costs = search.map.boards.shape[2], map_has_costs(search.map, search.log)
        meaning = {"g": "the cost so far", "h": "the estimate", "f": "cost so far plus estimate"}
        others = " Other numbers are the cost to enter." * costs
        return {
            "map": GridPicture(start.board, "map", look_of(start)).as_json(),
            "sites": [row * cols + col for row, col in faces.places],
            "caption": f"Reached cells show {main}, {meaning[main]}.{others}",
        }

    @message()
    def predict(self, node: int | None, cursor: str) -> str | None:
        recording, nodes = self._recording, self._search.history.nodes
        if cursor != str(recording.cursor):  # as the second of a double click is
            return None
        if node is None:
            raise ValueError("The search has not reached that place. Choose from the frontier.")
        chosen = nodes[whole_number("node", node, 0, len(nodes) - 1)]
        if reason := why_not_next(self._search, recording.cursor, chosen):
            raise ValueError(reason)
        self.widget.step()
        return "Right. Which is next?" if recording.cursor < recording.length else None


def _packed(grids: Grids) -> bytes:
    return grids.boards.astype("<u2" if len(grids.cells) > 256 else "u1").tobytes()
