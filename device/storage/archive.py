"""Every game that the store holds, for the gallery and for export."""

from contextlib import suppress
from datetime import UTC, datetime
from typing import NamedTuple

from msgspec import Struct

from device.storage.changes import Erase
from device.storage.records import GAMES, Records


class Listing(Struct, frozen=True):
    """A game's own small record. Its state and its drawings lie below it."""

    kind: str
    number: int  # higher is later
    started: str  # in UTC; empty if the box did not know the date
    is_date_sure: bool = True  # format 2 took the clock's word for it


class Entry(NamedTuple):
    key: str
    listing: Listing

    @property
    def kind(self) -> str:
        return self.listing.kind

    @property
    def day(self) -> str:
        """In local time, as 2031-12-24, or empty if it is not known."""
        with suppress(ValueError, OverflowError, OSError):
            started = datetime.fromisoformat(self.listing.started).replace(tzinfo=UTC)
            return started.astimezone().date().isoformat()
        return ""


def all_games(store: Records) -> list[Entry]:
    """Return them, newest first. No state is read, so this is quick however many there are."""
    entries = map(Entry._make, store.load_all(GAMES, Listing).items())
    return sorted(entries, key=lambda entry: -entry.listing.number)


def delete_game(store: Records, key: str) -> None:
    store.write(Erase(GAMES, key))


def current_setting(kind: str) -> str:
    """Return the setting that holds the key of the game to resume."""
    return f"{kind}.current"
