"""The box around the screen: its LED matrix and its four buttons."""

from collections.abc import Collection
from functools import lru_cache

import pygame

from drivers.values import MATRIX_SIDE, OFF, Button, Colour, Frame
from ui.box.toolkit import svg, theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import button_name
from ui.box.toolkit.fonts import Weight
from ui.box.toolkit.view import View
from ui.text.translation import _

SIZE = (1256, 560)
SCREEN = pygame.Rect(40, 40, 800, 480)

TABLE, SHELL, WELL, UNLIT = "#e8e6df", "#33384d", "#0b0c11", "#1e2029"
CAPS = {
    Button.ROLL: "#f3f0e8",
    Button.GO: theme.AMBER,
    Button.PEEK: theme.BLUE,
    Button.BACK: theme.RED,
}
GAMMA = 2.2  # an LED's light is linear in its level, and a monitor's is not


def draw_case(frame: Frame, held: Collection[Button], gain: float = 1) -> View:
    view = View(SIZE, 0, scale=1)
    view.plate(view.whole, TABLE, 0)
    view.plate(view.whole.inset(10), SHELL, 36)
    matrix, buttons = Box(SCREEN.right + 36, SCREEN.y, 340, SCREEN.h).cut_top(340, 26)
    view.plate(matrix, WELL, 18)
    for colour, cell in zip(frame, matrix.inset(14).grid(MATRIX_SIDE, MATRIX_SIDE, 0), strict=True):
        view.art(cell, _led(colour, gain))
    keys = {Button.ROLL: "R", Button.GO: _("Space"), Button.PEEK: "P", Button.BACK: _("Esc")}
    for button, box in zip(Button, buttons.columns(len(Button), 4), strict=True):
        view.target(button.name, box, button)
        cap, words = box.cut_top(70, 4)
        top = (52, 40) if button in held else (47, 43)
        view.art(cap, svg.disc(50, 51, 49, WELL) + svg.disc(50, *top, CAPS[button]))
        name, key = words.cut_top(22, 0)
        view.text(name, button_name(button), 17)
        view.text(key.cut_top(20)[0], keys[button], 15, theme.MUTED, Weight.MEDIUM)
    return view


@lru_cache(maxsize=64)
def _led(colour: Colour, gain: float) -> str:
    """A monitor cannot go brighter than white, so beyond a `gain` of 1 the halo grows."""
    if colour == OFF:
        return svg.disc(50, 50, 30, UNLIT)
    seen = (
        "#"
        + bytes(round(255 * (min(gain, 1) * level / 255) ** (1 / GAMMA)) for level in colour).hex()
    )
    halo = "".join(svg.disc(50, 50, radius, seen) for radius in range(34, 51, 4))
    return f'<g opacity="{0.09 * gain}">{halo}</g>' + svg.disc(50, 50, 31, seen)
