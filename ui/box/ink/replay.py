"""A drawing that draws itself again, stroke by stroke."""

from collections.abc import Sequence

from device.drawing.strokes import Stroke
from device.lights.scene import next_beat_ms
from ui.box.ink.layer import Layer
from ui.box.ink.picture import Picture
from ui.box.toolkit.box import Box
from ui.box.toolkit.view import View

FRAME_MS = 33
MS_PER_POINT = 8  # about twice the speed of the hand
LONGEST_MS = 3000


class Replay:
    def __init__(self, strokes: Sequence[Stroke], since_ms: int) -> None:
        self._strokes = tuple(strokes)
        self._since_ms = since_ms
        self._total = sum(len(stroke.points) for stroke in strokes)
        self._length_ms = max(min(self._total * MS_PER_POINT, LONGEST_MS), 1)
        self._picture = Picture()
        self._layer: Layer | None = None  # of the stroke under way
        self._rewind()

    @property
    def ends_at_ms(self) -> int:
        return self._since_ms + self._length_ms

    def place(self, view: View, box: Box) -> None:
        if self._picture.would_resize(view, box):
            self._rewind()
        self._picture.place(view, box)
        if view.now_ms < self.ends_at_ms:
            self._draw_up_to(self._total * (view.now_ms - self._since_ms) // self._length_ms)
            view.redraw_at(next_beat_ms(view.now_ms, FRAME_MS, self._since_ms))
        else:
            self._drop_layer()
            self._picture.show(self._strokes)

    def _rewind(self) -> None:
        self._drawn = self._stroke = self._point = 0
        self._drop_layer()
        self._picture.show(())

    def _drop_layer(self) -> None:
        if self._layer:
            self._picture.canvas.drop_stroke(self._layer)
        self._layer = None

    def _draw_up_to(self, count: int) -> None:
        canvas = self._picture.canvas
        for _ in range(count - self._drawn):
            stroke = self._strokes[self._stroke]
            self._layer = self._layer or canvas.begin_stroke(stroke.brush)
            self._layer.extend([stroke.points[self._point]])
            self._drawn, self._point = self._drawn + 1, self._point + 1
            if self._point == len(stroke.points):
                self._stroke, self._point = self._stroke + 1, 0
                canvas.keep_stroke(self._layer, self._strokes[: self._stroke])
                self._layer = None
