"""What the drivers say of the parts: the running box's own, or else ones started for a moment."""

import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, chdir, closing
from pathlib import Path

from device.system.config import SPI_KINDS, Config
from drivers.systemd import BETWEEN_FAULTS
from drivers.values import Cause, Event, Fault, Health, Part
from ui.cli.doctor.machine import Machine, Problem
from ui.cli.doctor.system import BOOT_SETTINGS, REINSTALL, low_voltage

TRIAL_S = 3.0  # enough for a USB controller to restart and take a frame


def check_parts(machine: Machine, config: Config, data: Path) -> Iterator[Problem]:
    unit = machine.unit()
    is_running = unit.get("ActiveState") in ("active", "activating")
    faults = _parse(unit.get("StatusText", "")) if is_running else try_drivers(config)
    for part, fault in faults.items():
        yield _explain(part, fault, config, data)


def try_drivers(config: Config) -> dict[Part, Fault]:
    from ui.cli.assembly import build_hardware

    events: list[Event] = []
    # lgpio leaves a FIFO in the working directory, and fails if it cannot.
    with tempfile.TemporaryDirectory() as folder, chdir(folder), ExitStack() as running:
        for driver in build_hardware(config).drivers:
            running.enter_context(closing(driver)).start(events.append)
        time.sleep(TRIAL_S)
        latest = {event.part: event.fault for event in events[:] if isinstance(event, Health)}
    return {part: fault for part, fault in latest.items() if fault}


def _parse(status: str) -> dict[Part, Fault]:
    faults = {}
    for summary in filter(None, status.split(BETWEEN_FAULTS)):
        part, cause, subject = [*summary.split(": ", 2), "", ""][:3]
        if part in {known.value for known in Part} and cause in {known.value for known in Cause}:
            faults[Part(part)] = Fault(Cause(cause), subject)
    return faults


def _explain(part: Part, fault: Fault, config: Config, data: Path) -> Problem:
    if fault.cause is Cause.LOW_VOLTAGE:
        return low_voltage()
    reports = f"the reports are in {data / 'crashes'}; restarting the box clears this"
    plug_in = 'check its cable, or set its kind to "none" in the configuration'
    known = {
        (Part.TOUCH, Cause.MISSING): ("no-touchscreen", "check its ribbon or USB cable"),
        (Part.TOUCH, Cause.BUSY): ("busy-port", "stop the other program, such as a desktop"),
        (Part.MATRIX, Cause.MISSING): (
            "no-matrix",
            BOOT_SETTINGS if config.matrix.kind in SPI_KINDS else plug_in,
        ),
        (Part.MATRIX, Cause.BUSY): ("busy-port", "stop the other program, such as ModemManager"),
        (Part.SCREEN, Cause.MISSING): ("no-screen", "see the libraries, the groups and the screen"),
        (Part.POWER, Cause.DENIED): ("power-off-refused", REINSTALL),
        (Part.CONFIGURATION, Cause.FAILED): ("bad-configuration", "mend it, and restart the box"),
        (Part.STORAGE, Cause.FAILED): (
            "not-saving",
            "free some space on the SD card, or replace it",
        ),
    }
    by_cause = {
        Cause.MISSING: ("no-gpio", "install lgpio, or name the header's chip in gpio.chip"),
        Cause.BUSY: ("busy-pin", "`gpioinfo` names the other program: stop it, or move the pin"),
        Cause.DENIED: ("no-permission", REINSTALL),
        Cause.AMBIGUOUS: ("several-ports", "name one of them in matrix.port"),
        Cause.MENDED: ("store-set-aside", "back up, and replace the SD card if it happens again"),
        Cause.SKIPPED: ("record-skipped", "nothing; `journalctl -u sketchbox` names it"),
        Cause.NEARLY_FULL: ("card-full", "delete something"),
        Cause.TOO_NEW: ("store-too-new", "install the newer Sketchbox again"),
        Cause.CRASHED: ("crashed", reports),
        Cause.GAME_SET_ASIDE: ("crashed", reports),
    }
    otherwise = ("failed", "check its wiring, and read `journalctl -u sketchbox`")
    name, remedy = known.get((part, fault.cause)) or by_cause.get(fault.cause, otherwise)
    return Problem(
        part.value, name, ": ".join(filter(None, (fault.cause.value, fault.subject))), remedy
    )
