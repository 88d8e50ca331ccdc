"""`sketchbox daemon`: the real box."""

import os
from argparse import Namespace

from device.errors import InputError
from device.system.config import Config
from ui.cli.options import configuration, configuration_files, data_folder, need_linux


def run(options: Namespace) -> None:
    config: Config | InputError
    try:
        config = configuration_files(options)
    except InputError as error:
        if options.check or "NOTIFY_SOCKET" not in os.environ:
            raise
        config = error  # a service has no terminal, so the screen must say it
    if options.check:
        print("The configuration is valid.")
        return
    need_linux("the daemon")
    from ui.cli.real_box import run_daemon, show_first_light  # only Linux can import it

    if options.first_light and not isinstance(config, InputError):
        show_first_light(configuration(options))
    else:
        run_daemon(config, data_folder(options), options.config)
