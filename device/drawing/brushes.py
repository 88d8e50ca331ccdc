"""The brushes that a player can draw with."""

from collections.abc import Container

from device.drawing.strokes import Brush, Ink

WIDTHS = (0.005, 0.01, 0.024)  # of the page
ERASER_WIDTHS = (0.025, 0.06, 0.12)


def brush_of(ink: Ink, size: int) -> Brush:
    """Return the brush of that size, from 0. An eraser is wider than a pen."""
    return Brush(ink, (ERASER_WIDTHS if ink is Ink.ERASER else WIDTHS)[size])


def is_offered(brush: Brush, inks: Container[Ink] = tuple(Ink)) -> bool:
    """Return whether a pad with those inks has that brush."""
    sizes = range(len(WIDTHS))
    return brush.ink in inks and any(brush == brush_of(brush.ink, size) for size in sizes)
