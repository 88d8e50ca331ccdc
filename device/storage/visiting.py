"""The store as a command uses it, whether or not the box is running."""

import logging
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from device.errors import InputError
from device.storage import database
from device.storage.changes import Change
from device.storage.data_folder import DataFolder, InUseError
from device.storage.database import Connection, DamageError, FormatError, OlderFormatError
from device.storage.losses import in_english
from device.storage.pending_erasures import noted_erasures
from device.storage.raw_file import check_header_and_log
from device.storage.records import Records
from device.storage.rescue import rescue
from device.storage.reserve import leave_no_trace
from device.storage.spare import update_spare
from device.storage.store_file import StoreFile

log = logging.getLogger(__name__)


class Snapshot(Records):
    """The store at one moment. If it is old or damaged, a converted or mended copy of it."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self.connection = database.in_memory(())
        if not folder.is_new:
            try:
                if noted_erasures(folder.path):  # they can be made only in a copy
                    self._rescue()
                    return
                check_header_and_log(folder.store)
                self._use(database.connect(folder.store, to_write=False))
                self.connection.execute("BEGIN")
            except (DamageError, FormatError, OSError):
                self._rescue()

    def verify(self) -> None:
        """Check all of it now, since a damaged index can hide a record without any error."""
        try:
            database.verify(self.connection)
        except (DamageError, OSError):
            self._rescue()

    def read(self, parent: str, name: str | None = None) -> dict[str, bytes]:
        with suppress(DamageError, OSError):
            return database.read(self.connection, parent, name)
        self._rescue()
        return database.read(self.connection, parent, name)

    def write(self, *changes: Change) -> None:
        """Do nothing. A drawing that takes up a draft would store it, which is left to the box."""

    def close(self) -> None:
        self.connection.close()

    def _rescue(self) -> None:
        with refusing(self._folder.store):
            rescued = rescue(self._folder.store, self._folder.spare)
        if rescued.damage:
            log.warning(
                "%s is damaged (%s), so it is read as the box will mend it; %s",
                *(self._folder.store, rescued.damage, in_english(rescued.lost)),
            )
        self._use(database.in_memory(rescued.records))
        database.erase_and_shrink(self.connection, noted_erasures(self._folder.path))

    def _use(self, connection: Connection) -> None:
        self.connection.close()
        self.connection = connection


class _Transaction(Records):
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def read(self, parent: str, name: str | None = None) -> dict[str, bytes]:
        return database.read(self._connection, parent, name)

    def write(self, *changes: Change) -> None:
        for change in changes:
            database.apply(self._connection, change)


@contextmanager
def refusing(path: Path) -> Iterator[None]:
    """Turn whatever goes wrong with that store into an InputError."""
    try:
        yield
    except PermissionError as error:
        raise InputError(f"no permission to use {path.parent}; try sudo") from error
    except (DamageError, FormatError, OSError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"cannot use {path}: {cause}") from error


@contextmanager
def reading(path: Path, *, all_of_it: bool = False) -> Iterator[Snapshot]:
    """Read a data folder, and change nothing. For `all_of_it`, there must be a store."""
    folder = _data_folder(path)
    with refusing(folder.store):
        if all_of_it and folder.is_new:
            raise InputError(f"nothing is saved in {path}; name the box's folder with --data")
        snapshot = Snapshot(folder)
    with closing(snapshot):
        if all_of_it:
            snapshot.verify()
        yield snapshot


@contextmanager
def editing(path: Path) -> Iterator[Records]:
    """Read and change a data folder in one transaction. The store is made or mended if need be."""
    folder = _data_folder(path)
    with refusing(folder.store):
        path.mkdir(parents=True, exist_ok=True)
        with closing(_connect_to_sound_store(folder)) as connection:
            with database.transaction(connection):
                yield _Transaction(connection)
            with suppress(OSError):  # the box will
                leave_no_trace(folder, connection)
                update_spare(folder, connection)


def _data_folder(path: Path) -> DataFolder:
    if path.is_file():
        raise InputError(f"cannot keep data in {path}: it is not a folder")
    return DataFolder(path)


class NoRoomError(OSError):
    def __init__(self) -> None:
        super().__init__("it must first be mended or converted, and the SD card is too full")


def mend_unless_in_use(folder: DataFolder) -> None:
    """Make, convert or mend the store, as a running box has done itself. Raises NoRoomError."""
    try:
        with closing(folder.lock()), closing(StoreFile(folder)) as file:
            if file.refusal:
                raise file.refusal
            if not file.generation and not _is_sound(folder):
                file.mend(file.generation)
            if erasures := noted_erasures(folder.path):
                with suppress(OSError):
                    file.erase(erasures, lambda change, error: None)
            is_waiting = not file.is_on_disk or bool(noted_erasures(folder.path))
    except InUseError:
        is_waiting = _is_short_of_room(folder) and not _is_sound(folder)
    if is_waiting and _is_short_of_room(folder):
        raise NoRoomError


def _is_short_of_room(folder: DataFolder) -> bool:
    sizes = (path.stat().st_size for path in (folder.store, folder.spare) if path.exists())
    return folder.free_bytes < 2 * max(sizes, default=0)  # converting makes it larger


def _is_sound(folder: DataFolder) -> bool:
    try:
        with closing(database.connect(folder.store, to_write=False)) as connection:
            database.verify(connection)
    except (DamageError, OlderFormatError, OSError):
        return False
    return True


def _connect_to_sound_store(folder: DataFolder) -> Connection:
    mend_unless_in_use(folder)
    return database.connect(folder.store, to_write=True)
