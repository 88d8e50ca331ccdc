"""Imagym's board with its tokens."""

from collections.abc import Callable, Collection, Mapping
from functools import partial

from device.pieces.board import BOARD_SIDE, COLUMN_LETTERS, SQUARES, Board, Side, Square
from ui.box.toolkit import theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.view import View
from ui.box.widgets.sides import token_art

LABELS = 22
CELL_RADIUS = 8
NARROWEST_PANEL = 288


def draw_board(
    view: View,
    box: Box,
    board: Board,
    on_tap: Callable[[Square], object],
    *,
    offered: Collection[Square] = SQUARES,
    ringed: Mapping[Square, str] | None = None,
) -> None:
    """Draw the board with its tokens.

    Only `offered` squares can be tapped. Without `ringed`, the lines of four have rings.
    """
    letters, below = box.fit().cut_top(LABELS, 0)
    numbers, grid = below.cut_left(LABELS, 0)
    for index, label in enumerate(letters.cut_left(LABELS, 0)[1].columns(BOARD_SIDE, 0)):
        view.text(label, COLUMN_LETTERS[index], 16, theme.MUTED)
    for index, label in enumerate(numbers.rows(BOARD_SIDE, 0)):
        view.text(label, str(index + 1), 16, theme.MUTED)

    owners = board.owners()
    if ringed is None:
        ringed = {square: theme.WHITE for line in board.lines().values() for square in line}
    for square, cell in zip(SQUARES, grid.grid(BOARD_SIDE, BOARD_SIDE, 0), strict=True):
        sides = owners.get(square, [])
        fill = theme.PANEL if sides else theme.RAISED
        if offered is not SQUARES and offered:
            fill = theme.CHOSEN if square in offered else theme.PANEL
        if square in offered and view.target(square.name, cell, partial(on_tap, square)):
            fill = theme.DISABLED
        face = cell.inset(1.5)
        view.plate(face, fill, CELL_RADIUS, ring=ringed.get(square))
        _draw_tokens(view, face, sides)


def _draw_tokens(view: View, face: Box, sides: list[Side]) -> None:
    if len(sides) == 1:
        view.art(face.inset(10), token_art(sides[0]))
    elif sides:
        for side, corner in zip(Side, face.inset(5).grid(2, 2, 2), strict=True):
            if side in sides:
                view.art(corner, token_art(side))


def split_off_board(view: View, header_height: float) -> tuple[Box, Box, Box]:
    """Return a header, a board whose squares are large enough to tap, and a panel with the rest."""
    area = view.area
    if view.is_portrait:
        header, rest = area.cut_top(header_height, 4)
        return header, *rest.cut_top(area.width, 6)
    board, rest = area.cut_left(min(area.height, area.width - NARROWEST_PANEL), 12)
    header, panel = rest.cut_top(header_height)
    return header, board, panel
