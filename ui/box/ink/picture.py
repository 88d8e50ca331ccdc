"""A drawing on the screen, at any size and either way up."""

from collections.abc import Sequence

import pygame

from device.drawing.strokes import PAGE_SHAPE
from ui.box.ink.canvas import Canvas, Step
from ui.box.toolkit import theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.marks import Sheet
from ui.box.toolkit.view import View

POINTS_PER_PASS = 150


class Picture:
    def __init__(self) -> None:
        self.rect = pygame.Rect()
        self.canvas = Canvas((1, 1))
        self._steps: Sequence[Step] = ()
        self._turned: pygame.Surface | None = None
        self._is_new = False

    @property
    def is_behind(self) -> bool:
        return self.canvas.is_behind

    @property
    def is_turned(self) -> bool:
        return self._turned is not None

    def show(self, steps: Sequence[Step]) -> None:
        if steps is not self._steps:
            self._steps = steps
            self.canvas.show(steps)

    def would_resize(self, view: View, box: Box) -> bool:
        return view.pixels(box.fit(PAGE_SHAPE))[2:] != self.rect.size

    def place(
        self, view: View, box: Box, radius: float = theme.RADIUS, behind: str = theme.BACKGROUND
    ) -> None:
        area = view.pixels(box.fit(PAGE_SHAPE))
        if self.would_resize(view, box):
            self.canvas, self._is_new = Canvas(area[2:]), True
            self.canvas.show(self._steps)
            self._turned = self._turned and pygame.Surface(area[2:])
        self.rect = pygame.Rect(area)
        source = self._turned or self.canvas.surface
        view.marks.append(Sheet(area, source, behind, round(radius * view.scale)))
        view.inkings.append(self)

    def half_turn(self) -> None:
        self._turned = None if self._turned else _upside_down(self.canvas.surface)

    def locate(self, position: tuple[float, float]) -> tuple[float, float]:
        """Return a pixel of the screen as fractions of the page."""
        x, y = (position[0] - self.rect.x) / self.rect.w, (position[1] - self.rect.y) / self.rect.h
        return (1 - x, 1 - y) if self._turned else (x, y)

    def refresh(self) -> pygame.Rect:
        """Return the area of the screen that has changed."""
        # The pass that opens a page has enough to paint, and a tap is waiting for it.
        self.canvas.catch_up(0 if self._is_new else POINTS_PER_PASS)
        self._is_new = False
        area = self.canvas.refresh()
        if area and self._turned:
            corner = (self.rect.w - area.right, self.rect.h - area.bottom)
            area = self._turned.blit(_upside_down(self.canvas.surface.subsurface(area)), corner)
        return area.move(self.rect.topleft)


def _upside_down(surface: pygame.Surface) -> pygame.Surface:
    return pygame.transform.flip(surface, flip_x=True, flip_y=True)
