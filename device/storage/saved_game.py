"""One game in the store. Each turn or round is a record, so a move rewrites only its own."""

import os
from datetime import UTC, datetime
from functools import cache
from typing import Any, ClassVar, Generic, Protocol, TypeVar, get_args, get_type_hints

from msgspec.structs import replace

from device.storage import archive
from device.storage.archive import Listing, current_setting
from device.storage.changes import Change, Delete, Put
from device.storage.drawing import Drawing
from device.storage.records import GAMES, SETTINGS, Records

_STATE = "state"


class Storable(Protocol):
    PARTS: ClassVar[str]  # the field that grows as it is played: a tuple of turns or rounds

    @property
    def is_consistent(self) -> bool:
        """Whether its fields agree with each other, which a stored one's need not."""


State = TypeVar("State", bound=Storable)


class SavedGame(Generic[State]):
    def __init__(self, store: Records, key: str, shape: type[State]) -> None:
        self.key = key
        self._store, self._shape, self._parent = store, shape, f"{GAMES}/{key}"
        self._stored: dict[str, object] = {}  # each record as it was last read or written
        self._drawings: dict[str, Drawing] = {}

    @classmethod
    def current(cls, store: Records, kind: str, shape: type[State]) -> "SavedGame[State]":
        """Return the game of that kind to resume. If there is none, it loads as None."""
        return cls(store, store.setting(current_setting(kind), ""), shape)

    @classmethod
    def begin(cls, store: Records, kind: str, game: State, *, is_dated: bool) -> "SavedGame[State]":
        """Store a new game as the one to resume."""
        saved = cls(store, os.urandom(8).hex(), type(game))
        number = max((entry.listing.number for entry in archive.all_games(store)), default=0) + 1
        started = f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S}" if is_dated else ""
        listing = Put(GAMES, saved.key, Listing(kind, number, started))
        saved.save(game, listing, Put(SETTINGS, current_setting(kind), saved.key))
        return saved

    def load(self) -> State | None:
        """Return the game, without any part that cannot be used, or None if it cannot be."""
        store, parent, shape = self._store, self._parent, self._shape
        records = store.read(parent)
        self._stored = {
            name: store.decode(parent, name, stored, shape if name == _STATE else _part_of(shape))
            for name, stored in records.items()
        }
        head: Any = self._stored.get(_STATE)
        if head is None:
            return None
        parts = (part for name, part in self._stored.items() if name != _STATE and part)
        game: State = replace(head, **{shape.PARTS: (*getattr(head, shape.PARTS), *parts)})
        if not game.is_consistent:
            store.note_unusable(parent, _STATE, records[_STATE], "it contradicts itself")
        return game if game.is_consistent else None

    def save(self, game: Any, *along_with: Change) -> None:
        parts = {f"part-{n:06}": part for n, part in enumerate(getattr(game, game.PARTS))}
        before, self._stored = self._stored, {_STATE: replace(game, **{game.PARTS: ()}), **parts}
        changed = (
            Put(self._parent, name, value)
            for name, value in self._stored.items()
            if value is not before.get(name) and value != before.get(name)
        )
        gone = (Delete(self._parent, name) for name in before.keys() - self._stored.keys())
        self._store.write(*changed, *gone, *along_with)

    def delete(self) -> None:
        archive.delete_game(self._store, self.key)

    def drawing(self, name: str) -> Drawing:
        """Return the same object each time, so that all who show it see it change."""
        if name not in self._drawings:
            self._drawings[name] = self.uncached_drawing(name)
        return self._drawings[name]

    def uncached_drawing(self, name: str) -> Drawing:
        """Read it anew, for a caller that goes through too many to keep them all."""
        return Drawing(self._store, f"{self._parent}/{name}")

    def extra(self, name: str, kind: Any) -> Any:
        """Return something that the game's host has stored with it, or None."""
        return self._store.load(f"{self._parent}/extras", name, kind)

    def save_extra(self, name: str, value: object) -> None:
        self._store.write(Put(f"{self._parent}/extras", name, value))


@cache
def _part_of(shape: type[Storable]) -> Any:
    return get_args(get_type_hints(shape)[shape.PARTS])[0]
