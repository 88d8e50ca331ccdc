"""Decides which of the contacts on the page is the one that draws.

A real pen always is. The common panels cannot tell a stylus from a palm, so there it goes by
movement: the newest contact inks at once, and its ink is taken back if another proves to be the
one that travels.
"""

import math
from dataclasses import dataclass, field
from typing import Protocol

from device.drawing.strokes import PAGE_SHAPE, Point
from drivers.values import Phase, Tool, Touch

# Distances are in page widths; 0.01 is about a millimetre on a 7-inch panel.
STILL = 0.02  # less is the tremor of something at rest
TRAVELLED = 0.1  # more is not a palm settling, and is never taken back
REST_MS = 700  # an owner that has been still for this long can be replaced
# Anything longer is something at rest. Each step of STILL that it takes earns it more time.
LONGEST_TAP_MS = 1000
MS_PER_STEP = 500
QUICK_TAP_MS = 350
PEN_NEAR_MS = 400
# The parts of one hand land close together, in place and in time.
HAND_SPAN = 0.25
HAND_LANDING_MS = 120


class StrokeSink(Protocol):
    """Takes one stroke at a time."""

    def begin(self, tool: Tool) -> None: ...

    def extend(self, point: Point) -> None: ...

    def keep(self) -> None: ...

    def take_back(self) -> None: ...


def _distance(a: Touch, b: Touch) -> float:
    return math.hypot(a.x - b.x, (a.y - b.y) / PAGE_SHAPE)


def _reading(touch: Touch) -> tuple[float, float, float | None]:
    return (touch.x, touch.y, touch.pressure)


@dataclass(eq=False)
class _Contact:
    first: Touch
    latest: Touch
    moved: Touch  # where it last left a resting place
    start_line: Touch  # where it was when the newest contact landed
    reach: float = 0.0  # its furthest from `first`
    lead: float = 0.0  # its furthest from `start_line`
    steps: int = 0
    is_part_of_hand: bool = False
    points: list[Point] = field(default_factory=list)

    @property
    def is_pen(self) -> bool:
        return self.first.tool is not Tool.FINGER

    def is_drawing(self, at_ms: int) -> bool:
        return self.is_pen or (self.reach > TRAVELLED and at_ms - self.moved.at_ms < REST_MS)

    def lead_to_beat(self, at_ms: int) -> float:
        if self.is_pen:
            return math.inf
        return (
            max(2 * self.lead, TRAVELLED / 2) if self.is_drawing(at_ms) else max(self.lead, STILL)
        )

    def has_only_rested(self, at_ms: int) -> bool:
        if self.is_pen or self.reach > TRAVELLED:
            return False
        is_slow = at_ms - self.first.at_ms > LONGEST_TAP_MS + self.steps * MS_PER_STEP
        return is_slow or (self.is_part_of_hand and not self.steps)

    def follow(self, touch: Touch) -> Point | None:
        """Return the stroke's next point, unless nothing has changed."""
        before, self.latest = self.latest, touch
        if self.points and _reading(before) == _reading(touch):
            return None
        self.reach = max(self.reach, _distance(touch, self.first))
        self.lead = max(self.lead, _distance(touch, self.start_line))
        if _distance(touch, self.moved) > STILL:
            self.moved = touch
            self.steps += 1
        pressure = None if touch.pressure is None else round(touch.pressure, 3)
        after_ms = touch.at_ms - self.first.at_ms
        self.points.append(Point(round(touch.x, 4), round(touch.y, 4), after_ms, pressure))
        return self.points[-1]


class PalmFilter:
    def __init__(self, sink: StrokeSink) -> None:
        self._sink = sink
        self._contacts: dict[int, _Contact] = {}  # those judged to be palms are forgotten
        self._owner: _Contact | None = None
        self._pen_near_until_ms = -math.inf

    def feed(self, touch: Touch) -> None:
        """Take a touch whose x and y are fractions of the page."""
        if touch.tool in (Tool.PEN, Tool.ERASER):
            self._pen_near_until_ms = touch.at_ms + PEN_NEAR_MS
        if touch.phase is Phase.DOWN:
            self._land(touch)
        elif touch.phase is Phase.HOVER:
            if self._owner and not self._owner.is_drawing(touch.at_ms):
                self._hand_over(None)
                self._contacts.clear()
        elif contact := self._contacts.get(touch.contact):
            if touch.tool is Tool.PALM:
                self._forget(contact)
            elif touch.phase is Phase.MOVE:
                self._move(contact, touch)
            else:
                self._lift(contact, touch.at_ms)

    def longest_tap_ms(self, at_ms: int, *, may_interrupt: bool) -> int:
        """For how long a finger landing beside the page now may stay, and still be a tap."""
        if self._owner and self._owner.is_drawing(at_ms):
            return QUICK_TAP_MS if may_interrupt else 0
        return QUICK_TAP_MS if at_ms < self._pen_near_until_ms else LONGEST_TAP_MS

    def finish(self) -> None:
        """End the stroke under way, and ignore whatever is still down."""
        if self._owner:
            self._lift(self._owner, self._owner.latest.at_ms)
        self._contacts.clear()

    def _land(self, touch: Touch) -> None:
        if touch.tool is Tool.PALM or (
            touch.tool is Tool.FINGER and touch.at_ms < self._pen_near_until_ms
        ):
            return
        new = _Contact(touch, touch, touch, touch)
        new.follow(touch)
        for other in self._contacts.values():
            other.start_line, other.lead = other.latest, 0.0
            together = touch.at_ms - other.first.at_ms <= HAND_LANDING_MS
            if together and _distance(touch, other.latest) < HAND_SPAN:
                new.is_part_of_hand = other.is_part_of_hand = True
        self._contacts[touch.contact] = new
        owner = self._owner
        if not owner or not owner.is_drawing(touch.at_ms) or (new.is_pen and not owner.is_pen):
            self._hand_over(new)

    def _move(self, contact: _Contact, touch: Touch) -> None:
        point, owner = contact.follow(touch), self._owner
        if point is None:
            return
        if contact is owner:
            self._sink.extend(point)
        elif contact.lead > (owner.lead_to_beat(touch.at_ms) if owner else STILL):
            self._hand_over(contact)

    def _lift(self, contact: _Contact, at_ms: int) -> None:
        owner = self._owner
        is_ink = not contact.has_only_rested(at_ms)
        is_mark = is_ink and contact.steps and len(contact.points) > 1
        if is_mark and not (owner and (owner.is_pen or owner.steps)):
            self._hand_over(contact)  # what replaced it never moved
        if is_ink and contact is self._owner:
            self._sink.keep()
            self._owner = None
            self._contacts.clear()  # whatever lay there through a whole stroke is a palm
        else:
            self._forget(contact)

    def _forget(self, contact: _Contact) -> None:
        del self._contacts[contact.first.contact]
        if contact is self._owner:
            self._sink.take_back()
            self._owner = None

    def _hand_over(self, new: _Contact | None) -> None:
        old, self._owner = self._owner, new
        if old and old.reach > TRAVELLED:
            self._sink.keep()
            old.points = old.points[-1:]  # should it move again, it carries on from here
        elif old:
            self._sink.take_back()
        if new:
            self._sink.begin(new.first.tool)
            for point in new.points:
                self._sink.extend(point)
