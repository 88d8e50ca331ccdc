"""Decides which contacts on the paper are ink.

Each is ink until something explains it as a hand. Another contact explains only so much travel,
and ink that was hidden comes back whole once it has gone further than that.
"""

import math

from msgspec import Struct, field

from device.touch.contact import REST_MS, Contact
from device.touch.hands import SETTLING, TOGETHER_MS, Meeting, Role, is_broad
from device.touch.values import Began, Grew, Inking, Kept, Sample, Withdrawn

NOTHING = -1.0  # explains no travel, not even that of a dot
OUTRUN = 2.5  # a contact that goes this many times as far as another is the one that draws
A_LINE = 60  # further than a hand shifts without sliding
OWN_LINE = 110  # what has gone this far with nothing else down is never taken back
LANDING_MS = 120  # the parts of one hand land within this long
QUICKEST_HOP = 2  # units a millisecond, of a tip between two dabs; half that before a firm dot


class Mark(Struct, eq=False):
    """A contact on the paper, and how much of it is shown."""

    contact: Contact
    meetings: list[Meeting] = field(default_factory=list)
    explained: float = NOTHING  # by contacts that have ended
    travel_alone: float = 0.0
    _travel: float = 0.0
    _shown: tuple[int, list[Sample]] | None = None  # how many points, and the tail

    @property
    def is_shown(self) -> bool:
        return self._shown is not None

    @property
    def due_ms(self) -> int | None:
        """When a dot will have lain there for too long."""
        is_dot = self.is_shown and not self.contact.travel and not self.contact.is_pen
        is_down = self.contact.lifted_ms is None
        return self.contact.landed_ms + REST_MS + 1 if is_dot and is_down else None

    def is_ink(self, now_ms: int) -> bool:
        contact = self.contact
        if contact.is_void or contact.is_hand:
            return False
        if contact.is_pen or self.travel_alone > OWN_LINE:
            return True
        if not _is_a_mark(contact, now_ms):
            return False
        limits = (_explains(meeting, now_ms) for meeting in self.meetings)
        return contact.travel > max((self.explained, *limits))

    def update(self, now_ms: int) -> list[Inking]:
        """Return what brings the paper in line with the verdict as it now stands."""
        contact = self.contact
        if contact.travel != self._travel:
            rivals = [each for each in self.meetings if _is_rival(each, now_ms)]
            if not rivals:
                self.travel_alone += contact.travel - self._travel
            elif all(each.goes_its_own_way(OWN_LINE) for each in rivals):
                self.travel_alone = math.inf  # someone else is drawing too
            self._travel = contact.travel
        if not self.is_ink(now_ms):
            was_shown, self._shown = self.is_shown, None
            return [Withdrawn(contact.number)] if was_shown else []
        before, self._shown = self._shown, (len(contact.points), contact.tail())
        if before == self._shown:
            return []
        grew = Grew(contact.number, contact.points[before[0] if before else 0 :], self._shown[1])
        return [grew] if before else [Began(contact.number, contact.tool), grew]

    def end(self, now_ms: int) -> list[Inking]:
        self.contact.finish()
        changes = self.update(now_ms)
        return [*changes, Kept(self.contact.number)] if self.is_shown else changes

    def part_from(self, other: Contact, now_ms: int, *, was_ink: bool) -> None:
        """Note that the other contact has ended.

        What lay there beside a whole line stays a hand.
        """
        met = [each for each in self.meetings if each.other is other]
        for meeting in (each for each in met if each.overlap_ms(now_ms) > 0):
            limit = _explains(meeting, now_ms)
            went = other.travel - meeting.others_travel
            is_sure = went > (0 if meeting.role is Role.HAND else A_LINE) or other.is_pen
            lay_there = meeting.overlap_ms(now_ms) >= min(TOGETHER_MS, other.lasted_ms(now_ms))
            if was_ink and is_sure and lay_there and self.contact.travel <= limit:
                self.yield_to_tip()
            self.explained = max(self.explained, limit)
            self.meetings.remove(meeting)

    def yield_to_tip(self) -> None:
        """Count this as a hand, since something else is surely the tip."""
        if not self.contact.is_pen and self.travel_alone <= OWN_LINE:
            self.contact.is_hand = True


def _is_a_mark(contact: Contact, now_ms: int) -> bool:
    """Whether it would be ink if it were alone."""
    if is_broad(contact):
        return contact.travel > contact.size  # its centre can wander within its own breadth
    return contact.is_pen or bool(contact.travel) or contact.lasted_ms(now_ms) <= REST_MS


def _is_rival(meeting: Meeting, now_ms: int) -> bool:
    other = meeting.other
    is_there = other.lifted_ms is None or meeting.overlap_ms(now_ms) > 0
    return is_there and other.is_on_paper and not other.is_hand and _is_a_mark(other, now_ms)


def _explains(meeting: Meeting, now_ms: int) -> float:
    """How much of its own contact's travel this meeting puts down to a hand."""
    own, other = meeting.own, meeting.other
    if other.is_void or (other.is_flicker and not own.is_flicker):
        return NOTHING
    gap_ms = -meeting.overlap_ms(now_ms)
    if meeting.is_a_spike(now_ms) and not other.is_hand:
        return 0
    if meeting.is_close:
        is_same_landing = abs(own.landed_ms - other.landed_ms) <= LANDING_MS and gap_ms < 0
        if other.is_hand or (is_same_landing and not other.travel):
            return 0
    if other.is_hand or not _is_a_mark(other, now_ms):
        return NOTHING
    if gap_ms >= 0:
        hop = QUICKEST_HOP / (2 if own.lasted_ms(now_ms) > LANDING_MS else 1)
        is_too_soon = meeting.role is Role.HAND and meeting.distance > hop * gap_ms
        return 0 if is_too_soon else NOTHING
    return math.inf if other.is_pen else _explains_beside(meeting)


def _explains_beside(meeting: Meeting) -> float:
    """The same, for two contacts that were down at once and of which either could be a mark."""
    own, other = meeting.own, meeting.other
    went = other.travel - meeting.others_travel if other.is_on_paper else 0
    if meeting.role is Role.HAND:
        has_lifted_first = other.lifted_ms is not None and (
            own.lifted_ms is None or own.lifted_ms >= other.lifted_ms
        )
        if went or has_lifted_first:
            return SETTLING + OUTRUN * went
        came_and_went_first = own.lifted_ms is not None and own.landed_ms < other.landed_ms
        is_in_use = other.moved_ms > own.landed_ms - TOGETHER_MS
        return 0 if is_in_use and not came_and_went_first else NOTHING
    has_waited = not own.travel and other.landed_ms - own.landed_ms > TOGETHER_MS
    if meeting.role is Role.TIP and not has_waited:
        went -= A_LINE
    return min(went / OUTRUN, OWN_LINE) if went > 0 else NOTHING
