"""Follows the kernel's contacts, joining across dropouts and starting again after a false start."""

import itertools
from typing import Protocol

from device.touch.contact import FLICKER_MS, Contact, Panel
from device.touch.spikes import DWELL_MS
from device.touch.values import Layout, Sample
from drivers.values import Phase, Tool, Touch

DROPOUT_MS = 45  # two frames; nobody lifts a finger and lands it again so soon
DROPOUT_IN_A_LINE_MS = 70
NEAR_THE_CORNER = 70


class Listener(Protocol):
    def landed(self, contact: Contact) -> None: ...

    def ended(self, contact: Contact) -> None:
        """Take note of a contact that will not come back."""


class Tracker:
    def __init__(self, listener: Listener) -> None:
        self._listener = listener
        self._numbers = itertools.count()
        self._panels = {False: Panel(), True: Panel()}  # a pen may be another device
        self._down: dict[int, Contact] = {}  # by the kernel's number
        self._lifted: dict[Contact, int] = {}  # and when each is given up

    @property
    def due_ms(self) -> int | None:
        doubts = [due for each in self._down.values() if (due := each.spikes.due_ms) is not None]
        return min((*self._lifted.values(), *doubts), default=None)

    def advance(self, now_ms: int, layout: Layout) -> None:
        for key, contact in list(self._down.items()):
            if (due_ms := contact.spikes.due_ms) is not None and due_ms <= now_ms:
                contact.dwell()
                self._mend_start(key, layout)
        for contact in [each for each, due_ms in self._lifted.items() if due_ms <= now_ms]:
            self._end(contact)

    def feed(self, touch: Touch, place: complex, size: float, layout: Layout) -> None:
        key, contact = touch.contact, self._down.get(touch.contact)
        if touch.phase in (Phase.UP, Phase.LOST):
            if contact:
                self._lift(touch, layout)
        elif not _is_false_corner(touch, place, contact):
            self._follow(key, touch.tool, Sample(place, touch.at_ms, touch.pressure), layout)
            contact = self._down[key]
            contact.size = max(contact.size, size)
            contact.is_hand |= touch.tool is Tool.PALM

    def _follow(self, key: int, tool: Tool, sample: Sample, layout: Layout) -> None:
        if key not in self._down:
            self._land(key, tool, sample, layout)
        else:
            self._down[key].add(sample)
            self._mend_start(key, layout)

    def _land(self, key: int, tool: Tool, sample: Sample, layout: Layout) -> None:
        returning = [each for each in self._lifted if _may_be(each, tool, sample)]
        if returning:
            contact = min(returning, key=lambda each: abs(each.place - sample.place))
            del self._lifted[contact]
            self._down[key], contact.lifted_ms, contact.panel.drops_out = contact, None, True
            contact.add(sample)
            self._mend_start(key, layout)
            return
        for each, due_ms in self._lifted.items():  # this may be one of them, off to a false start
            if each.lifted_ms is not None and sample.at_ms - each.lifted_ms < DROPOUT_MS:
                self._lifted[each] = max(due_ms, sample.at_ms + DWELL_MS + DROPOUT_MS)
        panel, zone = self._panels[tool in (Tool.PEN, Tool.ERASER)], layout.zone_at(sample.place)
        self._down[key] = Contact(next(self._numbers), tool, sample, zone, panel)
        self._listener.landed(self._down[key])

    def _mend_start(self, key: int, layout: Layout) -> None:
        false = self._down[key]
        if false.spikes.has_false_start:
            del self._down[key]
            false.is_void = True
            self._listener.ended(false)
            for sample in false.spikes.doubted:
                self._follow(key, false.tool, sample, layout)
            self._down[key].size = max(self._down[key].size, false.size)

    def _lift(self, touch: Touch, layout: Layout) -> None:
        key = touch.contact
        self._down[key].lift(touch.at_ms)
        if self._down[key].spikes.has_false_start:
            self._mend_start(key, layout)
            self._lift(touch, layout)
            return
        contact = self._down.pop(key)
        contact.is_cut_off = touch.phase is Phase.LOST
        self._lifted[contact] = touch.at_ms + _longest_dropout_ms(contact)
        if contact.is_exact or contact.is_cut_off:
            self._end(contact)

    def _end(self, contact: Contact) -> None:
        del self._lifted[contact]
        self._listener.ended(contact)


def _longest_dropout_ms(contact: Contact) -> int:
    if contact.is_pen:  # it is light enough to hop
        return FLICKER_MS
    return DROPOUT_IN_A_LINE_MS if contact.is_on_paper and contact.travel else DROPOUT_MS


def _may_be(lifted: Contact, tool: Tool, sample: Sample) -> bool:
    """Whether a landing is that contact, coming back from a dropout."""
    if (tool is not lifted.tool) and not (lifted.is_hand and tool in (Tool.FINGER, Tool.PALM)):
        return False
    return lifted.spikes.could_go_on_at(sample, lifted.jitter)


def _is_false_corner(touch: Touch, place: complex, contact: Contact | None) -> bool:
    """The official 7-inch panel now and then reports its far corner, for any number of frames."""
    if touch.tool is not Tool.FINGER or not touch.x == touch.y == 1:
        return False
    return contact is None or abs(place - contact.place) > NEAR_THE_CORNER
