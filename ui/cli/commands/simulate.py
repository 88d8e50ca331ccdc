"""`sketchbox`: the box in a window."""

import sys
from argparse import Namespace
from collections.abc import Callable
from functools import partial

from device.core import Core
from device.errors import InputError
from device.system.config import Config
from device.system.wiring import Wiring, read_choices
from device.upkeep.upkeep import Upkeep
from drivers.phone_server import PhoneServerLine, as_subprocess
from drivers.stick import StickWatcher
from drivers.values import Stick, StickChange
from ui.box import loop
from ui.box.app import Remote
from ui.box.navigation import SCREENS
from ui.box.simulator.window import Window
from ui.cli.options import data_folder
from ui.cli.phones import USUAL_LISTEN, hub_when_needed, tried_out
from ui.cli.starting import job_runner, make_folder, started


def run(options: Namespace) -> None:
    data, first_screen = data_folder(options), options.open
    if first_screen not in (None, *SCREENS):
        raise InputError(f"--open takes one of {', '.join(SCREENS)}, not {first_screen!r}")
    if options.stick and options.stick.is_file():
        raise InputError(f"--stick takes a folder, and {options.stick} is a file")
    listen = options.listen or USUAL_LISTEN
    if options.phones or options.listen:
        listen = tried_out(listen)
    server = partial(
        as_subprocess, [sys.executable, "-m", "ui", "serve-phones", "--listen", listen]
    )
    window = Window(bare=options.bare, phone_server=PhoneServerLine(server))
    stick = (options.stick or data / "stick").absolute()
    hardware = window.hardware._replace(
        stick=StickWatcher({Stick.READY: stick}), jobs=job_runner(data, "--folder", str(stick))
    )
    make_folder(data)
    with started(hardware) as inbox:
        if options.stick and stick.is_dir():
            inbox.put(StickChange(Stick.READY, is_new=not first_screen))
        wiring = Wiring(Config(), read_choices(data), window.rewire)
        window.rewire(wiring.config)
        remote = partial(_open_remote, wants_phones=options.phones)
        loop.run(
            window, hardware, inbox, data, data, first_screen, remote, Upkeep(hardware.jobs, wiring)
        )


def _open_remote(core: Core, *, wants_phones: bool) -> Callable[[], Remote]:
    core.phones.on_address = partial(print, flush=True)
    if wants_phones:
        core.phones.switch_on()
    return hub_when_needed(core)
