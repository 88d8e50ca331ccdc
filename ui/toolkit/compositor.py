"""Repaints only the areas in which one list of marks differs from the last."""

import pygame

from ui.toolkit.marks import Area, Mark

MOST_AREAS = 12  # beyond this, one large area is cheaper


class Compositor:
    def __init__(self, surface: pygame.Surface) -> None:
        self._surface = surface
        self._marks: list[Mark] = []
        self._areas: list[pygame.Rect] = []
        self._damaged: list[pygame.Rect] = []

    def show(self, marks: list[Mark]) -> None:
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
        self._surface.set_clip(None)
        return damaged
