"""How the four sides look. Each has a shape as well, so that colour never stands alone."""

from device.pieces.board import Side
from ui.box.toolkit import theme

COLOURS = {
    Side.RED: theme.RED,
    Side.GREEN: theme.GREEN,
    Side.YELLOW: theme.YELLOW,
    Side.BLUE: theme.BLUE,
}
_SHAPES = {
    Side.RED: "M10 50A40 40 0 0 0 90 50A40 40 0 0 0 10 50Z",
    Side.GREEN: "M15 15H85V85H15Z",
    Side.YELLOW: "M50 12L92 86H8Z",
    Side.BLUE: "M50 6L94 50L50 94L6 50Z",
}


def token_art(side: Side, colour: str | None = None) -> str:
    colour = colour or COLOURS[side]
    return (
        f'<path d="{_SHAPES[side]}" fill="{colour}" stroke="{colour}" stroke-width="9" '
        'stroke-linejoin="round"/>'
    )


def colour_of(side: Side | None) -> str:
    """Return the colour for words about that side, or about nobody."""
    return COLOURS[side] if side else theme.WHITE


def colour_of_winners(winners: list[Side]) -> str:
    """Return the colour for a result: the winner's, white if it is shared, grey if none."""
    return theme.WHITE if winners[1:] else COLOURS[winners[0]] if winners else theme.MUTED
