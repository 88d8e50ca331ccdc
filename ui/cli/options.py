"""What the options that several commands share come to."""

import sys
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from device.errors import InputError

if TYPE_CHECKING:
    from device.system.config import Config

SYSTEM_CONFIG = Path("/etc/sketchbox/config.toml")
SYSTEM_BOOT = Path("/boot/firmware")
SYSTEM_DATA = Path("/var/lib/sketchbox")


def data_folder(options: Namespace) -> Path:
    """Return `--data`, or else the installed box's folder, or else the user's own."""
    from platformdirs import user_data_path

    is_on_the_box = options.command is not None and SYSTEM_DATA.is_dir()
    default = SYSTEM_DATA if is_on_the_box else user_data_path("sketchbox", False)
    # Absolute, because importing lgpio can change the working directory.
    return Path(vars(options).get("data", default)).absolute()


def configuration(options: Namespace) -> "Config":
    """Load `--config`, or else the box's file if there is one. Raises InputError."""
    from device.system.config import Config, load_config

    path = options.config or SYSTEM_CONFIG
    return load_config(path) if options.config or path.exists() else Config()


def need_linux(command: str) -> None:
    if sys.platform != "linux":
        raise InputError(f"{command} needs Linux; `sketchbox` alone opens the simulator")
