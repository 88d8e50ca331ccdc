"""Every revealed drawing as PNG and SVG, and a web page for each game."""

import logging
import re
from collections.abc import Callable
from itertools import chain, pairwise
from string import ascii_lowercase

from device.games.revealed import RevealedGame, load_revealed
from device.storage import archive
from device.storage.archive import Entry
from device.storage.database import OnProgress
from device.storage.drawing import Drawing
from device.storage.records import SKETCH_PAD, Records
from device.system.preferences import PREFERENCES, Preferences
from ui.files.export.drawing import as_files
from ui.files.export.folder import Folder
from ui.files.export.page import as_page
from ui.files.export.painters import Paint, painters
from ui.text.summary import GameSummary, summarise
from ui.text.translation import _, in_language

log = logging.getLogger(__name__)


class Export:
    def __init__(self, store: Records, folder: Folder, progress: OnProgress) -> None:
        self._progress, self._done, self._total = progress, 0, 0
        self._store = store
        self._folder = folder
        self._language = store.setting(PREFERENCES, Preferences()).language

    def run(self) -> int:
        """Return the number of games, once all is synced. Raises OSError."""
        with in_language(self._language):
            games = self._put_all()
        self._folder.sync()
        return games

    def _put_all(self) -> int:
        if strokes := Drawing(self._store, SKETCH_PAD).since_clear():
            self._put_drawing("sketch-pad", *as_files(strokes, _("Sketch pad")))
        games = []
        for entry in archive.all_games(self._store):
            if not (played := load_revealed(self._store, entry)):
                log.warning("left out the game %s, which cannot be read", _place(entry))
            elif (summary := summarise(played)).revealed:
                games.append((entry, played, summary))
        self._total = sum(len(summary.revealed) for *_game, summary in games)
        with painters(self._total) as paint:
            # The next game is painted while this one's files are written.
            painting = (self._paint_game(paint, *game) for game in games)
            for put_game, _next in pairwise(chain(painting, [None])):
                assert put_game
                put_game()
        return len(games)

    def _paint_game(
        self, paint: Paint, entry: Entry, played: RevealedGame, summary: GameSummary
    ) -> Callable[[], None]:
        """Begin to paint its drawings, and return what writes its files."""
        # Lettered before the blank ones are left out, so that deleting one renames no other.
        drawings = [
            (number, letter, strokes, word.words)
            for number, word in enumerate(summary.revealed)
            for letter, name in zip(ascii_lowercase, word.names, strict=False)
            if (strokes := played.drawing(name).since_clear())
        ]
        files = paint([drawing[2:] for drawing in drawings])

        def put() -> None:
            place, pictures = _place(entry), [list[str]() for _word in summary.revealed]
            for (number, letter, *_rest), (svg, png) in zip(drawings, files, strict=True):
                self._put_drawing(f"{place}/{number + 1:03}{letter}", svg, png)
                pictures[number].append(svg)
                self._progress(self._done + number + 1, self._total)
            self._done += len(pictures)
            page = as_page(summary, entry.day, pictures, self._language)
            self._folder.put(f"{place}/game.html", page.encode())

        return put

    def _put_drawing(self, stem: str, svg: str, png: bytes) -> None:
        self._folder.put(f"{stem}.svg", svg.encode())
        self._folder.put(f"{stem}.png", png)


def _place(entry: Entry) -> str:
    """The name of a game's folder. No word or player's name goes into it."""
    return re.sub("[^a-z0-9-]", "", f"{entry.day or 'undated'}-{entry.kind}-{entry.key[:6]}")
