"""The spare: a second store, from which a mended one gets back what it has lost."""

from contextlib import closing

from device.storage import database
from device.storage.changes import Delete
from device.storage.data_folder import DataFolder
from device.storage.database import Connection, DamageError, FormatError, Record
from device.storage.reserve import STEP


def check_spare(folder: DataFolder) -> None:
    """Remove it if it is damaged, so that the next update makes it anew."""
    try:
        if folder.spare.exists():
            with closing(_connect(folder)) as spare:
                database.verify(spare)
    except (DamageError, FormatError):
        folder.remove_spare()


def update_spare(folder: DataFolder, store: Connection) -> None:
    """Bring it level with the store, writing only the difference.

    On a disk that is short of room it only loses what was deleted, and if even that fails it goes
    as a whole. Raises DamageError if the store is damaged.
    """
    has_room = folder.free_bytes > database.sizes(store)[0] + 4 * STEP
    if not folder.spare.exists():
        if not has_room:
            return
        with closing(database.in_memory((), shrinks=True)) as empty:
            folder.write_whole(empty, folder.spare)
    try:
        with closing(_connect(folder)) as spare, database.transaction(spare):
            _level(spare, store, has_room=has_room)
    except (DamageError, FormatError):
        database.verify(store)  # or it was the spare
        folder.remove_spare()
    except OSError:
        if not has_room:
            folder.remove_spare()
        raise


def _connect(folder: DataFolder) -> Connection:
    return database.connect(folder.spare, to_write=True, journal="DELETE")


def _level(spare: Connection, store: Connection, *, has_room: bool) -> None:
    with database.transaction(store, to_write=False):
        wanted, held = database.checksums(store), database.checksums(spare)
        for key in held.keys() - wanted.keys():
            database.apply(spare, Delete(*key))
        for key, checksum in wanted.items():
            if has_room and held.get(key) != checksum:
                found = database.read(store, *key)
                if key[1] not in found:
                    raise DamageError("its index lists a record that it does not find")
                database.apply(spare, Delete(*key))
                database.insert(spare, [Record(*key, found[key[1]])])
