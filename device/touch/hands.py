"""What tells the hand from the tip that it holds, when two contacts are on the glass."""

import cmath
import math
from enum import Enum, auto
from typing import NamedTuple

from device.touch.contact import FLICKER_MS, Contact

# The heel of a right hand lies between these angles from its tip, clockwise from the right.
HEEL_DEGREES = (-20, 145)
HEEL_NEAREST, HEEL_FURTHEST = 80, 460
TOGETHER_MS = 280  # a heel and its tip land within this long of each other
SETTLING = 20  # how far a hand's centre shifts as it takes the weight
QUICK_TAP_MS = 350

LARGER = 1.8  # times the size of the other contact
BROAD = 90  # wider than any fingertip


class Role(Enum):
    HAND = auto()
    TIP = auto()
    EITHER = auto()


def role_by_place(offset: complex, is_left_handed: bool) -> Role:
    """Return what a contact looks like that lies at `offset` from another."""
    if HEEL_NEAREST <= abs(offset) <= HEEL_FURTHEST:
        offset = -offset.conjugate() if is_left_handed else offset
        for role, direction in ((Role.HAND, offset), (Role.TIP, -offset)):
            if HEEL_DEGREES[0] <= math.degrees(cmath.phase(direction)) <= HEEL_DEGREES[1]:
                return role
    return Role.EITHER


def is_broad(contact: Contact) -> bool:
    """Return whether the panel says that it is too wide for a fingertip.

    Drivers differ in their units, so it must also be far wider than others have been.
    """
    return contact.size >= BROAD and contact.size >= 2 * min(contact.panel.sizes, default=0)


class Meeting(NamedTuple):
    """A contact, and another that was down at the same time or only just before."""

    own: Contact
    other: Contact
    distance: float
    place_says: Role
    others_travel: float  # before they met
    places: tuple[complex, complex]  # of both, when they met

    @classmethod
    def of(cls, own: Contact, other: Contact, is_left_handed: bool) -> "Meeting":
        offset = own.place - other.place
        role = role_by_place(offset, is_left_handed)
        return cls(own, other, abs(offset), role, other.travel, (own.place, other.place))

    @property
    def role(self) -> Role:
        """What the own contact looks like beside the other: by size if that tells, or by place."""
        own, other = self.own.size, self.other.size
        if own and other and max(own, other) >= LARGER * min(own, other):
            return Role.HAND if own > other else Role.TIP
        return self.place_says

    @property
    def is_close(self) -> bool:
        """Too close for a tip and its heel, as two parts of one hand are."""
        return self.distance < HEEL_NEAREST

    @property
    def came_together(self) -> bool:
        """Whether the other landed shortly before the own one, or at any time after."""
        return self.other.landed_ms > self.own.landed_ms - TOGETHER_MS

    def goes_its_own_way(self, distance: float) -> bool:
        """Return whether the own contact has gone that far in a direction of its own."""
        own, other = self.own.place - self.places[0], self.other.place - self.places[1]
        return abs(own) > distance and (own * other.conjugate()).real < abs(own) * abs(other) / 2

    def is_a_spike(self, now_ms: int) -> bool:
        """Return whether the own contact is only one far-off frame of the other."""
        is_alone_brief = self.own.is_flicker and not self.other.is_flicker
        return is_alone_brief and abs(self.overlap_ms(now_ms)) < 2 * FLICKER_MS

    def overlap_ms(self, now_ms: int) -> int:
        """Return for how long both have been down. A gap between them is negative."""
        own, other = self.own, self.other
        until_ms = min(own.down_until(now_ms), other.down_until(now_ms))
        return until_ms - max(own.landed_ms, other.landed_ms)
