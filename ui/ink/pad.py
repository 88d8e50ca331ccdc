"""A page to draw on: contacts go in, strokes are stored, and pixels come out."""

import weakref

import pygame

from device.drawing.numerals import numeral
from device.drawing.palm import PalmFilter
from device.drawing.strokes import Brush, Ink, Point, Stroke
from device.storage.history import Clear, History
from drivers.values import Tool, Touch
from ui.ink.picture import Picture
from ui.toolkit.box import Box
from ui.toolkit.view import View

WIDTHS = (0.005, 0.01, 0.024)  # of the page
ERASER_WIDTHS = (0.025, 0.06, 0.12)
DRAFT_EVERY_MS = 500  # so that a power cut costs only the end of a long stroke
FEWEST_POINTS_IN_A_DRAFT = 4  # fewer may be a resting hand


class Pad:
    def __init__(self, history: History[Stroke]) -> None:
        self.history = history
        self.ink = Ink.BLACK
        self.size = 1  # an index into WIDTHS
        self.part = 0  # when set, the next touch writes this number and no stroke
        self.is_locked = False  # it then takes no ink, but still knows a palm from a tap
        self.picture = Picture()
        # A cycle would keep megabytes of pixels waiting.
        self.palms = PalmFilter(weakref.proxy(self))
        self._points: list[Point] = []
        self._brush: Brush | None = None
        self._drafted_ms = 0
        self.picture.show(history.done)

    @property
    def rect(self) -> pygame.Rect:
        return self.picture.rect

    @property
    def is_blank(self) -> bool:
        return not self.history.done or self.history.ends_in_clear

    @property
    def has_ink(self) -> bool:
        return any(stroke.brush.ink is not Ink.ERASER for stroke in self.history.since_clear())

    def place(self, view: View, box: Box) -> None:
        if self.picture.would_resize(view, box):
            self.lift_pen()
        self.picture.place(view, box)

    def touch(self, touch: Touch, position: tuple[float, float]) -> None:
        x, y = self.picture.locate(position)
        self.palms.feed(touch._replace(x=x, y=y))

    def open(self, history: History[Stroke]) -> None:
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
        self.palms.finish()

    def undo(self) -> None:
        self.lift_pen()
        self.history.undo()
        self.picture.show(self.history.done)

    def redo(self) -> None:
        self.lift_pen()
        self.history.redo()
        self.picture.show(self.history.done)

    def clear(self) -> None:
        self.lift_pen()
        self.history.add(Clear())
        self.put_eraser_away()
        self.picture.show(self.history.done)

    # The palm filter's StrokeSink:

    def begin(self, tool: Tool) -> None:
        self._points, self._brush, self._drafted_ms = [], None, 0
        if not self.is_locked and not self.part:
            ink = Ink.ERASER if tool is Tool.ERASER else self.ink
            self._brush = Brush(ink, (ERASER_WIDTHS if ink is Ink.ERASER else WIDTHS)[self.size])
            self.picture.canvas.begin_stroke(self._brush)

    def extend(self, point: Point) -> None:
        self._points.append(point)
        if self._brush:
            self.picture.canvas.extend_stroke(point)
            is_due = point.after_ms - self._drafted_ms >= DRAFT_EVERY_MS
            if is_due and len(self._points) >= FEWEST_POINTS_IN_A_DRAFT:
                self._drafted_ms = point.after_ms
                self.history.save_draft(Stroke(self._brush, tuple(self._points)))

    def keep(self) -> None:
        if self._brush:
            self.history.add(Stroke(self._brush, tuple(self._points)))
            self.picture.canvas.keep_stroke(self.history.done)
        elif self.part and not self.is_locked:
            self.history.add(numeral(self.part, self._points[0].x, self._points[0].y))
            self.part = 0
        self.picture.show(self.history.done)

    def take_back(self) -> None:
        if self._brush:
            self.picture.canvas.drop_stroke()
            self.history.drop_draft()
