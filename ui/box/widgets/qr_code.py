"""A QR code that a phone's camera can read from the screen."""

from functools import lru_cache

import pygame

from ui.box.toolkit import theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.marks import Sheet
from ui.box.toolkit.view import View

QUIET_MODULES = 4


def draw_qr_code(view: View, box: Box, text: str) -> None:
    area = view.pixels(box.fit())
    view.marks.append(Sheet(area, _picture(text, area[2]), theme.BACKGROUND, round(8 * view.scale)))


@lru_cache(maxsize=2)
def _picture(text: str, side: int) -> pygame.Surface:
    """Its modules are whole pixels, since blurred ones read badly."""
    import segno  # late, since most evenings need none

    rows = segno.make_qr(text, error="m").matrix
    size = side // (len(rows) + 2 * QUIET_MODULES)
    edge = (side - size * len(rows)) // 2
    picture = pygame.Surface((side, side))
    picture.fill(theme.WHITE)
    for y, row in enumerate(rows):
        for x in (x for x, is_dark in enumerate(row) if is_dark):
            picture.fill("black", (edge + x * size, edge + y * size, size, size))
    return picture
