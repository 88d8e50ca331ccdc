"""`sketchbox export`: every revealed drawing as PNG and SVG, and a web page for each game."""

import logging
import re
import shutil
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from string import ascii_lowercase
from typing import Any

from tqdm import tqdm

from device.drawing.strokes import Stroke
from device.errors import InputError
from device.games.revealed import RevealedGame, load_revealed
from device.storage import archive
from device.storage.archive import Entry
from device.storage.drawing import Drawing
from device.storage.records import SKETCH_PAD, Records
from device.storage.visiting import reading
from device.system.preferences import PREFERENCES, Preferences
from ui.box.ink.canvas import Canvas
from ui.cli.options import data_folder
from ui.files.export.drawing import SIZE, as_png, as_svg
from ui.files.export.folder import Folder
from ui.files.export.page import as_page
from ui.text.summary import GameSummary, summarise
from ui.text.translation import _, in_language

log = logging.getLogger(__name__)


def run(options: Namespace) -> None:
    export(data_folder(options), options.folder)


def export(data: Path, target: Path) -> None:
    with reading(data, all_of_it=True) as store:
        try:
            folder = Folder(target)
            games = Export(store, folder).run()
            folder.sync()
        except OSError as error:
            raise InputError(
                f"cannot write {error.filename or target}: {error.strerror}"
            ) from error
    if not folder.written + folder.already_there:
        print("There is nothing to export yet.")
    else:
        counts = f"New files: {folder.written}. Already there: {folder.already_there}."
        print(f"Games exported to {target}: {games}. {counts}")


class Export:
    def __init__(self, store: Records, folder: Folder) -> None:
        self._store = store
        self._folder = folder
        self._canvas = Canvas(SIZE, undo_pages=0)
        self._language = store.setting(PREFERENCES, Preferences()).language

    def run(self) -> int:
        """Return the number of games."""
        with in_language(self._language):
            return self._put_all()

    def _put_all(self) -> int:
        if strokes := Drawing(self._store, SKETCH_PAD).since_clear():
            self._put_drawing("sketch-pad", strokes, _("Sketch pad"))
        games = []
        for entry in archive.all_games(self._store):
            if not (played := load_revealed(self._store, entry)):
                log.warning("left out the game %s, which cannot be read", _place(entry))
            elif (summary := summarise(played)).revealed:
                games.append((entry, played, summary))
        words = sum(len(summary.revealed) for *_game, summary in games)
        columns, rows = shutil.get_terminal_size()  # a serial console says that it has none
        with tqdm(
            total=words,
            unit=" words",
            ncols=columns,
            nrows=rows,
            delay=1,
            disable=None,
            leave=False,
        ) as progress:
            for game in games:
                self._put_game(*game, progress)
        return len(games)

    def _put_game(
        self, entry: Entry, played: RevealedGame, summary: GameSummary, progress: "tqdm[Any]"
    ) -> None:
        place = _place(entry)
        pictures = []
        for number, word in enumerate(summary.revealed, 1):
            # Lettered before the blank ones are left out, so that deleting one renames no other.
            lettered = zip(ascii_lowercase, map(played.drawing, word.names), strict=False)
            pictures.append(
                [
                    self._put_drawing(f"{place}/{number:03}{letter}", strokes, word.words)
                    for letter, drawing in lettered
                    if (strokes := drawing.since_clear())
                ]
            )
            progress.update()
        page = as_page(summary, entry.day, pictures, self._language)
        self._folder.put(f"{place}/game.html", page.encode())

    def _put_drawing(self, stem: str, strokes: Sequence[Stroke], title: str) -> str:
        svg = as_svg(strokes, title)
        self._folder.put(f"{stem}.svg", svg.encode())
        self._folder.put(f"{stem}.png", as_png(strokes, self._canvas))
        return svg


def _place(entry: Entry) -> str:
    """The name of a game's folder. No word or player's name goes into it."""
    return re.sub("[^a-z0-9-]", "", f"{entry.day or 'undated'}-{entry.kind}-{entry.key[:6]}")
