"""What the drivers say of the parts: the running box's own, or else ones started for a moment."""

import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, chdir, closing

from device.phrases import phrase, verbatim
from device.system.config import SPI_KINDS, Config
from drivers.systemd import BETWEEN_FAULTS
from drivers.values import Cause, Event, Fault, Health, Part
from ui.cli.doctor.machine import Machine, Problem
from ui.cli.doctor.system import BOOT_SETTINGS, MAKE_ROOM, REINSTALL, UPGRADE, low_voltage

TRIAL_S = 3.0  # enough for a USB controller to restart and take a frame


def check_parts(machine: Machine, config: Config) -> Iterator[Problem]:
    unit = machine.unit()
    is_running = unit.get("ActiveState") in ("active", "activating")
    faults = _parse(unit.get("StatusText", "")) if is_running else try_drivers(config)
    for part, fault in faults.items():
        yield _explain(part, fault, config)


def try_drivers(config: Config) -> dict[Part, Fault]:
    from ui.cli.assembly import Assembly

    events: list[Event] = []
    # lgpio leaves a FIFO in the working directory, and fails if it cannot.
    with tempfile.TemporaryDirectory() as folder, chdir(folder), ExitStack() as running:
        for driver in Assembly(config).hardware.drivers:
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


def _explain(part: Part, fault: Fault, config: Config) -> Problem:
    if fault.cause is Cause.LOW_VOLTAGE:
        return low_voltage()
    reports = phrase("save a report to a stick, and ask for help; restarting the box clears this")
    plug_in = phrase("check its cable, or choose its kind, or none, in the settings")
    if config.matrix.kind == "sense-hat":
        plug_in = phrase(
            "seat it firmly, add `dtoverlay=rpi-sense` to config.txt on the SD card, and restart"
        )
    known = {
        (Part.TOUCH, Cause.MISSING): ("no-touchscreen", phrase("check its ribbon or USB cable")),
        (Part.TOUCH, Cause.BUSY): (
            "busy-port",
            phrase("stop the other program, such as a desktop"),
        ),
        (Part.MATRIX, Cause.MISSING): (
            "no-matrix",
            BOOT_SETTINGS if config.matrix.kind in SPI_KINDS else plug_in,
        ),
        (Part.MATRIX, Cause.BUSY): (
            "busy-port",
            phrase("stop the other program, such as ModemManager"),
        ),
        (Part.SCREEN, Cause.MISSING): (
            "no-screen",
            phrase("see the libraries, the groups and the screen"),
        ),
        (Part.POWER, Cause.DENIED): ("power-off-refused", REINSTALL),
        (Part.CONFIGURATION, Cause.FAILED): (
            "bad-configuration",
            phrase("mend it, and restart the box"),
        ),
        (Part.STORAGE, Cause.FAILED): (
            "not-saving",
            phrase("delete old games in the gallery, or replace the SD card"),
        ),
    }
    by_cause = {
        Cause.MISSING: ("no-gpio", phrase("install lgpio, or name the header's chip in gpio.chip")),
        Cause.BUSY: (
            "busy-pin",
            phrase("`gpioinfo` names the other program: stop it, or move the pin"),
        ),
        Cause.DENIED: ("no-permission", REINSTALL),
        Cause.AMBIGUOUS: ("several-ports", phrase("name one of them in matrix.port")),
        Cause.MENDED: (
            "store-set-aside",
            phrase("back up, and replace the SD card if it happens again"),
        ),
        Cause.SKIPPED: ("record-skipped", phrase("nothing; `journalctl -u sketchbox` names it")),
        Cause.NEARLY_FULL: ("card-full", MAKE_ROOM),
        Cause.TOO_NEW: ("store-too-new", UPGRADE),
        Cause.NEEDS_RESTART: ("needs-restart", phrase("restart the box")),
        Cause.CRASHED: ("crashed", reports),
        Cause.GAME_SET_ASIDE: ("crashed", reports),
    }
    otherwise = ("failed", phrase("check its wiring, and its kind in the settings"))
    name, remedy = known.get((part, fault.cause)) or by_cause.get(fault.cause, otherwise)
    return Problem(
        part.value,
        name,
        verbatim(": ".join(filter(None, (fault.cause.value, fault.subject)))),
        remedy,
        True,
    )
