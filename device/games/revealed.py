"""A game as the gallery and the export may have it: with nothing that is still secret."""

from collections.abc import Callable
from typing import Any, Protocol

from device.drawing.strokes import Stroke
from device.games.registry import GAMES, part_of
from device.games.seat import Steps
from device.games.state import State
from device.storage.archive import Entry
from device.storage.records import Records
from device.storage.saved_game import SavedGame


class RevealedDrawing(Protocol):
    """One that can be looked at and deleted, but not added to."""

    @property
    def done(self) -> Steps: ...

    def since_clear(self) -> list[Stroke]: ...

    def erase(self) -> None: ...


class RevealedGame:
    def __init__(
        self, kind: str, game: State, open_drawing: Callable[[str], RevealedDrawing]
    ) -> None:
        self.kind = kind
        self.game: Any = game.public()
        self._names = set(game.revealed_drawings)
        self._open_drawing = open_drawing

    def drawing(self, name: str) -> RevealedDrawing:
        """Return that drawing. Raises KeyError unless its word is out."""
        if name not in self._names:
            raise KeyError(name)
        return self._open_drawing(name)


def load_revealed(store: Records, entry: Entry) -> RevealedGame | None:
    """Return a stored game, or None if it cannot be read."""
    if entry.kind not in GAMES:
        return None
    saved = SavedGame(store, entry.key, part_of(entry.kind, "device.games.{}.rules.game", "Game"))
    game = saved.load()
    return RevealedGame(entry.kind, game, saved.uncached_drawing) if game else None
