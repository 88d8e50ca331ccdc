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
BOOT_CONFIGS = ("sketchbox.toml.txt", "sketchbox.toml")  # Notepad adds an ending, and hides it
SYSTEM_DATA = Path("/var/lib/sketchbox")


def data_folder(options: Namespace) -> Path:
    """Return `--data`, or else the installed box's folder, or else the user's own."""
    from platformdirs import user_data_path

    is_on_the_box = options.command is not None and SYSTEM_DATA.is_dir()
    default = SYSTEM_DATA if is_on_the_box else user_data_path("sketchbox", False)
    # Absolute, because importing lgpio can change the working directory.
    return Path(vars(options).get("data", default)).absolute()


def configuration_files(options: Namespace) -> "Config":
    """Load `--config`, or else those of the box's files that exist. Raises InputError."""
    from device.system.config import load_config

    usual = (SYSTEM_CONFIG, *(SYSTEM_BOOT / name for name in BOOT_CONFIGS))
    return load_config(
        *([named] if (named := vars(options).get("config")) else filter(Path.exists, usual))
    )


def configuration(options: Namespace) -> "Config":
    """Return that, with what has been chosen on the screen. Raises InputError."""
    from device.system.wiring import Wiring, read_choices

    return Wiring(configuration_files(options), read_choices(data_folder(options))).config


def need_linux(command: str) -> None:
    if sys.platform != "linux":
        raise InputError(f"{command} needs Linux; `sketchbox` alone opens the simulator")
