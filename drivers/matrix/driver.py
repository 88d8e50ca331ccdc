"""What every kind of matrix shares: a thread that sends the newest frame, and repeats it."""

import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import NamedTuple

from drivers.matrix.wiring import Wiring
from drivers.values import DARK, Frame, Part
from drivers.worker import Worker

# Controllers blank or start their own effect when frames stop, and noise can upset a chip.
KEEP_ALIVE_S = 0.8
FRAME_GAP_S = 1 / 30  # some discard what arrives while they update the LEDs


class Link(NamedTuple):
    """An open way to the LEDs."""

    send: Callable[[bytes], None]  # takes red, green and blue of each LED, along the chain
    frame_s: float = 0  # how long a frame is on the wire


Wait = Callable[[float], object]
OpenLink = Callable[[Wait], AbstractContextManager[Link]]
"""It is given a way to wait that ends early when the driver closes."""


class LedMatrix(Worker):
    def __init__(self, open_link: OpenLink, wiring: Wiring, *, is_one_colour: bool = False) -> None:
        super().__init__(Part.MATRIX)
        self.is_one_colour = is_one_colour
        self._open_link = open_link
        self.wiring = wiring  # may be changed while it runs
        self._wanted = (DARK, 1.0)
        self._changed = threading.Event()

    def show(self, frame: Frame, gain: float = 1) -> None:
        self._wanted = (frame, gain)
        self._changed.set()

    def show_once(self, frame: Frame) -> None:
        """Show the frame without the thread, and leave it lit. Raises whatever goes wrong."""
        with self._open_link(time.sleep) as link:
            link.send(self.wiring.channels(frame))

    def _wake(self) -> None:
        self._changed.set()

    def _serve(self) -> None:
        with self._open_link(self._closing.wait) as link:
            self._changed.clear()
            while not self._closing.is_set():
                link.send(self.wiring.channels(*self._wanted))
                self._report(None)
                time.sleep(max(FRAME_GAP_S, 1.5 * link.frame_s))
                self._changed.wait(KEEP_ALIVE_S)
                self._changed.clear()
            link.send(self.wiring.channels(DARK))
