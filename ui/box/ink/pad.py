"""A page to draw on: strokes go in and are stored, and pixels come out."""

from collections.abc import Callable, Sequence
from typing import Protocol

import pygame
from msgspec import Struct, field

from device.drawing.brushes import WIDTHS, brush_of
from device.drawing.numerals import numeral
from device.drawing.strokes import Brush, Ink, Point, Stroke
from device.storage.history import Clear, since_clear
from device.touch.values import Began, Grew, Inking, Kept, Sample
from drivers.values import Tool
from ui.box.ink.layer import Layer
from ui.box.ink.picture import Picture
from ui.box.toolkit.box import Box
from ui.box.toolkit.view import View

DRAFT_EVERY_MS = 500  # so that a power cut costs only the end of a long stroke
FEWEST_POINTS_IN_A_DRAFT = 4  # fewer may be a resting hand


OnInk = Callable[[int, Brush, int, list[Point]], None]
"""Is told a stroke's number and brush, and its points from one on. None at all withdraws it."""


class Drawable(Protocol):
    """What a pad draws on: a stored drawing, or a game's by way of a seat."""

    @property
    def done(self) -> tuple[Stroke | Clear, ...]: ...

    def add_stroke(self, stroke: Stroke, began_ms: int) -> bool: ...

    def undo(self) -> None: ...

    def clear(self) -> None: ...

    def save_draft(self, brush: Brush, settled: Sequence[Point], tail: Sequence[Point]) -> None: ...

    def drop_draft(self) -> None: ...


class _LiveStroke(Struct):
    number: int
    brush: Brush
    layer: Layer | None  # a numeral's tap has none
    began_ms: int | None = None
    drafted_ms: int = 0
    settled: list[Point] = field(default_factory=list)
    unsettled: list[Point] = field(default_factory=list)

    def __len__(self) -> int:
        return len(self.settled) + len(self.unsettled)

    def so_far(self) -> Stroke:
        return Stroke(self.brush, (*self.settled, *self.unsettled))


class Pad:
    def __init__(self, history: Drawable) -> None:
        self.history = history
        self.ink = Ink.BLACK
        self.size = 1  # an index into WIDTHS
        self.part = 0  # when set, the next touch writes this number and no stroke
        self.is_locked = False
        self.picture = Picture()
        self.on_ink: OnInk | None = None
        self._guest: tuple[Layer, int] | None = (
            None  # a stroke from elsewhere, and its points so far
        )
        self._live: dict[int, _LiveStroke] = {}
        self._drafted: _LiveStroke | None = None
        self.picture.show(history.done)

    @property
    def rect(self) -> pygame.Rect:
        return self.picture.rect

    @property
    def can_undo(self) -> bool:
        return bool(self.history.done)

    @property
    def is_blank(self) -> bool:
        return not (done := self.history.done) or isinstance(done[-1], Clear)

    @property
    def has_ink(self) -> bool:
        return any(stroke.brush.ink is not Ink.ERASER for stroke in since_clear(self.history.done))

    def place(self, view: View, box: Box) -> None:
        if self.picture.would_resize(view, box):
            self.lift_pen()
            self.show_guest(None)
        self.picture.show(self.history.done)  # a phone may have added to it
        self.picture.place(view, box)
        view.paper = self.rect

    def take(self, inking: Inking, scale: float) -> None:
        """Follow the touch stage, whose places times `scale` are pixels of the screen."""
        if isinstance(inking, Began):
            self._begin(inking)
        elif inking.stroke not in self._live:  # it began on a locked page, or was lifted
            return
        elif isinstance(inking, Grew):
            self._extend(self._live[inking.stroke], inking, scale)
        elif isinstance(inking, Kept):
            self._keep(self._live.pop(inking.stroke))
        else:
            self._take_back(self._live.pop(inking.stroke))

    def show_guest(self, stroke: Stroke | None) -> None:
        """Show a stroke that is growing elsewhere, or with None no longer."""
        if self._guest and (not stroke or len(stroke.points) < self._guest[1]):
            self.picture.canvas.drop_stroke(self._guest[0])
            self._guest = None
        if stroke:
            layer, count = self._guest or (self.picture.canvas.begin_stroke(stroke.brush), 0)
            layer.extend(stroke.points[count:])
            self._guest = (layer, len(stroke.points))

    def open(self, history: Drawable) -> None:
        self.lift_pen()
        self.history = history
        self.picture.show(history.done)

    def lock(self, is_locked: bool) -> None:
        if is_locked != self.is_locked:
            self.lift_pen()
            self.is_locked = is_locked

    def half_turn(self) -> None:
        self.lift_pen()
        self.picture.half_turn()

    def choose_ink(self, ink: Ink) -> None:
        self.ink, self.part = ink, 0

    def put_eraser_away(self) -> None:
        if self.ink is Ink.ERASER:
            self.choose_ink(Ink.BLACK)

    def next_width(self) -> None:
        self.size = (self.size + 1) % len(WIDTHS)

    def lift_pen(self) -> None:
        """Keep the strokes under way as far as they have come, and take no more of them."""
        for number in list(self._live):
            self._keep(self._live.pop(number))

    def undo(self) -> None:
        self.lift_pen()
        self.history.undo()
        self.picture.show(self.history.done)

    def clear(self) -> None:
        self.lift_pen()
        self.history.clear()
        self.put_eraser_away()
        self.picture.show(self.history.done)

    def _begin(self, began: Began) -> None:
        if not self.is_locked:
            ink = Ink.ERASER if began.tool is Tool.ERASER else self.ink
            brush = brush_of(ink, self.size)
            layer = None if self.part else self.picture.canvas.begin_stroke(brush)
            self._live[began.stroke] = _LiveStroke(began.stroke, brush, layer)

    def _extend(self, live: _LiveStroke, grew: Grew, scale: float) -> None:
        if live.began_ms is None:
            live.began_ms = (grew.settled or grew.tail)[0].at_ms
        settled = self._on_page(grew.settled, live.began_ms, scale)
        live.settled += settled
        live.unsettled = self._on_page(grew.tail, live.began_ms, scale)
        if live.layer:
            live.layer.extend(settled, live.unsettled)
            if self.on_ink:
                start = len(live.settled) - len(settled)
                self.on_ink(live.number, live.brush, start, settled + live.unsettled)
            after_ms = (live.unsettled or live.settled)[-1].after_ms
            is_due = after_ms - live.drafted_ms >= DRAFT_EVERY_MS
            is_longest = len(live) == max(map(len, self._live.values()))
            if is_due and is_longest and len(live) >= FEWEST_POINTS_IN_A_DRAFT:
                live.drafted_ms = after_ms
                if self._drafted is not live:
                    self.history.drop_draft()
                self._drafted = live
                self.history.save_draft(live.brush, live.settled, live.unsettled)

    def _on_page(self, samples: Sequence[Sample], began_ms: int, scale: float) -> list[Point]:
        points = []
        for place, at_ms, pressure in samples:
            x, y = self.picture.locate((place.real * scale, place.imag * scale))
            pressure = pressure and round(pressure, 3)
            points.append(Point(round(x, 4), round(y, 4), at_ms - began_ms, pressure))
        return points

    def _keep(self, live: _LiveStroke) -> None:
        stroke, began_ms = live.so_far(), live.began_ms or 0
        self.picture.show(self.history.done)
        if live.layer and self.history.add_stroke(stroke, began_ms):
            self.picture.canvas.keep_stroke(live.layer, self.history.done)
        elif live.layer:
            self._take_back(live)
        elif self.part:
            first = stroke.points[0]
            self.history.add_stroke(numeral(self.part, first.x, first.y), began_ms)
            self.part = 0
        self.picture.show(self.history.done)

    def _take_back(self, live: _LiveStroke) -> None:
        if live.layer:
            self.picture.canvas.drop_stroke(live.layer)
            if self.on_ink:
                self.on_ink(live.number, live.brush, 0, [])
            if live is self._drafted:
                self.history.drop_draft()
