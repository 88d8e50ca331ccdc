"""Turns one device's kernel events into contacts. Pure: it goes by protocol, never by name."""

import itertools
from collections.abc import Hashable, Iterator

from drivers.touch import codes
from drivers.touch.description import Description, Sample, Snapshot
from drivers.touch.multi import AnonymousContacts, SlottedContacts
from drivers.touch.single import SingleContact
from drivers.values import Phase, Tool, Touch

NO_CONTACT = -1


class Decoder:
    def __init__(self, description: Description, contact_ids: Iterator[int] | None = None) -> None:
        """Decoders that feed one screen must share `contact_ids`."""
        self._contact_ids = contact_ids or itertools.count()
        self._is_multitouch = description.is_multitouch
        self._is_tablet = description.is_tablet
        self._single = SingleContact(description)
        self._slotted = SlottedContacts(description)
        self._anonymous = AnonymousContacts(description)
        # Devices declare more than they use, so what they send picks the protocol.
        self._sends_multitouch = False
        self._sends_anonymous = False
        self._down: dict[Hashable, Touch] = {}
        self._sizes: set[float] = set()
        self._discarding = False

    def feed(self, kind: int, code: int, value: int, at_ms: int) -> list[Touch]:
        if self._discarding:
            self._discarding = (kind, code) != (codes.EV_SYN, codes.SYN_REPORT)
        elif kind == codes.EV_ABS:
            self._axis(code, value)
        elif kind == codes.EV_KEY:
            self._single.key(code, value)
        elif kind == codes.EV_SYN:
            return self._synchronise(code, at_ms)
        return []

    def lose_contacts(self, at_ms: int) -> list[Touch]:
        lost = [touch._replace(phase=Phase.LOST, at_ms=at_ms) for touch in self._down.values()]
        self._down = {}
        return lost

    def restore(self, snapshot: Snapshot) -> None:
        """Take the device's word for its state: after opening it, and after SYN_DROPPED."""
        self._discarding = False
        self._single.restore(snapshot)
        self._slotted.restore(snapshot)
        if self._is_multitouch and self._slotted.samples():
            self._sends_multitouch = True

    def _axis(self, code: int, value: int) -> None:
        if code < codes.ABS_MT_SLOT:
            self._single.axis(code, value)
        elif self._is_multitouch:
            self._sends_multitouch = True
            self._slotted.axis(code, value)
            self._anonymous.axis(code, value)

    def _synchronise(self, code: int, at_ms: int) -> list[Touch]:
        if code == codes.SYN_REPORT:
            return self._end_frame(at_ms)
        if code == codes.SYN_DROPPED:
            self._discarding = True
            self._anonymous.discard_frame()
            return self.lose_contacts(at_ms)
        if code == codes.SYN_MT_REPORT and self._is_multitouch:
            self._sends_anonymous = True
            self._anonymous.end_contact()
        return []

    def _end_frame(self, at_ms: int) -> list[Touch]:
        self._single.end_frame()
        samples = self._samples()
        touches = [
            self._down.pop(key)._replace(phase=Phase.UP, at_ms=at_ms)
            for key in [key for key in self._down if key not in samples]
        ]
        for key, sample in samples.items():
            last = self._down.get(key)
            contact = last.contact if last else next(self._contact_ids)
            self._down[key] = self._touch(
                contact, Phase.MOVE if last else Phase.DOWN, sample, at_ms
            )
            touches.append(self._down[key])
        if self._single.pen_in_range and not _has_pen(samples):
            touches.append(self._touch(NO_CONTACT, Phase.HOVER, self._single.sample(), at_ms))
        return touches

    def _touch(self, contact: int, phase: Phase, sample: Sample, at_ms: int) -> Touch:
        tool, x, y, pressure, size = sample
        if size and len(self._sizes) < 2:  # some drivers send one size for everything
            self._sizes.add(size)
        size = size if len(self._sizes) > 1 else None
        return Touch(contact, phase, tool, x, y, pressure, at_ms, self._is_tablet, size)

    def _samples(self) -> dict[Hashable, Sample]:
        single = self._single
        samples: dict[Hashable, Sample] = {}
        if self._sends_anonymous:
            samples |= self._anonymous.samples(touching=codes.BTN_TOUCH in single.keys)
        elif self._sends_multitouch:
            samples |= self._slotted.samples()
        # Beside multitouch, the single contact only mirrors a finger, unless a pen has it.
        is_own_contact = not self._sends_multitouch or (
            single.pen_in_range and not _has_pen(samples)
        )
        if is_own_contact and single.is_down(by_pressure=bool(samples)):
            sample = single.sample()
            samples[sample.tool] = sample
        return samples


def _has_pen(samples: dict[Hashable, Sample]) -> bool:
    return any(sample.tool in (Tool.PEN, Tool.ERASER) for sample in samples.values())
