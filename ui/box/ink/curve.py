"""From the samples of a stroke to smooth pieces of curve, one sample at a time."""

import copy
import math
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from device.drawing.strokes import Brush, Point, Stroke

# Samples closer than this, in page widths, show the panel's pixel grid and not the hand.
KNOT_SPACING = 0.007
CORNER_COSINE = math.cos(math.radians(72))  # a sharper turn was meant as a corner
LIGHTEST, HEAVIEST = 0.4, 1.6  # times the brush's width
THINNEST_PIXELS = 1.0
WIDTH_STEP_PIXELS = 0.4

Controls = tuple[complex, complex, complex, complex]


class Knot(NamedTuple):
    at: complex  # in pixels
    width: float


class Piece(NamedTuple):
    """A cubic Bézier curve of one width, with round ends."""

    controls: Controls
    width: float


class Curve:
    """The smooth curve through a stroke's points.

    A stretch is settled once the knot after it is known. Until then it is part of the tail.
    """

    def __init__(self, brush: Brush, page: tuple[int, int]) -> None:
        self._page = page
        self._width = brush.width * page[0]
        self._spacing = KNOT_SPACING * page[0]
        self._knots: list[Knot] = []  # the last three
        self._tip: Knot | None = None  # the newest sample, if it is too near to be a knot

    def add(self, point: Point) -> list[Piece]:
        """Return the pieces that this point settles."""
        knot = Knot(complex(point.x * self._page[0], point.y * self._page[1]), self._weigh(point))
        settled = []
        if self._tip and self._is_apex(self._tip, knot):
            settled = self._tie(self._tip)
        knots = self._knots
        if knots and abs(knot.at - knots[-1].at) < self._spacing:
            # Pressing harder on the spot swells the ink; easing off does not take it back.
            self._tip = Knot(knot.at, max(knot.width, (self._tip or knots[-1]).width))
            return settled
        return settled + self._tie(knot)

    def tail(self, unsettled: Sequence[Point] = ()) -> list[Piece]:
        """Return the rest of the stroke, up to the newest sample and on through `unsettled`."""
        if unsettled:
            trial = copy.copy(self)
            return [piece for point in unsettled for piece in trial.add(point)] + trial.tail()
        knots, tip = self._knots, self._tip
        pieces = _stretch(knots, None) if len(knots) > 1 else []
        if knots and (tip or not pieces):
            start, (end, width) = knots[-1].at, tip or knots[-1]
            pieces.append(Piece((start, start, end, end), width))
        return pieces

    def _tie(self, knot: Knot) -> list[Piece]:
        knots = self._knots
        if self._tip and len(knots) == 1:
            knots = [Knot(knots[0].at, self._tip.width)]
        settled = _stretch(knots, knot) if len(knots) > 1 else []
        self._knots = [*knots[-2:], knot]
        self._tip = None
        return settled

    def _is_apex(self, tip: Knot, following: Knot) -> bool:
        """Skipping the point of a corner would blunt it."""
        arriving, leaving = tip.at - self._knots[-1].at, following.at - tip.at
        is_clear_of_grid = min(abs(arriving), abs(leaving)) > self._spacing / 2.5
        return is_clear_of_grid and _is_corner(arriving, leaving)

    def _weigh(self, point: Point) -> float:
        weight = 1.0
        if point.pressure is not None:
            weight = LIGHTEST + (HEAVIEST - LIGHTEST) * max(point.pressure, 0) ** 0.8
        return max(self._width * weight, THINNEST_PIXELS)


def centre_line(stroke: Stroke, page: tuple[int, int]) -> list[complex]:
    """Return pixels along the middle of the stroke's ink, about one apart."""
    pieces = Curve(stroke.brush, page).tail(stroke.points)
    ends = (part.controls[-1] for piece in pieces for part in cut_up(piece, 1))
    return [at for at, _ in groupby([pieces[0].controls[0], *ends])]


def cut_up(piece: Piece, length: float) -> list[Piece]:
    """Return the same curve as pieces of about that many pixels, or less."""
    count = math.ceil(sum(abs(b - a) for a, b in pairwise(piece.controls)) / length)
    return [Piece(controls, piece.width) for controls in _parts(piece.controls, max(count, 1))]


def _parts(controls: Controls, count: int) -> Iterator[Controls]:
    for index in range(count):
        first, controls = _split(controls, 1 / (count - index))
        yield first


def _stretch(knots: list[Knot], after: Knot | None) -> list[Piece]:
    """The curve between the last two of `knots`."""
    start, end = knots[-2:]
    chord = end.at - start.at
    leaving = _heading(chord, start.at - knots[-3].at) if len(knots) > 2 else chord
    arriving = _heading(chord, after.at - end.at) if after else chord
    controls = (start.at, start.at + leaving / 3, end.at - arriving / 3, end.at)
    count = math.ceil(abs(end.width - start.width) / WIDTH_STEP_PIXELS)
    if count <= 1:
        return [Piece(controls, end.width)]
    return [
        Piece(part, start.width + (end.width - start.width) * number / count)
        for number, part in enumerate(_parts(controls, count), 1)
    ]


def _is_corner(one: complex, other: complex) -> bool:
    return (one * other.conjugate()).real < CORNER_COSINE * abs(one) * abs(other)


def _heading(chord: complex, neighbour: complex) -> complex:
    """The direction at the knot that two chords share, as long as `chord`."""
    if _is_corner(chord, neighbour):
        return chord
    through = chord + neighbour
    return through * abs(chord) / abs(through)


def _split(controls: Controls, share: float) -> tuple[Controls, Controls]:
    def between(start: complex, end: complex) -> complex:
        return start + (end - start) * share

    a, b, c, d = controls
    ab, bc, cd = between(a, b), between(b, c), between(c, d)
    abc, bcd = between(ab, bc), between(bc, cd)
    middle = between(abc, bcd)
    return (a, ab, abc, middle), (middle, bcd, cd, d)
