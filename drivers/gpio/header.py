"""Finds the chip behind the 40-pin header and hands out its pins."""

import os
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from drivers.values import Cause, Fault
from drivers.worker import PartError

HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")  # Pi 5, 4 and 3

Device = TypeVar("Device")


def open_lgpio(chip: int | None, devices: Path = Path("/dev")) -> Any:
    """Return gpiozero's lgpio factory: the only one that works on every Pi."""
    try:
        from gpiozero.pins.lgpio import LGPIOFactory  # late: lgpio's import creates a FIFO
    except ImportError as error:
        raise PartError(Fault(Cause.MISSING, "lgpio", str(error))) from error
    return LGPIOFactory(chip=_find_chip(devices) if chip is None else chip)


def _find_chip(devices: Path) -> int:
    """Go by label, because the header's chip number changes between kernels."""
    import lgpio

    nodes = {int(node.name.removeprefix("gpiochip")): node for node in devices.glob("gpiochip*")}
    for number in sorted(nodes):
        try:
            handle = lgpio.gpiochip_open(number)
        except lgpio.error:
            continue
        try:
            if lgpio.gpio_get_chip_info(handle)[3] in HEADER_LABELS:
                return number
        finally:
            lgpio.gpiochip_close(handle)
    denied = any(not os.access(node, os.R_OK | os.W_OK) for node in nodes.values())
    raise PartError(Fault(Cause.DENIED if denied else Cause.MISSING, "/dev/gpiochip*"))


class Header:
    """One pin factory, shared by the drivers' threads and opened when first needed."""

    def __init__(self, open_factory: Callable[[], Any]) -> None:
        self._open_factory = open_factory
        self._factory: Any = None
        self._lock = threading.Lock()

    def claim(self, kind: Callable[..., Device], pin: int, **options: object) -> Device:
        with self._lock:
            self._factory = self._factory or self._open_factory()
            try:
                # Asked first: a device that fails half-built keeps the pin reserved.
                self._factory.pin(pin)
                return kind(pin, pin_factory=self._factory, **options)
            except Exception as error:  # lgpio.error is a bare Exception
                cause = Cause.BUSY if "busy" in str(error) else Cause.FAILED
                raise PartError(Fault(cause, f"GPIO {pin}", str(error))) from error
