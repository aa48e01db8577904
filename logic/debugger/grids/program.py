"""A recorded program's grids and graphs, and the one that is shown."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from ...core.state import State
from ...drawing.graph import GraphDrawing, NodeMark
from ...drawing.grid import CellMark, GridPicture, draw_grid
from ...drawing.look import Look, look_of
from ...drawing.sketch import TILE, Sketch
from ...games.maze.layout import WALL
from ...games.maze.state import MazeState
from ...search.graph import Graph
from ...search.layout import layout
from ...util.arrays import Cell
from ..recording import CodeRecording
from .choice import Candidate, candidates_of
from .marks import Mark, Marker
from .pictures import Styles, picture_of, two_colours
from .surfaces import GridValue, Network, Surface, is_same, size_of
from .survey import Survey, spread

MAP = "map"  # the name of a maze's map, where the program has no copy of it
STYLE_STEPS = 8  # that are looked at to give the marks their styles


class GraphPicture(NamedTuple):
    drawing: GraphDrawing
    marks: list[NodeMark]


def draw(picture: GridPicture | GraphPicture, sketch: Sketch) -> None:
    if isinstance(picture, GridPicture):
        draw_grid(sketch, picture)
    else:
        picture.drawing.draw_on(sketch, picture.marks)


class ProgramGrids:
    """`start` is the position of the game that the program plays, if any."""

    def __init__(self, recording: CodeRecording, start: State[Any] | None) -> None:
        self._recording, self._start = recording, start
        self._shown: dict[str, ShownGrid] = {}

    @cached_property
    def names(self) -> list[str]:
        """Of what can be drawn, with the one that the program works on first."""
        first = [one.name for one in self._copies] or [MAP] * isinstance(self._start, MazeState)
        return list(dict.fromkeys([*first, *(one.name for one in self._candidates)]))

    @property
    def usual(self) -> str | None:
        """None with a game that has a board of its own to show."""
        is_shown = self._start is None or isinstance(self._start, MazeState)
        return self.names[0] if is_shown and self.names else None

    def __getitem__(self, name: str) -> "ShownGrid":
        if name not in self._shown:
            one = next((one for one in self._candidates if one.name == name), None)
            is_map = isinstance(self._start, MazeState) and (one is None or one in self._copies)
            maze = self._start if is_map and isinstance(self._start, MazeState) else None
            own = sorted(self._copies, key=lambda copy: copy is not one) if is_map else [one]
            self._shown[name] = ShownGrid(
                self._survey, [*filter(None, own)], self._candidates, maze
            )
        return self._shown[name]

    @cached_property
    def _survey(self) -> Survey:
        return Survey(self._recording)

    @cached_property
    def _candidates(self) -> list[Candidate]:
        return candidates_of(self._survey)

    @cached_property
    def _copies(self) -> list[Candidate]:
        """The program's own copies of a maze's map: their walls are where the maze has its."""
        if not isinstance(self._start, MazeState):
            return []
        walls = self._start.board == WALL

        def is_copy(grid: Surface) -> bool:
            if not isinstance(grid, GridValue) or grid.shape != walls.shape:
                return False
            return not set(grid.cells[walls].tolist()) & set(grid.cells[~walls].tolist())

        return [one for one in self._candidates if not one.is_mask and is_copy(one.first)]


class ShownGrid:
    """One grid or graph with its marks, at any time.

    own: the variables that are drawn as it. Only a maze's map can have none, or several.
    """

    def __init__(
        self, survey: Survey, own: list[Candidate], every: list[Candidate], maze: MazeState | None
    ) -> None:
        self._recording, self._own, self.maze = survey.recording, own, maze
        self.names = [one.name for one in own]
        self._map = GridValue(None, maze.board) if maze else None
        first = self._map or own[0].first
        if isinstance(first, Network):  # which may be built edge by edge
            first = max((s for s in own[0].seen if isinstance(s, Network)), key=size_of)
        self._largest = first
        if isinstance(first, GridValue):
            alike = [one for one in every if one.form == (first.shape, first.flat)]
        else:
            alike = [one for one in every if one in own or any(is_same(s, first) for s in one.seen)]
        floor = np.argwhere(maze.board != WALL).tolist() if maze else []
        self.marker = Marker(survey, first, alike, set(map(tuple, floor)))
        self._drawings: list[tuple[Network, GraphDrawing]] = []

    @cached_property
    def look(self) -> Look:
        """The values that are drawn as colours, on any grid but a maze's map."""
        if self.maze or not isinstance(self._own[0].first, GridValue):
            return Look({}, {})
        lasting = (m for marks in self._samples for m in marks if m.role in ("many", "trail"))
        return two_colours(self._own[0], {cell for mark in lasting for cell in mark.places})

    def surface(self, time: int) -> Surface | None:
        """The program's own value. None until it has one."""
        return self._own[0].track.at(time) if self._own else None

    def marks(self, time: int, flip: bool) -> list[Mark]:
        return self._marked(time, flip)[1]

    def next_change(self, time: int) -> int | None:
        return self._own[0].track.next_change(time) if self._own else None

    def next_stop(self, time: int) -> int | None:
        """For playing by changes. Where the grid itself stays as it is, its marks change."""
        if self._own and self._own[0].changes:
            return self.next_change(time)
        times = self.marker.changes
        index = bisect_right(times, time)
        return times[index] if index < len(times) else None

    def picture(
        self, time: int, flip: bool, walked: Sequence[Cell] = ()
    ) -> GridPicture | GraphPicture | None:
        """`walked` are the cells that a maze's moves have led through."""
        surface, found = self._marked(time, flip)
        marks = self._styles.apply(found)
        if isinstance(surface, Network):
            return GraphPicture(self._drawing(surface), [NodeMark(*mark) for mark in marks])
        if surface is None:
            return None
        has_changed = time and self._own and self._own[0].track.may_change_at(time)
        before = self.surface(time - 1) if has_changed else None
        # One of another shape is another list, such as the half that a merge sort passes on.
        before = before if isinstance(before, GridValue) and before.shape == surface.shape else None
        edge = self.marker.evidence.leaves_grid or any(
            step.kind == "raise" for step in spread(self._recording.steps, 2)
        )
        if self.maze:
            return self._on_map(time, before, marks, walked)._replace(edge=edge)
        return picture_of(surface, before, self.look, marks, edge)

    def _marked(self, time: int, flip: bool) -> tuple[Surface | None, list[Mark]]:
        if not self._recording.steps:
            return self._map, []
        moment = self._recording.at(time)
        surface = self._map or self._own[0].track.at(time, moment)
        return surface, self.marker.at(time, moment, surface, self._own, flip) if surface else []

    @cached_property
    def _samples(self) -> list[list[Mark]]:
        """The marks at a few times, the latest first."""
        times = range(len(self._recording.steps))
        times_back = reversed([*spread(times[:5_000], STYLE_STEPS), *times[-1:]])
        return [self.marks(time, flip=False) for time in times_back]

    @cached_property
    def _styles(self) -> Styles:
        """Given out late in the run, when it shows which collection is large and which a path."""
        styles = Styles()
        for marks in self._samples:
            styles.apply(marks)
        return styles

    def _on_map(
        self, time: int, before: GridValue | None, marks: list[CellMark], walked: Sequence[Cell]
    ) -> GridPicture:
        """What the program has written into its copy is shown on the maze's own map."""
        assert self.maze
        copy, changed = self.surface(time), list[Cell]()
        if isinstance(copy, GridValue) and isinstance(first := self._own[0].first, GridValue):
            cells, changed = copy.differences(first), copy.differences(before or copy)
            texts = [str(copy.cells[cell]) for cell in cells]
            marks = [CellMark("", cells, "#8a94a0", "fill", texts), *marks]
        if len(walked) > 1:
            marks += [
                CellMark("moves", walked, TILE, "trail"),
                CellMark("", walked[-1:], TILE, "ring"),
            ]
        return GridPicture(self.maze.board, "map", look_of(self.maze), marks, changed, "both")

    def _drawing(self, network: Network) -> GraphDrawing:
        """Its nodes keep their places while a graph is being built or changed."""
        for known, drawing in self._drawings:
            if is_same(known, network):
                return drawing
        if isinstance(graph := network.source, Graph):
            drawing = graph.drawing
        else:
            is_placed = network.edges.keys() <= self._positions.keys()
            drawing = GraphDrawing(
                network.edges, self._positions if is_placed else layout(network.edges)
            )
        self._drawings = [(network, drawing), *self._drawings[:20]]
        return drawing

    @cached_property
    def _positions(self) -> dict[Any, tuple[float, float]]:
        return layout(self._largest.edges) if isinstance(self._largest, Network) else {}
