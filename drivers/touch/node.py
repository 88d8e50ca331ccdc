"""One open /dev/input/event* node and its decoder."""

import array
import fcntl
import struct
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from drivers.touch import codes
from drivers.touch.decoder import Decoder
from drivers.touch.description import Axis, Description, Snapshot
from drivers.values import Touch

# python-evdev wraps neither.
EVIOCSCLOCKID = 0x400445A0
EVIOCGMTSLOTS = 0x8000450A


def describe(device: Any) -> Description:
    capabilities = device.capabilities()
    axes = {code: Axis(info.min, info.max) for code, info in capabilities.get(codes.EV_ABS, ())}
    keys = frozenset(capabilities.get(codes.EV_KEY, ()))
    return Description(device.name, keys, axes, frozenset(device.input_props()))


class Node:
    def __init__(self, device: Any, description: Description, contact_ids: Iterator[int]) -> None:
        """Take sole charge of an `evdev.InputDevice`."""
        self.device = device
        self.decoder = Decoder(description, contact_ids)
        self._description = description
        device.grab()  # or SDL would read it as well
        fcntl.ioctl(device.fd, EVIOCSCLOCKID, struct.pack("i", time.CLOCK_MONOTONIC))
        self._catch_up()

    def read(self) -> Iterator[Touch]:
        """Decode one batch of events. Raises OSError once the device is unplugged."""
        with suppress(BlockingIOError):
            for event in self.device.read():
                at_ms = event.sec * 1000 + event.usec // 1000
                yield from self.decoder.feed(event.type, event.code, event.value, at_ms)
                if event.code == codes.SYN_DROPPED and event.type == codes.EV_SYN:
                    self._catch_up()
                    return

    def _catch_up(self) -> None:
        # What is still queued is older than the state about to be read, and would undo it.
        with suppress(BlockingIOError):
            while list(self.device.read()):
                pass
        axes = {code: self.device.absinfo(code).value for code in self._description.axes}
        self.decoder.restore(Snapshot(frozenset(self.device.active_keys()), axes, self._slots()))

    def _slots(self) -> dict[int, dict[int, int]]:
        slots: dict[int, dict[int, int]] = defaultdict(dict)
        slot_axis = self._description.axes.get(codes.ABS_MT_SLOT)
        if slot_axis and self._description.is_multitouch:
            for code in self._description.axes:
                if code > codes.ABS_MT_SLOT:
                    buffer = array.array("i", [code] + [0] * (slot_axis.maximum + 1))
                    size = len(buffer) * buffer.itemsize
                    fcntl.ioctl(self.device.fd, EVIOCGMTSLOTS | size << 16, buffer)
                    for slot, value in enumerate(buffer[1:]):
                        slots[slot][code] = value
        return slots
