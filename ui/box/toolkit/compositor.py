"""Repaints only the areas in which one list of marks differs from the last."""

import pygame

from ui.box.toolkit.marks import Area, Mark

MOST_AREAS = 12  # beyond this, one large area is cheaper


class Compositor:
    def __init__(self, surface: pygame.Surface) -> None:
        self._surface = surface
        self._marks: list[Mark] = []
        self._areas: list[pygame.Rect] = []
        self._damaged: list[pygame.Rect] = []
        self._shade = 1.0

    def show(self, marks: list[Mark], shade: float = 1) -> None:
        """Take the marks that `paint` is to show. A `shade` below 1 darkens all of them."""
        if shade != self._shade:
            self._shade = shade
            self.damage(self._surface.get_rect())
        for area in {mark.area for mark in set(marks).symmetric_difference(self._marks)}:
            self.damage(area)
        self._marks = marks
        self._areas = [pygame.Rect(mark.area) for mark in marks]

    def damage(self, area: Area | pygame.Rect) -> None:
        rect = self._surface.get_rect().clip(area)
        if not rect:
            return
        while (touched := rect.collidelist(self._damaged)) >= 0:
            rect.union_ip(self._damaged.pop(touched))
        self._damaged.append(rect)

    def paint(self) -> list[pygame.Rect]:
        """Return the areas painted."""
        damaged, self._damaged = self._damaged, []
        if len(damaged) > MOST_AREAS:
            damaged = [damaged[0].unionall(damaged)]
        for rect in damaged:
            self._surface.set_clip(rect)
            for index in rect.collidelistall(self._areas):
                self._marks[index].paint(self._surface)
            if self._shade < 1:
                self._surface.fill([round(255 * self._shade)] * 3, rect, pygame.BLEND_MULT)
        self._surface.set_clip(None)
        return damaged
