"""Colours and sizes. A unit is 1/480 of the screen's short side."""

from device.drawing.strokes import Ink

BACKGROUND = "#171a26"
PANEL = "#272b3f"
RAISED = "#33395a"
CHOSEN = "#4a5280"
PAPER = "#fbf7ee"
PAPER_PRESSED = "#e6dfcd"
INK = "#20222c"
FAINT_INK = "#565b70"
WHITE = "#ffffff"
MUTED = "#a9b0cc"
DISABLED = "#565c7c"
AMBER = "#ffb627"
AMBER_PRESSED = "#ffd27a"
RED = "#f0603c"
GREEN = "#1fc7a0"
YELLOW = "#f2d338"
BLUE = "#4c9aff"
WARNING = "#4a2a2c"

MARGIN = 12
GAP = 8
RADIUS = 14
SMALLEST_TARGET = 52
BUTTON_HEIGHT = 56
MAIN_BUTTON_HEIGHT = 64

INK_COLOURS = {
    Ink.BLACK: INK,
    Ink.RED: RED,
    Ink.YELLOW: "#f0c020",  # darker than the token, to show on paper
    Ink.GREEN: "#14b08a",
    Ink.BLUE: "#3585f2",
    Ink.ERASER: PAPER,
}
