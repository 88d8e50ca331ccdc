"""The one judge of everything that touches the screen: contacts in, strokes and presses out.

It is pure: it is told the time and the layout, and says when it next needs waking.
"""

import math

from device.touch.contact import Contact
from device.touch.hands import QUICK_TAP_MS, TOGETHER_MS, Meeting, Role, role_by_place
from device.touch.marks import Mark
from device.touch.taps import LONGEST_ROLL_OVER_MS, Tap
from device.touch.tracking import Tracker
from device.touch.values import Gesture, Layout, Outcome, Pressed, Released, Zone
from drivers.values import Phase, Tool, Touch

DOUBLE_PRESS_MS = 350
HATCHING = 200  # from the end of one stroke to the start of the next
PEN_NEAR_MS = 400  # a pen that has gone out of range says nothing


class Stage:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout  # set it anew whenever the screen changes
        self.used_at_ms = 0  # of the latest press or ink; a resting hand or a hover is no use
        self.due_ms: int | None = None  # when `advance` next has something to do
        self._tracker = Tracker(self)
        self._now_ms = 0
        self._contacts: list[Contact] = []  # those down, and those that have only just left
        self._ended: set[Contact] = set()
        self._marks: dict[Contact, Mark] = {}
        self._taps: dict[Contact, Tap] = {}  # in order of landing
        self._held: Tap | None = None
        self._pen: tuple[complex | None, float] = (None, -math.inf)  # where, and until when
        self._spent: tuple[Zone | None, float] = (None, -math.inf)
        self._outcomes: list[Outcome] = []

    @property
    def pressed(self) -> set[str]:
        """The names of the zones that should look pressed."""
        taps = (
            tap for tap in self._taps.values() if tap.contact.lifted_ms is None or tap is self._held
        )
        return {tap.zone.name for tap in taps if not tap.may_be_hand(self._now_ms)}

    def advance(self, now_ms: int) -> list[Outcome]:
        """Let time pass. Do so up to a touch's own moment before feeding it."""
        while (due_ms := self.due_ms) is not None and due_ms <= now_ms:
            self._now_ms = max(self._now_ms, due_ms)
            self._tracker.advance(self._now_ms, self.layout)
            self._judge()
        return self._hand_out()

    def feed(self, touch: Touch, place: complex, size: float = 0) -> list[Outcome]:
        """Take a touch, with its place and size in the layout's units."""
        self._now_ms = max(self._now_ms, touch.at_ms)
        if touch.phase is not Phase.HOVER:
            self._tracker.feed(touch, place, size, self.layout)
        if touch.tool in (Tool.PEN, Tool.ERASER):
            self._pen = (None if touch.is_off_screen else place, touch.at_ms + PEN_NEAR_MS)
        self._judge()
        return self._hand_out()

    def forget(self) -> None:
        """Let whatever is down do nothing more, and say nothing of it.

        Call it when the screen changes.
        """
        self._marks, self._taps, self._held = {}, {}, None
        self.due_ms = self._tracker.due_ms

    def refuse_repeat(self, zone: Zone | None, at_ms: int) -> None:
        """Ignore what lands there just after `at_ms`, as half of a double tap.

        No zone is anywhere.
        """
        self._spent = (zone, at_ms + DOUBLE_PRESS_MS)

    # The tracker's Listener:

    def landed(self, contact: Contact) -> None:
        since_ms = contact.landed_ms - TOGETHER_MS
        self._contacts = [
            each
            for each in self._contacts
            if each not in self._ended or each.down_until(self._now_ms) > since_ms
        ]
        self._ended.intersection_update(self._contacts)
        zone, (spent, until_ms) = contact.zone, self._spent
        is_repeat = contact.landed_ms < until_ms and (not spent or spent.holds(contact.place))
        if zone and not is_repeat:
            if contact.is_on_paper:
                self._marks[contact] = Mark(contact)
            else:
                self._taps[contact] = Tap(contact, zone, self.layout)
        for other in self._contacts:
            _note_company(contact, other)
            self._meet(contact, other)
            self._meet(other, contact)
        self._contacts.append(contact)

    def ended(self, contact: Contact) -> None:
        now_ms, was_ink = self._now_ms, False
        if mark := self._marks.pop(contact, None):
            self._outcomes += mark.end(now_ms)
            was_ink = mark.is_shown
            if was_ink:
                self._count_use(contact, contact.down_until(now_ms))
        for other in self._marks.values():
            other.part_from(contact, now_ms, was_ink=was_ink)
        if contact.is_void:
            self._contacts.remove(contact)
            return
        self._ended.add(contact)
        if contact.size:
            contact.panel.sizes.append(contact.size)

    def _meet(self, own: Contact, other: Contact) -> None:
        if judged := self._marks.get(own) or self._taps.get(own):
            judged.meetings.append(Meeting.of(own, other, self.layout.is_left_handed))

    def _judge(self) -> None:
        now_ms = self._now_ms
        if now_ms < self._pen[1]:
            self._give_way_to_pen()
        for contact, mark in self._marks.items():
            self._outcomes += mark.update(now_ms)
            if mark.is_shown and contact.travel:
                self.used_at_ms = max(self.used_at_ms, contact.moved_ms)
        for tap in list(self._taps.values()):
            self._judge_tap(tap, now_ms)
        self.due_ms = self._next_due_ms()

    def _next_due_ms(self) -> int | None:
        moments = [mark.due_ms for mark in self._marks.values()]
        for tap in self._taps.values():
            moments += (tap.expires_ms, tap.acts_from_ms, self._holds_up_until_ms(tap))
        moments = [each for each in moments if each is not None and each > self._now_ms]
        return min(filter(None, (self._tracker.due_ms, *moments)), default=None)

    def _give_way_to_pen(self) -> None:
        for contact, mark in self._marks.items():
            if contact.lifted_ms is None:
                mark.yield_to_tip()
        if (pen := self._pen[0]) is not None:
            for contact, tap in self._taps.items():
                role = role_by_place(contact.place - pen, self.layout.is_left_handed)
                tap.is_under_a_pen |= role is Role.HAND and contact.lifted_ms is None

    def _judge_tap(self, tap: Tap, now_ms: int) -> None:
        contact = tap.contact
        if tap is self._held:
            if contact in self._ended or tap.is_over(now_ms) or tap.may_be_hand(now_ms):
                del self._taps[contact]
                self._held = None
                self._outcomes.append(Released(tap.zone))
        elif tap.is_over(now_ms):
            del self._taps[contact]
            contact.is_hand |= contact.lasted_ms(now_ms) > QUICK_TAP_MS and tap.may_be_hand(now_ms)
        elif contact.lifted_ms is None:
            is_due = tap.acts_from_ms is not None and now_ms >= tap.acts_from_ms
            if is_due and not contact.spikes.doubted:
                self._act_early(tap, now_ms)
        elif self._is_ripe(tap, now_ms):
            del self._taps[contact]
            if tap.may_be_hand(now_ms):
                contact.is_hand |= contact.lasted_ms(now_ms) > QUICK_TAP_MS
            else:
                self._press(tap)
                if tap.zone.gesture is Gesture.HOLD and not self._held:
                    self._outcomes.append(Released(tap.zone))

    def _act_early(self, tap: Tap, now_ms: int) -> None:
        is_held = tap.zone.gesture is Gesture.HOLD
        if not tap.may_be_hand(now_ms) and not (is_held and self._held):
            self._press(tap)
            if is_held:
                self._held = tap
                return
        del self._taps[tap.contact]

    def _is_ripe(self, tap: Tap, now_ms: int) -> bool:
        """A lift acts at once, unless it may be a dropout or an earlier key has yet to act."""
        contact = tap.contact
        is_doubtful = tap.layout.has_paper or contact.panel.drops_out or contact.is_flicker
        if is_doubtful and contact not in self._ended:
            return False
        return not any(
            now_ms < (self._holds_up_until_ms(earlier) or 0)
            for earlier in self._taps.values()
            if earlier.contact.number < contact.number
        )

    @staticmethod
    def _holds_up_until_ms(tap: Tap) -> int | None:
        """Letters go in the order in which their keys were touched, not left."""
        is_key = tap.zone.gesture is Gesture.KEY
        return tap.contact.landed_ms + LONGEST_ROLL_OVER_MS if is_key else None

    def _press(self, tap: Tap) -> None:
        contact = tap.contact
        self._count_use(contact, self._now_ms)
        self._outcomes.append(Pressed(tap.zone, contact.landed_ms, contact.centre, contact.tool))

    def _count_use(self, contact: Contact, at_ms: int) -> None:
        self.used_at_ms = max(self.used_at_ms, at_ms)
        contact.teach()

    def _hand_out(self) -> list[Outcome]:
        outcomes, self._outcomes = self._outcomes, []
        return outcomes


def _note_company(landing: Contact, other: Contact) -> None:
    if other.lifted_ms is None:
        landing.has_company = other.has_company = True
    elif other.is_on_paper and other.travel and not other.has_company:
        is_near = abs(landing.place - other.place) < HATCHING
        landing.hatching_since_ms = other.hatching_since_ms if is_near else landing.landed_ms
