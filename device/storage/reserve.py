"""Room that is held back, because even deleting needs some.

It is SQLite's rollback journal, made in advance. Freeing a file would not do: where root has
filled a disk, the room of a deleted file goes to root.
"""

from contextlib import suppress

from device.storage import database
from device.storage.data_folder import DataFolder

STEP, LARGEST = 256 * 1024, 16 * 1024 * 1024
SHORT_OF_ROOM_BYTES = 8 * 1024 * 1024  # SQLite's log can take half of that


def is_short_of_room(folder: DataFolder) -> bool:
    return folder.free_bytes < SHORT_OF_ROOM_BYTES


def fill_reserve(folder: DataFolder, store_bytes: int) -> None:
    """Grow it to the size of the store, up to a limit, as far as the disk has room."""
    with suppress(OSError):
        folder.create(folder.journal)
        lacking = min((store_bytes // STEP + 1) * STEP, LARGEST) - folder.journal.stat().st_size
        if lacking > 0 and (room := folder.free_bytes - STEP) > 0:
            with folder.journal.open("ab") as file:
                file.write(bytes(min(lacking, room)))


def leave_no_trace(folder: DataFolder, connection: database.Connection) -> None:
    """Wipe what was just deleted from the log, or from the journal."""
    if database.has_log(connection):
        database.empty_log(connection)
        return
    with database.transaction(connection), folder.journal.open("r+b") as file:
        file.write(bytes(folder.journal.stat().st_size))
