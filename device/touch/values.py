"""What the touch stage is told of the screen, and what it answers.

A place is a complex number, x + yj, on the picture as the players see it. Places and distances
are in the layout's units: 1/480 of the short side, which is 0.19 mm on a 7-inch panel.
"""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from drivers.values import Tool


class Gesture(Enum):
    """What a part of the screen takes."""

    DRAW = auto()
    TAP = auto()  # acts on the lift
    SHARED_TAP = auto()  # for the clock: anyone may make it during a stroke, and it is urgent
    KEY = auto()  # a tap that may overlap others, as two thumbs do
    HOLD = auto()  # acts while it is held
    AIM = auto()  # a tap of any length, on a panel that may be mirrored or turned


class Zone(NamedTuple):
    name: str
    gesture: Gesture
    corner: complex  # top left
    size: complex
    action: object = None  # the caller's own

    def holds(self, place: complex, margin: float = 0) -> bool:
        offset = place - self.corner
        return (
            -margin <= offset.real < self.size.real + margin
            and -margin <= offset.imag < self.size.imag + margin
        )


class Layout(NamedTuple):
    zone_at: Callable[[complex], Zone | None]
    has_paper: bool  # whether any zone is drawn on
    has_keys: bool  # hands rest beside either
    is_left_handed: bool


class Sample(NamedTuple):
    place: complex
    at_ms: int
    pressure: float | None = None


class Began(NamedTuple):
    """A stroke has begun.

    Each stroke begins, grows, and is then kept or withdrawn. Several may be under way.
    """

    stroke: int
    tool: Tool


class Grew(NamedTuple):
    stroke: int
    settled: Sequence[Sample]  # more of them, which will not change
    tail: Sequence[Sample]  # from there to the newest sample; it replaces the last tail


class Kept(NamedTuple):
    stroke: int


class Withdrawn(NamedTuple):
    stroke: int


class Pressed(NamedTuple):
    zone: Zone
    at_ms: int  # of the landing
    place: complex
    tool: Tool


class Released(NamedTuple):
    """Follows the press of a zone that is held."""

    zone: Zone


Inking = Began | Grew | Kept | Withdrawn
Outcome = Inking | Pressed | Released
