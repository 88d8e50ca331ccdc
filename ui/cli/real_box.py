"""Running the real box on its real drivers."""

import os
import time
from contextlib import suppress
from pathlib import Path

from device.errors import InputError
from device.lights.scene import RESTING, in_one_colour
from device.system.config import Config
from drivers.matrix.sense_hat import find_sense_hat
from drivers.values import Cause, Fault, Health, Part
from drivers.worker import PartError
from ui.cli.assembly import build_hardware, build_matrix, screen_and_touch_only
from ui.cli.phones import hub_when_needed
from ui.cli.starting import make_folder, started

FIRST_LIGHT_TRIES, FIRST_LIGHT_PAUSE_S = 40, 0.2


def run_daemon(config: Config | InputError, data: Path) -> None:
    """Run the box until it is stopped.

    With a broken configuration nobody knows what is on the pins, so they are left alone.
    """
    make_folder(data)
    is_broken = isinstance(config, InputError)
    hardware = build_hardware(config) if isinstance(config, Config) else screen_and_touch_only()
    rotation = config.screen.rotation if isinstance(config, Config) else "auto"
    with started(hardware) as inbox:
        from ui.box import loop
        from ui.box.panel import Panel

        if is_broken:
            inbox.put(Health(Part.CONFIGURATION, Fault(Cause.FAILED, str(config))))
        scratch = Path(os.environ.get("RUNTIME_DIRECTORY", data))
        loop.run(
            Panel(None if rotation == "auto" else rotation),
            hardware,
            inbox,
            data,
            scratch,
            None,
            hub_when_needed,
        )


def show_first_light(config: Config) -> None:
    """Light the matrix early in the boot, once the kernel has the matrix.

    Any fault is the daemon's to report. Not for Adalight: opening its port twice would reset the
    controller twice.
    """
    kind, matrix = config.matrix.kind, build_matrix(config.matrix)
    if not matrix or kind == "adalight":
        return
    for _ in range(FIRST_LIGHT_TRIES):
        with suppress(PartError):
            if kind != "auto" or find_sense_hat():
                matrix.show_once(
                    in_one_colour(RESTING.frame) if matrix.is_one_colour else RESTING.frame
                )
                return
        time.sleep(FIRST_LIGHT_PAUSE_S)
