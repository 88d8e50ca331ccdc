"""Every touchscreen and pen that is plugged in, read apart from the drawing so none overflows."""

import itertools
import os
import select
import time
from contextlib import suppress
from pathlib import Path

from drivers.clock import now_ms
from drivers.touch.node import Node, describe
from drivers.values import Cause, Fault, Part
from drivers.worker import Worker, fault_from

RESCAN_S = 1.0


class EvdevTouchscreen(Worker):
    def __init__(self, folder: Path = Path("/dev/input")) -> None:
        super().__init__(Part.TOUCH)
        self._folder = folder
        self._contact_ids = itertools.count()
        self._nodes: dict[Path, Node] = {}
        self._other_devices: set[tuple[Path, int]] = set()
        self._failing: set[Path] = set()
        self._woken, self._waker = os.pipe()

    def close(self) -> None:
        if not self._closing.is_set():
            super().close()
            os.close(self._woken)
            os.close(self._waker)

    def _wake(self) -> None:
        os.write(self._waker, b"!")

    def _serve(self) -> None:
        try:
            while not self._closing.is_set():
                self._scan()
                self._read_until(time.monotonic() + RESCAN_S)
        finally:
            for path in list(self._nodes):
                self._drop(path)

    def _read_until(self, deadline_s: float) -> None:
        while not self._closing.is_set() and (left_s := deadline_s - time.monotonic()) > 0:
            paths = {node.device.fd: path for path, node in self._nodes.items()}
            ready = select.select([self._woken, *paths], [], [], left_s)[0]
            for path in [paths[fd] for fd in ready if fd in paths]:
                try:
                    for touch in self._nodes[path].read():
                        self._emit(touch)
                except OSError:
                    self._drop(path)

    def _scan(self) -> None:
        # Not evdev.list_devices(), which hides the nodes that we may not open.
        fault, failing = Fault(Cause.MISSING), set()
        for path in sorted(set(self._folder.glob("event*")) - self._nodes.keys()):
            try:
                self._try_open(path)
            except OSError as error:
                # udev takes a moment to grant access to a new node, so once is no fault.
                failing.add(path)
                if path in self._failing:
                    fault = fault_from(error, str(path))
        self._failing = failing
        self._report(None if self._nodes else fault)

    def _try_open(self, path: Path) -> None:
        import evdev  # late, so that a missing library is a fault on the screen

        identity = (path, path.stat().st_ctime_ns)  # event numbers are reused
        if identity in self._other_devices:
            return
        device = evdev.InputDevice(path, readonly=True)
        try:
            description = describe(device)
            if description.reports_contacts and not description.is_touchpad:
                self._nodes[path] = Node(device, description, self._contact_ids)
            else:
                self._other_devices.add(identity)
        finally:
            if path not in self._nodes:
                device.close()

    def _drop(self, path: Path) -> None:
        node = self._nodes.pop(path)
        for touch in node.decoder.lose_contacts(now_ms()):
            self._emit(touch)
        with suppress(OSError):
            node.device.close()
