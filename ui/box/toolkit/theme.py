"""Colours and sizes. A unit is 1/480 of the screen's short side."""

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
