"""A search as its views see it."""

from typing import Any

from ...logic.search.result import cost_text
from ...logic.search_lab.cards import Faces, Grids, card_for, grids_of, move_name
from ...logic.search_lab.predict import why_not_next
from ...logic.search_lab.recording import SearchRecording
from ...logic.search_lab.scoring import rounded
from ...logic.util.arguments import whole_number
from ...logic.util.arrays import Json
from ...logic.util.wording import counted
from ..base.part import Part, message
from ..base.transport import is_hurried

INFINITE = 1e99  # JSON has no infinity


class SearchTree(Part[Any]):
    def __init__(self, view: Any, search: SearchRecording) -> None:
        super().__init__(view)
        self._search = search

    def snapshot(self) -> Json:
        search, win = self._search, None
        if search.state.solved and (goal := search.goal):
            cost = "" if goal.g == goal.depth else f", costing {cost_text(goal.g)},"
            found = f"{counted(goal.depth, 'move')}{cost}"
            win = f"Found a path of {found} in {counted(search.cursor, 'expansion')}."
            if caveat := search.result.caveat:
                win += f" A cheaper path may exist: {caveat}."
        place = f"Expansion {search.cursor:,}" if search.cursor else "At the start"
        return {"win": win, "announcement": "" if is_hurried(search) else place}

    def scene(self) -> Json:
        """The whole tree, once. A view works out any step of it from the cursor."""
        search, log, scoring = self._search, self._search.log, self._search.scoring
        nodes, lives = list(log.lives), log.lives.values()
        numbers = {node: number for number, node in enumerate(nodes)}
        faces, names = Faces(nodes), dict[str, int]()
        moves = [names.setdefault(move_name(node), len(names)) for node in nodes]
        card = card_for(faces.size, nodes, scoring, names)
        return {
            "algorithm": scoring.algorithm,
            "weight": scoring.weight and float(scoring.weight),
            "measures": scoring.measures,
            "reason": search.result.reason,
            "note": search.settings["note"],
            "predict": not search.settings["assist"],
            **{
                measure: [min(rounded(scoring.value(node, measure)), INFINITE) for node in nodes]
                for measure in scoring.measures
            },
            "parents": [numbers[node.parent] if node.parent else -1 for node in nodes],
            "born": [life.born for life in lives],
            "left": [life.left for life in lives],
            "moves": moves,
            "faces": list(faces.numbers.values()),
            "ranked": [numbers[node] for node in log.ranked()],
            "expansions": [numbers[node] for node in log.expansions],
            "restarts": sorted(numbers[node] for node in log.restarts),
            "cutOff": [numbers[node] for node in nodes if log.lives[node].cut_off],
            "again": [numbers[node] for node in nodes if log.lives[node].again],
            "path": [numbers[node] for node in log.path_to(search.goal)],
            "moveNames": list(names),
            "card": {
                "width": card.width,
                "height": card.height,
                "faceWidth": card.face_width,
                "faceHeight": card.face_height,
                "beside": card.beside,
            },
            "shape": faces.grids and faces.grids.boards.shape[1:],
            "boards": faces.grids and _packed(faces.grids),
            "cells": faces.grids.cells if faces.grids else [],
            "labels": faces.labels or None,
            "map": _map(log.start, faces),
        }

    @message()
    def predict(self, node: int, cursor: str) -> str | None:
        search = self._search
        if cursor != str(search.cursor):  # as the second of a double click is
            return None
        nodes = list(search.log.lives)
        chosen = nodes[whole_number("node", node, 0, len(nodes) - 1)]
        if reason := why_not_next(search.state, chosen):
            raise ValueError(reason)
        self.widget.step()
        return "Right. Which is next?" if search.cursor < search.length else None


def _packed(grids: Grids) -> bytes:
    return grids.boards.astype("<u2" if len(grids.cells) > 256 else "u1").tobytes()


def _map(start: Any, faces: Faces) -> Json | None:
    if not faces.places or not (grids := grids_of([start])):
        return None
    [ground] = grids.boards
    return {
        "shape": ground.shape,
        "ground": ground.ravel().tolist(),
        "cells": grids.cells,
        "places": [row * ground.shape[1] + col for row, col in faces.places],
    }
