"""What a screen declares for one moment: its marks, its targets and when it next changes."""

from collections.abc import Callable, Collection
from typing import NamedTuple, Protocol

import pygame

from device.lights.scene import earliest
from device.touch.values import Gesture
from drivers.values import Button
from ui.box.toolkit import theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.fonts import Align, Weight
from ui.box.toolkit.marks import Area, Art, Mark, Plate, Text

# Every layout can count on this much room, whatever the panel's shape.
SHORT_SIDE, LONG_SIDE = 480, 768
RING_WIDTH = 3

Action = Callable[[], object] | Button
"""What a tap does: a call, or exactly what that button of the box does."""


class Target(NamedTuple):
    name: str  # the same in every language
    rect: pygame.Rect
    action: Action
    gesture: Gesture


class Inking(Protocol):
    """The owner of a Sheet, which draws on it a little at a time."""

    @property
    def is_behind(self) -> bool: ...

    def refresh(self) -> pygame.Rect:
        """Return the area of the screen that has changed."""


class View:
    def __init__(
        self,
        size: tuple[int, int],
        now_ms: int,
        pressed: Collection[str] = (),
        scale: float | None = None,
    ) -> None:
        self.now_ms = now_ms
        self.pressed = pressed
        self.scale = scale or min(min(size) / SHORT_SIDE, max(size) / LONG_SIDE)
        self.whole = Box(0, 0, size[0] / self.scale, size[1] / self.scale)
        self.area = self.whole.inset(theme.MARGIN)
        self.is_portrait = size[1] > size[0]
        self.is_left_handed = False
        self.marks: list[Mark] = []
        self.targets: list[Target] = []
        self.paper: pygame.Rect | None = None  # where strokes are drawn
        self.inkings: list[Inking] = []
        self.changes_at_ms: int | None = None

    def handed(self, *boxes: Box) -> list[Box]:
        """Return a layout for the right hand, mirrored if the box is set for the left."""
        if not self.is_left_handed:
            return list(boxes)
        return [box._replace(x=self.whole.width - box.x - box.width) for box in boxes]

    def pixels(self, box: Box) -> Area:
        left, top = round(box.x * self.scale), round(box.y * self.scale)
        return (left, top, round(box.width * self.scale), round(box.height * self.scale))

    def plate(
        self, box: Box, colour: str, radius: float = theme.RADIUS, *, ring: str | None = None
    ) -> None:
        area = left, top, width, height = self.pixels(box)
        corner = min(round(radius * self.scale), width // 2, height // 2)
        if ring:
            self.marks.append(Plate(area, ring, corner))
            edge = round(RING_WIDTH * self.scale)  # in whole pixels, or it would come out uneven
            area = (left + edge, top + edge, width - 2 * edge, height - 2 * edge)
            corner -= edge
        self.marks.append(Plate(area, colour, corner))

    def art(self, box: Box, body: str, *, moving: bool = False) -> None:
        self.marks.append(Art(self.pixels(box.fit()), body, moving))

    def text(
        self,
        box: Box,
        words: str,
        size: float,
        colour: str = theme.WHITE,
        weight: Weight = Weight.BOLD,
        align: Align = Align.CENTRE,
    ) -> None:
        pixels = round(size * self.scale)
        self.marks.append(Text(self.pixels(box), words, pixels, weight, colour, align))

    def target(self, name: str, box: Box, action: Action, gesture: Gesture = Gesture.TAP) -> bool:
        """Make an area tappable, and return whether it is being pressed."""
        self.targets.append(Target(name, pygame.Rect(self.pixels(box)), action, gesture))
        return name in self.pressed

    def target_at(self, position: tuple[float, float]) -> Target | None:
        return next((t for t in reversed(self.targets) if t.rect.collidepoint(position)), None)

    def redraw_at(self, moment_ms: int | None) -> None:
        self.changes_at_ms = earliest(self.changes_at_ms, moment_ms)
