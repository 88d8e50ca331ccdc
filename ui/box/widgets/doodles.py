"""The pictures on Home, each on a square of 100 by 100."""

from device.pieces.board import Side
from ui.box.toolkit import svg, theme
from ui.box.widgets.die import die_art
from ui.box.widgets.sides import token_art

PEN = 2.3


def inked(path: str, fill: str = "none") -> str:
    return svg.filled(path, fill) + svg.line(path, theme.INK, PEN)


DIE = svg.placed(die_art(3), 50, 50, 0.86, -8)
TOKENS = "".join(
    svg.placed(token_art(side), 25 + 50 * (n % 2), 25 + 50 * (n // 2), 0.44)
    for n, side in enumerate(Side)
)
SQUIGGLE = svg.line("M6 76C14 30 30 14 38 40S52 92 64 52S86 20 94 42", theme.AMBER, 9)
WORD_CARDS = svg.placed(
    f'<rect x="8" y="18" width="84" height="64" rx="12" fill="{theme.DISABLED}"/>', 54, 42, 1, 9
) + svg.placed(
    f'<rect x="8" y="18" width="84" height="64" rx="12" fill="{theme.PAPER}"/>'
    + svg.line("M24 40H76M24 60H56", theme.INK, 8),
    *(46, 60, 1, -5),
)
FRAMED = (
    f'<rect x="2" y="12" width="96" height="76" rx="12" fill="{theme.PAPER}"/>'
    + svg.disc(72, 35, 9, theme.AMBER)
    + svg.line("M14 74L38 40L56 64L66 55L86 74", theme.INK, 6)
)
