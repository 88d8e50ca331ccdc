"""Imagym's board with its tokens."""

from collections.abc import Callable
from functools import partial

from device.rules.board import BOARD_SIDE, COLUMN_LETTERS, SQUARES, Board, Side, Square
from ui.parts.sides import token_art
from ui.toolkit import theme
from ui.toolkit.box import Box
from ui.toolkit.view import View

LABELS = 22
CELL_RADIUS = 8


def draw_board(view: View, box: Box, board: Board, on_tap: Callable[[Square], None]) -> None:
    letters, below = box.fit().cut_top(LABELS, 0)
    numbers, grid = below.cut_left(LABELS, 0)
    for index, label in enumerate(letters.cut_left(LABELS, 0)[1].columns(BOARD_SIDE, 0)):
        view.text(label, COLUMN_LETTERS[index], 16, theme.MUTED)
    for index, label in enumerate(numbers.rows(BOARD_SIDE, 0)):
        view.text(label, str(index + 1), 16, theme.MUTED)

    owners = board.owners()
    in_line = frozenset[Square]().union(*board.lines().values())
    for square, cell in zip(SQUARES, grid.grid(BOARD_SIDE, BOARD_SIDE, 0), strict=True):
        sides = owners.get(square, [])
        is_pressed = view.target(square.name, cell, partial(on_tap, square))
        fill = theme.CHOSEN if is_pressed else theme.PANEL if sides else theme.RAISED
        face = cell.inset(1.5)
        view.plate(face, fill, CELL_RADIUS, ring=theme.WHITE if square in in_line else None)
        if len(sides) == 1:
            view.art(face.inset(10), token_art(sides[0]))
        elif sides:
            for side, corner in zip(Side, face.inset(5).grid(2, 2, 2), strict=True):
                if side in sides:
                    view.art(corner, token_art(side))
