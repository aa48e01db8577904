"""Drawing a jigsaw's edge by hand."""

import numpy as np

from ..logic.core.arrays import Json
from ..logic.core.chance import Dice
from ..logic.inputs.arguments import flag, is_number, whole_number
from ..logic.inputs.wording import brief
from ..logic.jigsaw.cut import Cut
from ..logic.jigsaw.edge import Edge
from ..logic.pictures.loading import PictureSource, jpeg, read_source
from .base.live import Live
from .base.observable import Observable

SAMPLE_CUT = (2, 3)
SAMPLE_PIXELS = 480


class EdgeEditor(Observable):
    """Drag the control points of an edge, and see the piece and the cut that it makes.

    `edge` is a trait that works both ways: `Jigsaw(edge=editor.edge)` plays what was drawn.
    `mirrored` keeps the halves alike, and `t`, from 0 to 1, shows de Casteljau's construction.
    """

    _front_end = "editor"

    def __init__(self, edge: Edge | None = None, *, picture: PictureSource | None = None) -> None:
        self._edge = Edge._of(edge)
        self._mirrored = _mirror(self._edge, 0) == self._edge
        self._t = 0.5
        self._jpeg = jpeg(read_source(picture, SAMPLE_PIXELS))
        super().__init__()

    @Live
    def edge(self) -> Edge:
        """The edge as it is now drawn. It may be one that `Jigsaw` refuses; see `edge.fault`."""
        return self._edge

    @edge.setter
    def _set_edge(self, edge: Edge) -> None:
        with self._change():
            self._edge = Edge._of(edge)
            self._mirrored &= np.allclose(_mirror(self._edge, 0).points, self._edge.points)

    @Live
    def mirrored(self) -> bool:
        """Whether each half follows the other. Switching it on copies the left half."""
        return self._mirrored

    @mirrored.setter
    def _set_mirrored(self, mirrored: object) -> None:
        with self._change():
            self._mirrored = flag("mirrored", mirrored)
            self._edge = _mirror(self._edge, 0) if mirrored else self._edge

    @Live
    def t(self) -> float:
        """How far along each Bézier the construction is shown."""
        return self._t

    @t.setter
    def _set_t(self, t: object) -> None:
        if not is_number(t) or not 0 <= t <= 1:
            raise ValueError(f"t must be from 0 to 1, not {brief(t)}")
        with self._change():
            self._t = float(t)

    def _describe(self) -> Json:
        cut = Cut(SAMPLE_CUT, self._edge, "alternating", Dice(0), 1)
        return {
            **super()._describe(),
            "points": self._edge.points.tolist(),
            "fault": self._edge.fault,
            "mirrored": self._mirrored,
            "t": self._t,
            "cut": [line.round(4).tolist() for line in cut.inner_lines()],
        }

    def _describe_scene(self) -> Json:
        return {"jpeg": self._jpeg, "shape": SAMPLE_CUT, "presets": Edge.presets}

    def _on_drag(self, point: int, x: float, y: float) -> None:
        points = self._edge.points.copy()
        points[whole_number("point", point, 1, 5)] = round(x, 3), round(y, 3)
        self.edge = _mirror(Edge(points), point) if self._mirrored else Edge(points)

    def _on_preset(self, name: str) -> None:
        self.edge = Edge(name)

    def _on_mirrored(self, on: bool) -> None:
        self.mirrored = on

    def _on_t(self, t: float) -> None:
        self.t = t

    def __repr__(self) -> str:
        return f"EdgeEditor({self._edge!r})"


def _mirror(edge: Edge, leading: int) -> Edge:
    """The edge with the half that holds this point copied to the other."""
    points = edge.points.copy()
    source, target = ([1, 2], [5, 4]) if leading <= 3 else ([5, 4], [1, 2])
    points[target] = np.round(points[source] * (-1, 1) + (1, 0), 12)
    points[3, 0] = 0.5
    return Edge(points)
