"""The test pattern, as the LEDs should show it."""

from device.lights.pattern import TEST_PATTERN
from drivers.values import MATRIX_SIDE, OFF
from ui.box.toolkit import svg, theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.fonts import Weight
from ui.box.toolkit.view import View
from ui.text.translation import _


def draw_led_pattern(view: View, box: Box, *, is_one_colour: bool) -> None:
    caption, matrix = box.centre(box.width, min(box.height, 330)).cut_top(48, 2)
    view.text(caption, _("The LEDs should look like this"), 19, theme.MUTED, Weight.MEDIUM)
    view.plate(matrix.fit(), theme.PANEL)
    cells = matrix.fit().inset(10).grid(MATRIX_SIDE, MATRIX_SIDE, 0)
    for colour, cell in zip(TEST_PATTERN.frame, cells, strict=True):
        shown = theme.WHITE if is_one_colour else f"#{bytes(colour).hex()}"
        view.art(cell, svg.disc(50, 50, 36, theme.BACKGROUND if colour == OFF else shown))
