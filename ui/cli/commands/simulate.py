"""`sketchbox`: the box in a window."""

import sys
from argparse import Namespace
from collections.abc import Callable
from functools import partial

from device.core import Core
from device.errors import InputError
from drivers.phone_server import PhoneServerLine, as_subprocess
from ui.box import loop
from ui.box.app import Remote
from ui.box.navigation import SCREEN_NAMES
from ui.box.simulator.window import Window
from ui.cli.options import data_folder
from ui.cli.phones import USUAL_LISTEN, hub_when_needed, tried_out
from ui.cli.starting import make_folder, started


def run(options: Namespace) -> None:
    data, first_screen = data_folder(options), options.open
    if first_screen not in (None, *SCREEN_NAMES):
        raise InputError(f"--open takes one of {', '.join(SCREEN_NAMES)}, not {first_screen!r}")
    listen = options.listen or USUAL_LISTEN
    if options.phones or options.listen:
        listen = tried_out(listen)
    server = partial(
        as_subprocess, [sys.executable, "-m", "ui", "serve-phones", "--listen", listen]
    )
    window = Window(bare=options.bare, phone_server=PhoneServerLine(server))
    make_folder(data)
    with started(window.hardware) as inbox:
        loop.run(
            window,
            window.hardware,
            inbox,
            data,
            data,
            first_screen,
            partial(_open_remote, wants_phones=options.phones),
        )


def _open_remote(core: Core, *, wants_phones: bool) -> Callable[[], Remote]:
    core.phones.on_address = partial(print, flush=True)
    if wants_phones:
        core.phones.switch_on()
    return hub_when_needed(core)
