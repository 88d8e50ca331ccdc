"""A picture on the LEDs, and the colours and pixel art that pictures are made from."""

from collections.abc import Container, Mapping
from typing import NamedTuple

from device.pieces.board import Side
from drivers.values import MATRIX_SIDE, OFF, Colour, Frame

WHITE: Colour = (255, 255, 255)
AMBER: Colour = (255, 120, 0)
# These four stay apart for colour-blind players, where pure green and yellow merge.
RED: Colour = (255, 0, 0)
GREEN: Colour = (0, 255, 192)
YELLOW: Colour = (255, 208, 0)
BLUE: Colour = (0, 0, 255)


class Scene(NamedTuple):
    frame: Frame
    until_ms: int | None = None  # when it next changes by itself
    side: Side | None = None  # whose turn it is on a matrix of one colour, for the screen to say


def dim(colour: Colour) -> Colour:
    red, green, blue = colour
    return (red // 5, green // 5, blue // 5)


def in_one_colour(frame: Frame) -> Frame:
    """Return only the bright part of the picture."""
    peak = max(map(max, frame))
    return tuple(WHITE if 2 * max(led) > peak else OFF for led in frame)


def lit(cells: Container[tuple[int, int]]) -> Frame:
    """Return a frame that is white at those columns and rows."""
    side = range(MATRIX_SIDE)
    return tuple(WHITE if (column, row) in cells else OFF for row in side for column in side)


def picture(art: str, colours: Mapping[str, Colour]) -> Frame:
    """Read eight words of eight characters. A character with no colour is dark."""
    return tuple(colours.get(cell, OFF) for row in art.split() for cell in row)


def next_beat_ms(now_ms: int, beat_ms: int, since_ms: int = 0) -> int:
    return now_ms + beat_ms - (now_ms - since_ms) % beat_ms


def earliest(*moments_ms: int | None) -> int | None:
    return min((moment for moment in moments_ms if moment is not None), default=None)


_SMILE = """
    ........
    .##..##.
    .##..##.
    ........
    #......#
    .#....#.
    ..####..
    ........
"""
RESTING = Scene(picture(_SMILE, {"#": dim(AMBER)}))
