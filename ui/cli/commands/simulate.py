"""`sketchbox`: the box in a window."""

from pathlib import Path

from device.errors import InputError
from ui.box import loop
from ui.box.navigation import SCREEN_NAMES
from ui.box.simulator.window import Window
from ui.cli.starting import make_folder, started


def simulate(*, data: Path, bare: bool, first_screen: str | None) -> None:
    if first_screen not in (None, *SCREEN_NAMES):
        raise InputError(f"--open takes one of {', '.join(SCREEN_NAMES)}, not {first_screen!r}")
    window = Window(bare=bare)
    make_folder(data)
    with started(window.hardware) as inbox:
        loop.run(window, window.hardware, inbox, data, data, first_screen)
