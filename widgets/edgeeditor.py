"""Drawing a jigsaw's edge by hand."""

import numpy as np

from ..logic.drawing.loading import PictureSource, jpeg, read_source
from ..logic.games.jigsaw.cut import Cut
from ..logic.games.jigsaw.edge import Edge, clash_of, edge_of
from ..logic.util.arguments import flag, is_number, whole_number
from ..logic.util.arrays import Json
from ..logic.util.chance import Dice
from ..logic.util.wording import brief
from .base.live import Live
from .base.model import Model, changes
from .base.part import Part, message

SAMPLE_CUT = (2, 3)
SAMPLE_PIXELS = 480


class EdgeEditor(Model):
    """Drag the control points of an edge, and see the piece and the cut that it makes.

    `edge` is a trait that works both ways: `Jigsaw(edge=editor.edge)` plays what was drawn.
    `mirrored` keeps the halves alike, and `t`, from 0 to 1, shows de Casteljau's construction.
    """

    _front_end = "editor"

    def __init__(self, edge: Edge | None = None, *, picture: PictureSource | None = None) -> None:
        self._edge = edge_of(edge)
        self._mirrored = _mirror(self._edge, 0) == self._edge
        self._t = 0.5
        super().__init__([EditorPart(self, jpeg(read_source(picture, SAMPLE_PIXELS)))])

    @Live
    def edge(self) -> Edge:
        """The edge as it is now drawn. It may be one that `Jigsaw` refuses; see `edge.fault`."""
        return self._edge

    @edge.setter
    @changes
    def _set_edge(self, edge: Edge) -> None:
        self._edge = edge_of(edge)
        self._mirrored &= np.allclose(_mirror(self._edge, 0).points, self._edge.points)

    @Live
    def mirrored(self) -> bool:
        """Whether each half follows the other. Switching it on copies the left half."""
        return self._mirrored

    @mirrored.setter
    @changes
    def _set_mirrored(self, mirrored: object) -> None:
        self._mirrored = flag("mirrored", mirrored)
        self._edge = _mirror(self._edge, 0) if mirrored else self._edge

    @Live
    def t(self) -> float:
        """How far along each Bézier the construction is shown."""
        return self._t

    @t.setter
    @changes
    def _set_t(self, t: object) -> None:
        if not is_number(t) or not 0 <= t <= 1:
            raise ValueError(f"t must be from 0 to 1, not {brief(t)}")
        self._t = float(t)

    def __repr__(self) -> str:
        return f"EdgeEditor({self._edge!r})"


class EditorPart(Part[EdgeEditor]):
    """The control points, and a sample of the cut that they make."""

    def __init__(self, editor: EdgeEditor, picture: bytes) -> None:
        super().__init__(editor)
        self._jpeg = picture

    def snapshot(self) -> Json:
        cut = Cut(SAMPLE_CUT, self.widget.edge, "alternating", Dice(0), 1)
        clash = clash_of(self.widget.edge)
        return {
            "points": self.widget.edge.points.tolist(),
            "fault": self.widget.edge.fault,
            "crossings": clash.places.round(4).tolist() if clash else [],
            "mirrored": self.widget.mirrored,
            "t": self.widget.t,
            "cut": [line.round(4).tolist() for line in cut.inner_lines()],
        }

    def scene(self) -> Json:
        return {"jpeg": self._jpeg, "shape": SAMPLE_CUT, "presets": Edge.presets}

    @message()
    def drag(self, point: int, x: float, y: float) -> None:
        points = self.widget.edge.points.copy()
        points[whole_number("point", point, 1, 5)] = round(x, 3), round(y, 3)
        self.widget.edge = _mirror(Edge(points), point) if self.widget.mirrored else Edge(points)

    @message()
    def preset(self, name: str) -> None:
        self.widget.edge = Edge(name)

    @message()
    def mirrored(self, on: bool) -> None:
        self.widget.mirrored = on

    @message()
    def t(self, t: float) -> None:
        self.widget.t = t


def _mirror(edge: Edge, leading: int) -> Edge:
    """The edge with the half that holds this point copied to the other."""
    points = edge.points.copy()
    source, target = ([1, 2], [5, 4]) if leading <= 3 else ([5, 4], [1, 2])
    points[target] = np.round(points[source] * (-1, 1) + (1, 0), 12)
    points[3, 0] = 0.5
    return Edge(points)
