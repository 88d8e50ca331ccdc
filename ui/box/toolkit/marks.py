"""The few things that a screen is painted from. Equal marks paint equal pixels."""

from functools import lru_cache

import pygame
from msgspec import Struct

from ui.box.toolkit import fonts, svg
from ui.box.toolkit.fonts import Align, Weight

Area = tuple[int, int, int, int]  # left, top, width and height, in pixels

ART_BOX = (0, 0, 100, 100)
_ANCHORS = {Align.LEFT: "midleft", Align.CENTRE: "center", Align.RIGHT: "midright"}


class Plate(Struct, frozen=True):
    """A rounded rectangle. Only its corners need blending."""

    area: Area
    colour: str
    radius: int

    def paint(self, surface: pygame.Surface) -> None:
        rect, radius = pygame.Rect(self.area), self.radius
        surface.fill(self.colour, rect.inflate(0, -2 * radius))
        if radius:
            surface.fill(self.colour, (rect.x + radius, rect.y, rect.w - 2 * radius, radius))
            bottom = rect.bottom - radius
            surface.fill(self.colour, (rect.x + radius, bottom, rect.w - 2 * radius, radius))
            _paint_corners(surface, rect, _corners(self.colour, radius, inside=True))


class Sheet(Struct, frozen=True):
    """A surface that is drawn on elsewhere, with its corners rounded off."""

    area: Area
    source: pygame.Surface
    behind: str
    radius: int

    def paint(self, surface: pygame.Surface) -> None:
        rect = pygame.Rect(self.area)
        surface.blit(self.source, rect)
        _paint_corners(surface, rect, _corners(self.behind, self.radius, inside=False))


class Art(Struct, frozen=True):
    """SVG shapes on a square of 100 by 100."""

    area: Area
    body: str
    moving: bool = False

    def paint(self, surface: pygame.Surface) -> None:
        rasterise = _moving_art if self.moving else _still_art
        surface.blit(rasterise(self.body, self.area[2:], ART_BOX), self.area)


class Text(Struct, frozen=True):
    area: Area
    words: str
    pixels: int
    weight: Weight
    colour: str
    align: Align

    @property
    def typeset(self) -> fonts.Typeset:
        room = self.area[2:]
        return fonts.render(self.words, self.pixels, self.weight, self.colour, self.align, room)

    @property
    def inked(self) -> pygame.Rect:
        anchor = _ANCHORS[self.align]
        return self.typeset.picture.get_rect(**{anchor: getattr(pygame.Rect(self.area), anchor)})

    def paint(self, surface: pygame.Surface) -> None:
        clip = surface.get_clip()
        surface.set_clip(clip.clip(self.area))  # pixels outside the area would never be erased
        surface.blit(self.typeset.picture, self.inked)
        surface.set_clip(clip)


Mark = Plate | Sheet | Art | Text

# Apart, so that the frames of an animation do not push the icons out.
_still_art = lru_cache(maxsize=160)(svg.rasterise)
_moving_art = lru_cache(maxsize=4)(svg.rasterise)


@lru_cache(maxsize=64)
def _corners(colour: str, radius: int, *, inside: bool) -> pygame.Surface:
    circle = "M0 50A50 50 0 0 0 100 50A50 50 0 0 0 0 50Z"
    path = circle if inside else f"M0 0H100V100H0Z{circle}"
    body = f'<path d="{path}" fill="{colour}" fill-rule="evenodd"/>'
    return svg.rasterise(body, (2 * radius, 2 * radius), ART_BOX)


def _paint_corners(surface: pygame.Surface, rect: pygame.Rect, corners: pygame.Surface) -> None:
    radius = corners.width // 2
    for x, from_x in ((rect.left, 0), (rect.right - radius, radius)):
        for y, from_y in ((rect.top, 0), (rect.bottom - radius, radius)):
            surface.blit(corners, (x, y), (from_x, from_y, radius, radius))
