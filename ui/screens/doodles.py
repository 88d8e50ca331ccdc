"""The pictures on Home's cards, each on a square of 100 by 100."""

from device.rules.board import Side
from ui.parts.die import die_art
from ui.parts.sides import token_art
from ui.toolkit import svg, theme

PEN = 2.3


def _inked(path: str, fill: str = "none") -> str:
    return f'<path d="{path}" fill="{fill}"/>' + svg.line(path, theme.INK, PEN)


DIE_AND_TIMER = (
    _inked("M37 42A28 28 0 0 1 93 42A28 28 0 0 1 37 42Z", theme.WHITE)
    + f'<path d="M65 42V20A22 22 0 0 1 83.5 54Z" fill="{theme.AMBER}"/>'
    + _inked("M65 20V42L83.5 54M65 14V7M58 6.5L72 6M86 21L91 16")
    + svg.placed(
        die_art(5, theme.WHITE)
        + f'<rect width="100" height="100" rx="18" fill="none" stroke="{theme.INK}" '
        'stroke-width="5.2"/>',
        *(32, 68, 0.44, -14),
    )
    + _inked("M11 38L6 32M20 33L18 25M62 88L69 92")
)

TOKENS = _inked(
    "M28 6C27 35 29 65 27.5 94M50 5C51 35 49 65 50.5 95M72 6C73 35 71 65 72.5 94"
    "M6 28C35 27 65 29 94 27.5M5 50C35 51 65 49 95 50.5M6 72C35 73 65 71 94 72.5"
) + "".join(
    svg.placed(token_art(side), 17 + 22 * column, 17 + 22 * row, 0.155)
    for side, squares in (
        (Side.RED, ((0, 3), (1, 2), (2, 1), (3, 0))),
        (Side.GREEN, ((0, 1), (3, 2))),
        (Side.YELLOW, ((1, 0), (2, 3))),
        (Side.BLUE, ((2, 2), (0, 0))),
    )
    for column, row in squares
)

BALLOON = (
    _inked("M41 68C35 57 21 49 21 32C21 -4 79 -4 79 32C79 49 65 57 59 68Z", theme.RED)
    + _inked("M50 5C31 16 38 50 46 68H54C62 50 69 16 50 5Z", theme.YELLOW)
    + _inked("M41.5 68L43 81M58.5 68L57 81")
    + _inked("M40 81L60 80.5L58 95L42.5 95.5Z", theme.WHITE)
    + svg.line("M8 78C0 77 2 67 9 69C9 59 22 59 23 68C32 66 33 78 25 78Z", theme.BLUE, PEN)
    + svg.line("M75 69C79 66 82 68 84 72C86 67 90 66 94 68", theme.INK, PEN)
    + svg.line("M83 55C86 53 88 54 89.5 57C91 53 94 52 97 54", theme.INK, PEN)
)
