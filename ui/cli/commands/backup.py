"""`sketchbox backup`: all that the box has saved, as one file."""

from argparse import Namespace

from device.storage.backup import back_up
from ui.cli.options import data_folder


def run(options: Namespace) -> None:
    print(f"Wrote {options.file}. {back_up(data_folder(options), options.file)}")
