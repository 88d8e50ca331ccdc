"""Typed values in the store, whether it is a running box's or one that a command has opened."""

import logging
from abc import ABC, abstractmethod
from typing import Any, TypeVar

import msgspec

from device.storage.changes import Change, Put

SETTINGS, GAMES, PACKS, TERMS = "settings", "games", "packs", "terms"
SKETCH_PAD, TOKEN_BOARD = "tools/sketch", "tools/board"

log = logging.getLogger(__name__)

Value = TypeVar("Value")


class Records(ABC):
    @abstractmethod
    def read(self, parent: str, name: str | None = None) -> dict[str, bytes]:
        """Return the JSON of the parent's records in order of name, or only of the one named."""

    @abstractmethod
    def write(self, *changes: Change) -> None:
        """Make the changes, which the next `read` sees."""

    def note_unusable(self, parent: str, name: str, stored: bytes, reason: str) -> None:
        """Report a record that is being skipped."""
        log.warning("skipped the record %r, which cannot be used: %s", f"{parent}/{name}", reason)

    def decode(self, parent: str, name: str, stored: bytes, kind: Any) -> Any:
        """Return the value, or None if it cannot be used, which is reported.

        That is so if it is not of that kind, or if it has an `is_sound` that is false.
        """
        try:
            value = msgspec.json.decode(stored, type=kind)
            if not getattr(value, "is_sound", True):
                raise ValueError("nothing on the box could have made it")
        except (ValueError, msgspec.DecodeError, RecursionError) as error:
            self.note_unusable(parent, name, stored, str(error))
            return None
        return value

    def load(self, parent: str, name: str, kind: Any) -> Any:
        """Return one value, or None if it is missing or cannot be used."""
        stored = self.read(parent, name).get(name)
        return None if stored is None else self.decode(parent, name, stored, kind)

    def load_all(self, parent: str, kind: Any) -> dict[str, Any]:
        """Return the parent's usable values, by name."""
        return {
            name: value
            for name, stored in self.read(parent).items()
            if (value := self.decode(parent, name, stored, kind)) is not None
        }

    def stored_setting(self, name: str, kind: type[Value]) -> Value | None:
        value: Value | None = self.load(SETTINGS, name, kind)
        return value

    def setting(self, name: str, default: Value) -> Value:
        value = self.stored_setting(name, type(default))
        return default if value is None else value

    def save_setting(self, name: str, value: object) -> None:
        self.write(Put(SETTINGS, name, value))
