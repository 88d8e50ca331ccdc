"""A page to draw on: contacts go in, strokes are stored, and pixels come out."""

import pygame

from device.drawing.palm import PalmFilter
from device.drawing.strokes import PAGE_SHAPE, Brush, Ink, Point, Stroke
from device.storage.history import Clear, History
from drivers.values import Tool, Touch
from ui.ink.canvas import Canvas
from ui.toolkit import theme
from ui.toolkit.box import Box
from ui.toolkit.marks import Sheet
from ui.toolkit.view import View

WIDTHS = (0.005, 0.01, 0.024)  # of the page
ERASER_WIDTHS = (0.025, 0.06, 0.12)
POINTS_PER_PASS = 150


class Pad:
    def __init__(self, history: History[Stroke]) -> None:
        self.history = history
        self.ink = Ink.BLACK
        self.size = 1  # an index into WIDTHS
        self.rect = pygame.Rect()
        self._canvas = Canvas((1, 1))
        self.palms = PalmFilter(self)
        self._points: list[Point] = []

    @property
    def is_behind(self) -> bool:
        return self._canvas.is_behind

    @property
    def is_blank(self) -> bool:
        return not self.history.done or self.history.ends_in_clear

    def place(self, view: View, box: Box) -> None:
        area = view.pixels(box.fit(PAGE_SHAPE))
        if area[2:] != self.rect.size:
            self.lift_pen()
            self._canvas = Canvas(area[2:])
            self._canvas.show(self.history.done)
        self.rect = pygame.Rect(area)
        radius = round(theme.RADIUS * view.scale)
        view.marks.append(Sheet(area, self._canvas.surface, theme.BACKGROUND, radius))

    def touch(self, touch: Touch, position: tuple[float, float]) -> None:
        x, y = (position[0] - self.rect.x) / self.rect.w, (position[1] - self.rect.y) / self.rect.h
        self.palms.feed(touch._replace(x=x, y=y))

    def refresh(self) -> pygame.Rect:
        """Return the area of the screen that has changed."""
        self._canvas.catch_up(POINTS_PER_PASS)
        return self._canvas.refresh().move(self.rect.topleft)

    def choose_ink(self, ink: Ink) -> None:
        self.ink = ink

    def next_width(self) -> None:
        self.size = (self.size + 1) % len(WIDTHS)

    def lift_pen(self) -> None:
        self.palms.finish()

    def undo(self) -> None:
        self.lift_pen()
        self.history.undo()
        self._canvas.show(self.history.done)

    def redo(self) -> None:
        self.lift_pen()
        self.history.redo()
        self._canvas.show(self.history.done)

    def clear(self) -> None:
        self.lift_pen()
        self.history.add(Clear())
        self._canvas.show(self.history.done)

    # The palm filter's StrokeSink:

    def begin(self, tool: Tool) -> None:
        ink = Ink.ERASER if tool is Tool.ERASER else self.ink
        self._brush = Brush(ink, (ERASER_WIDTHS if ink is Ink.ERASER else WIDTHS)[self.size])
        self._points = []
        self._canvas.begin_stroke(self._brush)

    def extend(self, point: Point) -> None:
        self._points.append(point)
        self._canvas.extend_stroke(point)

    def keep(self) -> None:
        self.history.add(Stroke(self._brush, tuple(self._points)))
        self._canvas.keep_stroke(self.history.done)

    def take_back(self) -> None:
        self._canvas.drop_stroke()
