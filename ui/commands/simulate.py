"""`sketchbox`: the box in a window."""

from pathlib import Path

from device.errors import InputError
from ui import loop
from ui.app import SCREEN_NAMES
from ui.simulator.window import Window


def simulate(*, data: Path, bare: bool, first_screen: str | None) -> None:
    if first_screen not in (None, *SCREEN_NAMES):
        raise InputError(f"--open takes one of {', '.join(SCREEN_NAMES)}, not {first_screen!r}")
    window = Window(bare=bare)
    loop.run(window, window.hardware, data, first_screen)
