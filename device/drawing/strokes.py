"""A drawing is strokes of points on a page of one fixed shape. These are stored as they stand."""

from enum import Enum
from typing import Annotated

from msgspec import Meta, Struct

PAGE_SHAPE = 5 / 4  # width over height

Fraction = Annotated[float, Meta(ge=0, le=1)]
NearThePage = Annotated[float, Meta(ge=-100, le=100)]


class Ink(Enum):
    BLACK = "black"
    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"
    ERASER = "eraser"


class Brush(Struct, frozen=True):
    ink: Ink
    width: Fraction  # of the page's width


class Point(Struct, frozen=True, array_like=True, gc=False):
    x: NearThePage  # 0..1 of the page's width; a stroke may stray beyond the edge
    y: NearThePage  # 0..1 of its height
    after_ms: int  # since the stroke began
    pressure: Fraction | None = None


class Stroke(Struct, frozen=True, tag="stroke", omit_defaults=True):
    brush: Brush
    points: Annotated[tuple[Point, ...], Meta(min_length=1)]
    part: int = 0  # the number that it spells, if the box wrote it
