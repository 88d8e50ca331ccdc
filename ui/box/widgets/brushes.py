"""The row of inks, the eraser and the width beside a page."""

from functools import partial

from device.drawing.brushes import WIDTHS
from device.drawing.strokes import Ink
from device.pieces.board import Side
from ui.box.ink.pad import Pad
from ui.box.toolkit import icons, svg, theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import Look, icon, tile
from ui.box.toolkit.theme import INK_COLOURS
from ui.box.toolkit.view import View
from ui.box.widgets.sides import token_art

_BLACK_SWATCH = svg.line("M30 30H70V70H30Z", theme.PAPER, 60) + svg.line(
    "M24 62C34 22 46 22 50 50S66 78 76 38", theme.INK, 17
)
_SHAPES = {Ink.RED: Side.RED, Ink.YELLOW: Side.YELLOW, Ink.GREEN: Side.GREEN, Ink.BLUE: Side.BLUE}


def draw_brushes(view: View, box: Box, pad: Pad) -> None:
    *cells, width = box.along(len(Ink) + 1, 4)
    for ink, cell in zip(Ink, cells, strict=True):
        draw_ink(view, cell, pad, ink)
    tile(view, "width", width, pad.next_width)
    lines = (
        svg.line(f"M18 {y}H82", theme.WHITE if size == pad.size else theme.DISABLED, thickness)
        for size, y, thickness in zip(range(len(WIDTHS)), (17, 42, 76), (6, 12, 24), strict=True)
    )
    view.art(width.centre(38), "".join(lines))


def draw_ink(view: View, box: Box, pad: Pad, ink: Ink) -> None:
    look, ring = (Look.CHOSEN, theme.WHITE) if ink is pad.ink else (Look.PLAIN, None)
    colour = tile(view, ink.value, box, partial(pad.choose_ink, ink), look, ring=ring)
    if ink is Ink.ERASER:
        icon(view, box, icons.ERASER, colour, 32)
    else:
        swatch = token_art(_SHAPES[ink], INK_COLOURS[ink]) if ink in _SHAPES else _BLACK_SWATCH
        view.art(box.centre(31), swatch)
