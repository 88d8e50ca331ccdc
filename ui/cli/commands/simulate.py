"""`sketchbox`: the box in a window."""

from argparse import Namespace

from device.errors import InputError
from ui.box import loop
from ui.box.navigation import SCREEN_NAMES
from ui.box.simulator.window import Window
from ui.cli.options import data_folder
from ui.cli.starting import make_folder, started


def run(options: Namespace) -> None:
    data, first_screen = data_folder(options), options.open
    if first_screen not in (None, *SCREEN_NAMES):
        raise InputError(f"--open takes one of {', '.join(SCREEN_NAMES)}, not {first_screen!r}")
    window = Window(bare=options.bare)
    make_folder(data)
    with started(window.hardware) as inbox:
        loop.run(window, window.hardware, inbox, data, data, first_screen)
