"""Decides which contacts on targets press them. In doubt none does, since a tap can be repeated."""

from msgspec import Struct, field

from device.touch.contact import REST_MS, Contact
from device.touch.hands import (
    HEEL_FURTHEST,
    QUICK_TAP_MS,
    SETTLING,
    TOGETHER_MS,
    Meeting,
    Role,
    is_broad,
)
from device.touch.values import Gesture, Layout, Zone

SLIP = 0.4  # of a target's shorter side: how far outside it a finger may lift
LONGEST_TAP_BY_PAPER_MS = 1000
LONGEST_LONE_TAP_MS = 4000  # where hands do not rest; small children press for a long time
LONGEST_ROLL_OVER_MS = 500  # a key held for longer than this, across another, is a hand
HOLD_AFTER_MS = 100  # time for a false start to show, and for the rest of a hand to land
HOLD_BY_PAPER_AFTER_MS = 400  # and for the tip that a heel comes before
DRAWING_PAUSE_MS = 700
LONGEST_PAUSE_MS = 5000  # of a tip on the paper; after that it no longer guards the targets
LIFTING_MS = 40  # a heel and its tip leave within this long of each other, at the least
HAND_WIDTH, HEEL_WIDTH = 240, 135
CRISP_MS = 250  # someone else's tap is no longer, nor is a thumb's across another key


class Tap(Struct, eq=False):
    """A contact on a target that has not yet acted."""

    contact: Contact
    zone: Zone
    layout: Layout
    meetings: list[Meeting] = field(default_factory=list)
    is_under_a_pen: bool = False  # where the hand that holds a hovering pen would be

    @property
    def acts_from_ms(self) -> int | None:
        """When it acts without waiting for the lift, if it ever does."""
        is_urgent = self.zone.gesture is Gesture.SHARED_TAP and not self.layout.has_paper
        if self.zone.gesture is not Gesture.HOLD and not is_urgent:
            return None
        wait_ms = HOLD_BY_PAPER_AFTER_MS if self.layout.has_paper else HOLD_AFTER_MS
        return self.contact.landed_ms + (0 if self.contact.is_exact else wait_ms)

    @property
    def expires_ms(self) -> int | None:
        """When it stops being a tap and is something at rest."""
        if self.contact.is_pen or self.zone.gesture in (Gesture.HOLD, Gesture.AIM):
            return None
        if self.layout.has_paper:
            return self.contact.landed_ms + LONGEST_TAP_BY_PAPER_MS
        may_rest = self.layout.has_keys or self.meetings
        return self.contact.landed_ms + (REST_MS if may_rest else LONGEST_LONE_TAP_MS)

    def is_over(self, now_ms: int) -> bool:
        """Return whether it can no longer act, whatever happens."""
        contact, size = self.contact, self.zone.size
        if contact.is_void or contact.is_hand or contact.is_cut_off:
            return True
        if self.expires_ms is not None and contact.down_until(now_ms) >= self.expires_ms:
            return True
        is_on = self.zone.holds(contact.place, SLIP * min(size.real, size.imag))
        return not is_on and self.zone.gesture is not Gesture.AIM

    def may_be_hand(self, now_ms: int) -> bool:
        contact, gesture = self.contact, self.zone.gesture
        if contact.is_pen:
            return False
        meetings = [
            each
            for each in self.meetings
            if not each.other.is_void and (contact.is_flicker or not each.other.is_flicker)
        ]
        if gesture is Gesture.AIM:
            return any(_outlasts(each, now_ms) for each in meetings)
        if is_broad(contact) or any(each.is_a_spike(now_ms) for each in meetings):
            return True
        lasted_ms = contact.lasted_ms(now_ms)
        if gesture is Gesture.KEY:
            return any(
                lasted_ms > (CRISP_MS if each.role is Role.HAND else LONGEST_ROLL_OVER_MS)
                for each in meetings
                if _outlasts(each, now_ms) and each.came_together
            )
        if self.is_under_a_pen and not self._is_someone_elses(now_ms):
            return True
        return any(self._is_hand_beside(each, now_ms) for each in meetings)

    def _is_someone_elses(self, now_ms: int) -> bool:
        """Whether it is the kind of tap with which a guesser stops the clock."""
        is_crisp = self.contact.lasted_ms(now_ms) <= CRISP_MS and self.contact.travel <= SETTLING
        return is_crisp and self.zone.gesture is Gesture.SHARED_TAP

    def _is_hand_beside(self, meeting: Meeting, now_ms: int) -> bool:
        other = meeting.other
        rests = not other.travel and not meeting.came_together and meeting.overlap_ms(now_ms) > 0
        if other.is_hand or (rests and self.layout.has_paper):
            width = HEEL_WIDTH if meeting.role is Role.TIP else HAND_WIDTH
            if meeting.is_close or (
                meeting.distance < width and not self._is_someone_elses(now_ms)
            ):
                return True
        if other.is_hand:
            return False
        if other.is_on_paper:
            return self._is_hand_of_a_stroke(meeting, now_ms)
        return self._is_hand_of_a_tap(meeting, now_ms)

    def _is_hand_of_a_stroke(self, meeting: Meeting, now_ms: int) -> bool:
        other, landed_ms = meeting.other, self.contact.landed_ms
        idle_ms = landed_ms - other.moved_ms
        could_be_its_hand = (
            meeting.role is not Role.TIP
            and meeting.distance <= HEEL_FURTHEST
            and idle_ms < LONGEST_PAUSE_MS
        )
        if self._is_someone_elses(now_ms):  # a heel comes down as the hand arrives, not later
            has_just_arrived = other.hatching_since_ms > landed_ms - TOGETHER_MS
            return could_be_its_hand and (has_just_arrived or _lift_together(meeting))
        if could_be_its_hand and meeting.came_together:
            return True
        if meeting.overlap_ms(now_ms) <= 0:
            return could_be_its_hand and self.contact.lasted_ms(now_ms) > QUICK_TAP_MS
        is_drawing = other.travel > 2 * SETTLING and idle_ms < DRAWING_PAUSE_MS
        return could_be_its_hand or (is_drawing and self.zone.gesture is not Gesture.SHARED_TAP)

    def _is_hand_of_a_tap(self, meeting: Meeting, now_ms: int) -> bool:
        other = meeting.other
        if not meeting.came_together:
            return False
        if meeting.overlap_ms(now_ms) <= 0:  # a second thumb is quick; a heel stays
            return meeting.role is Role.HAND and self.contact.lasted_ms(now_ms) > TOGETHER_MS
        if other.zone and other.zone.name == self.zone.name:  # several hands go for one button
            return self.zone.gesture is Gesture.HOLD and other.landed_ms < (
                self.contact.landed_ms + TOGETHER_MS
            )
        is_one_landing = abs(other.landed_ms - self.contact.landed_ms) < TOGETHER_MS
        is_one_hand = meeting.is_close or (self.layout.has_paper and meeting.distance < HAND_WIDTH)
        return meeting.role is Role.HAND or (is_one_landing and is_one_hand)


def _outlasts(meeting: Meeting, now_ms: int) -> bool:
    lifted_ms = meeting.other.lifted_ms
    return lifted_ms is not None and meeting.own.landed_ms < lifted_ms < meeting.own.down_until(
        now_ms
    )


def _lift_together(meeting: Meeting) -> bool:
    """The longer the own contact was down, the more loosely."""
    own, other = meeting.own.lifted_ms, meeting.other.lifted_ms
    if own is None or other is None:
        return False
    return abs(own - other) <= max((own - meeting.own.landed_ms) / 4, LIFTING_MS)
