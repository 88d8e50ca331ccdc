"""`sketchbox export`: every revealed drawing as PNG and SVG, and a web page for each game."""

import shutil
from argparse import Namespace
from pathlib import Path

from tqdm import tqdm

from device.errors import InputError
from device.storage.visiting import reading
from ui.cli.options import data_folder
from ui.files.export.folder import Folder
from ui.files.export.games import Export


def run(options: Namespace) -> None:
    export(data_folder(options), options.folder)


def export(data: Path, target: Path) -> None:
    columns, rows = shutil.get_terminal_size()  # a serial console says that it has none
    bar = tqdm(unit=" words", ncols=columns, nrows=rows, delay=1, disable=None, leave=False)

    def progress(done: int, total: int) -> None:
        bar.total = total
        bar.update(done - bar.n)

    with bar, reading(data, all_of_it=True) as store:
        try:
            folder = Folder(target)
            games = Export(store, folder, progress).run()
        except OSError as error:
            raise InputError(
                f"cannot write {error.filename or target}: {error.strerror}"
            ) from error
    if not folder.written + folder.already_there:
        print("There is nothing to export yet.")
    else:
        counts = f"New files: {folder.written}. Already there: {folder.already_there}."
        print(f"Games exported to {target}: {games}. {counts}")
