"""`sketchbox restore`: a backup, in the place of what is saved."""

from argparse import Namespace

from device.storage.backup import restore
from ui.cli.options import data_folder


def run(options: Namespace) -> None:
    contents, kept_as, is_in_place = restore(data_folder(options), options.file)
    if is_in_place:
        print(f"Restored {options.file}. {contents}")
    else:
        print(f"The running box has not yet taken up {options.file}. It will at its next start.")
    if kept_as:
        print(f"What it replaces is kept as {kept_as}, which can be restored in turn.")
