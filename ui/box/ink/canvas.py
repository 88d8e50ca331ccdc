"""A drawing's pixels: its finished steps, and the strokes under way."""

from collections import deque
from collections.abc import Sequence

import pygame

from device.drawing.strokes import Brush, Stroke
from device.storage.history import Clear
from ui.box.ink.layer import Layer, join
from ui.box.toolkit import theme

# Undo puts back the pixels that a step covered. Beyond this many pages of them, it redraws.
UNDO_PAGES = 8

Step = Stroke | Clear


class Canvas:
    def __init__(self, size: tuple[int, int]) -> None:
        self._undo_pixels = UNDO_PAGES * size[0] * size[1]
        self.surface = pygame.Surface(size)
        self.surface.fill(theme.PAPER)
        self._finished = pygame.Surface(size)
        self._whole = self.surface.get_rect()
        self._live: list[Layer] = []
        self._spare: list[Layer] = []
        self._changed = self._whole
        self._wanted: Sequence[Step] = ()
        self._covered: deque[tuple[pygame.Surface, pygame.Rect]] = deque()
        self._start_over()

    @property
    def is_behind(self) -> bool:
        return self._drawn < len(self._wanted)

    def show(self, steps: Sequence[Step]) -> None:
        """Aim at this drawing. `catch_up` draws whatever is new in it."""
        shared = min(self._drawn, len(steps))
        while shared and steps[shared - 1] is not self._wanted[shared - 1]:
            shared -= 1
        self._wanted = steps
        if not shared or self._drawn - shared > len(self._covered):
            self._start_over()
            return
        while self._drawn > shared:
            pixels, area = self._covered.pop()
            self._covered_pixels -= area.w * area.h
            self._changed = join(self._changed, self._finished.blit(pixels, area))
            self._drawn -= 1

    def catch_up(self, most_points: float = float("inf")) -> None:
        """Draw whole steps until `most_points` are drawn, so a full page never blocks input."""
        while self.is_behind and most_points > 0:
            step = self._wanted[self._drawn]
            if isinstance(step, Clear):
                self._cover(self._whole)
                self._finished.fill(theme.PAPER)
                continue
            layer = self.begin_stroke(step.brush)
            layer.extend(step.points)
            self._merge(layer)
            self.drop_stroke(layer)
            most_points -= len(step.points)

    def begin_stroke(self, brush: Brush) -> Layer:
        """Return the layer to extend, which shows until it is dropped or kept."""
        layer = self._spare.pop() if self._spare else Layer(self._whole.size)
        layer.begin(brush)
        self._live.append(layer)
        return layer

    def drop_stroke(self, layer: Layer) -> None:
        self._live.remove(layer)
        self._spare = [*self._spare[-1:], layer]  # enough for a tip and its hand
        self._changed = join(self._changed, layer.area)

    def keep_stroke(self, layer: Layer, steps: Sequence[Step]) -> None:
        """End the stroke, which is now the last of `steps`."""
        if not self.is_behind:
            self._merge(layer)
        self.drop_stroke(layer)
        self._wanted = steps

    def refresh(self) -> pygame.Rect:
        """Bring `surface` up to date, and return the area that changed."""
        changed, self._changed = self._changed, pygame.Rect()
        for layer in self._live:
            changed = join(changed, layer.reach_tip())
        if changed:
            self.surface.blit(self._finished, changed, changed)
            for layer in self._live:
                layer.paint(self.surface, changed)
        return changed

    def _start_over(self) -> None:
        clears = (n for n in range(len(self._wanted), 0, -1) if type(self._wanted[n - 1]) is Clear)
        self._drawn = next(clears, 0)
        self._covered.clear()
        self._covered_pixels = 0
        self._finished.fill(theme.PAPER)
        self._changed = self._whole

    def _merge(self, layer: Layer) -> None:
        layer.end()
        self._cover(layer.area)
        layer.paint(self._finished, layer.area)

    def _cover(self, area: pygame.Rect) -> None:
        """Count one more step as drawn, and remember the pixels that it is about to cover."""
        self._drawn += 1
        self._changed = join(self._changed, area)
        self._covered.append((self._finished.subsurface(area).copy(), area))
        self._covered_pixels += area.w * area.h
        while self._covered_pixels > self._undo_pixels:
            _, oldest = self._covered.popleft()
            self._covered_pixels -= oldest.w * oldest.h
