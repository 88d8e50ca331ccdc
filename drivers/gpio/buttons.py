"""Push buttons wired from a pin to ground."""

import logging
from collections.abc import Mapping
from contextlib import ExitStack

from gpiozero import DigitalInputDevice

from drivers.clock import now_ms
from drivers.gpio.header import Header
from drivers.values import Button, ButtonEdge, Fault, Part
from drivers.worker import Worker, fault_from

# lgpio reports a level only once it has held this long, so more would lose quick presses.
DEBOUNCE_MS = 10


class GpioButtons(Worker):
    def __init__(self, header: Header, pins: Mapping[Button, int]) -> None:
        super().__init__(Part.BUTTONS)
        self._header = header
        self._pins = pins
        self._held: set[Button] = set()

    def _serve(self) -> None:
        unclaimed = dict(self._pins)
        with ExitStack() as claimed:
            while True:
                faults: list[Fault] = []
                for button, pin in list(unclaimed.items()):
                    try:
                        claimed.enter_context(self._claim(button, pin))
                        del unclaimed[button]
                    except Exception as error:  # one bad pin must not cost the other buttons
                        faults.append(fault_from(error))
                self._report(faults[0] if faults else None)
                if self._pause(forever=not faults):
                    return

    def _claim(self, button: Button, pin: int) -> DigitalInputDevice:
        # Not gpiozero's Button, which adds a polling thread for long presses.
        line = self._header.claim(
            DigitalInputDevice, pin, pull_up=True, bounce_time=DEBOUNCE_MS / 1000
        )
        line.when_activated = lambda: self._edge(button, pressed=True)
        line.when_deactivated = lambda: self._edge(button, pressed=False)
        return line

    def _edge(self, button: Button, *, pressed: bool) -> None:
        if pressed == (button in self._held):  # the release of a button held since start-up
            return
        self._held ^= {button}
        try:
            self._emit(ButtonEdge(button, pressed, now_ms() - DEBOUNCE_MS))
        except Exception:  # lgpio has one unguarded thread for all pins
            logging.getLogger(__name__).exception("lost an edge of %s", button.name)
