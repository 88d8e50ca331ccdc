"""Running the real box on its real drivers."""

import os
import time
from contextlib import suppress
from pathlib import Path

from device.errors import InputError
from device.lights.scene import RESTING, in_one_colour
from device.system.config import Config
from device.system.wiring import Wiring, read_choices
from drivers.matrix.sense_hat import find_sense_hat
from drivers.values import Cause, Fault, Health, Part
from drivers.worker import PartError
from ui.cli.assembly import Assembly, build_matrix, screen_and_touch_only
from ui.cli.boot_files import are_boot_settings_behind
from ui.cli.phones import hub_when_needed
from ui.cli.starting import job_runner, make_folder, started

FIRST_LIGHT_TRIES, FIRST_LIGHT_PAUSE_S = 40, 0.2


def run_daemon(files: Config | InputError, data: Path, config_path: Path | None) -> None:
    """Run the box until it is stopped.

    With a broken configuration nobody knows what is on the pins, so they are left alone.
    """
    make_folder(data)
    hardware, wiring = screen_and_touch_only(), None
    if isinstance(files, Config):
        wiring = Wiring(files, read_choices(data), lambda config: assembly.rewire(config))
        assembly: Assembly = Assembly(wiring.config)
        hardware = assembly.hardware
    options = ["--config", str(config_path.absolute())] if config_path else []
    hardware = hardware._replace(jobs=job_runner(data, *options))
    rotation = wiring.config.screen.rotation if wiring else "auto"
    with started(hardware) as inbox:
        from device.upkeep.upkeep import Upkeep
        from ui.box import loop
        from ui.box.panel import Panel

        upkeep = Upkeep(hardware.jobs, wiring)
        if isinstance(files, InputError):
            fault = Fault(Cause.FAILED, str(files), wording=files.phrase.worded)
            inbox.put(Health(Part.CONFIGURATION, fault))
        elif wiring and are_boot_settings_behind(wiring.config):  # as after an edit of the card
            upkeep.keep_wiring()
        scratch = Path(os.environ.get("RUNTIME_DIRECTORY", data))
        panel = Panel(None if rotation == "auto" else rotation)
        loop.run(panel, hardware, inbox, data, scratch, None, hub_when_needed, upkeep)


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
