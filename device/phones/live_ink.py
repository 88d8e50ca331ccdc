"""A stroke that is still under the pen, on its way to those who watch."""

from typing import Annotated

from msgspec import Meta, Struct

from device.drawing.strokes import Brush, Point

MOST_POINTS = 20_000


class LiveInk(Struct, frozen=True, tag="ink"):
    """Its points from number `start` on, in place of any before. None at all withdraws it."""

    drawing: str
    stroke: int
    brush: Brush
    start: Annotated[int, Meta(ge=0, le=MOST_POINTS)]
    points: Annotated[list[Point], Meta(max_length=200)]


def drawing_id(key: str, name: str) -> str:
    """Return the name by which a browser knows that drawing of that game."""
    return f"{key}:{name}"
