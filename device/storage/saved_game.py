"""The newest game of one kind, and its drawings. Earlier games stay in the store."""

import os
from typing import Generic, TypeVar

from device.drawing.strokes import Stroke
from device.storage.archive import Entry, delete_game, drawing_name, shelved_setting
from device.storage.history import History
from device.storage.records import Json, decode
from device.storage.store import Store

State = TypeVar("State")


class SavedGame(Generic[State]):
    def __init__(self, store: Store, kind: str, shape: type[State]) -> None:
        self._store = store
        self._kind = kind
        self._drawings: dict[str, History[Stroke]] = {}
        self.key = ""
        self.found: State | None = None
        newest = (
            "SELECT key, CAST(record AS BLOB) FROM game WHERE kind = ? ORDER BY id DESC LIMIT 1"
        )
        for key, record in store.read(newest, kind):
            if key != store.setting(shelved_setting(kind), ""):
                self.key, self.found = key, decode(record, shape)

    def begin_anew(self) -> None:
        self.key = os.urandom(8).hex()
        self._drawings = {}

    def delete(self) -> None:
        delete_game(self._store, Entry(self.key, self._kind, ""))

    def save(self, state: State) -> None:
        sql = (
            "INSERT INTO game (kind, key, record) VALUES (?, ?, ?) "
            "ON CONFLICT (key) DO UPDATE SET record = excluded.record"
        )
        self._store.write((sql, (self._kind, self.key, Json(state))), replacing=self.key)

    def drawing(self, name: str) -> History[Stroke]:
        """Read on first use, and kept, since the card may be behind what was drawn."""
        if name not in self._drawings:
            self._drawings[name] = History(self._store, drawing_name(self.key, name), Stroke)
        return self._drawings[name]
