"""Room that is held back, because even deleting needs some."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from device.storage.data_folder import DataFolder

STEP, LARGEST = 256 * 1024, 16 * 1024 * 1024
LEFT_FREE = 256 * 1024  # for SQLite's log


class Reserve:
    """A file of zeros, as large as the store up to a limit."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._path = folder.path / "room-for-deleting"

    def fill(self, store_bytes: int) -> None:
        """Grow it, as far as the card has room."""
        with suppress(OSError):
            self._folder.create(self._path)
            lacking = min((store_bytes // STEP + 1) * STEP, LARGEST) - self._path.stat().st_size
            if lacking > 0 and (room := self._folder.free_bytes - LEFT_FREE) > 0:
                with self._path.open("ab") as file:
                    file.write(bytes(min(lacking, room)))

    @contextmanager
    def lent(self) -> Iterator[bool]:
        """Lend its room to a card that is short of room, and give whether the card is."""
        size, is_short = 0, False
        with suppress(OSError):
            if is_short := self._folder.free_bytes < LARGEST:
                size = self._path.stat().st_size
                self._path.unlink()
        try:
            yield is_short
        finally:
            self.fill(size - 1)
