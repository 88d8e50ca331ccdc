"""The store's file while it is open: converting it, mending it, and doing without it."""

import logging
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress

from device.storage import database
from device.storage.changes import Change, Erase, Put
from device.storage.data_folder import DataFolder, Successor
from device.storage.database import Connection, DamageError, FormatError, NewerFormatError
from device.storage.losses import MENDING, Mending, in_english
from device.storage.pending_erasures import forget_erasures, note_erasures
from device.storage.raw_file import check_header_and_log
from device.storage.records import SETTINGS
from device.storage.rescue import Rescued, rescue
from device.storage.reserve import is_short_of_room, leave_no_trace

log = logging.getLogger(__name__)

Skip = Callable[[Change, Exception], None]
"""Is told of a change that cannot be stored."""


class StoreFile:
    """The open store.

    Reads come from the disk, or while that cannot be used from a rescued copy in memory. Whoever
    makes one must hold the folder's lock. Any thread may use it.
    """

    def __init__(self, folder: DataFolder) -> None:
        self.generation = 0  # counts the rescues
        self.refusal: Exception | None = None  # why it could not be read, and so is not written
        self._folder = folder
        self._reading, self._writing = threading.RLock(), threading.RLock()
        self._reader = Connection(":memory:", check_same_thread=False)  # until there is one
        self._writer: Connection | None = None
        self._successor: Successor | None = None  # what the copy in memory is due to become
        self._is_in_memory = True
        try:
            folder.put_in_place(*Successor)
            check_header_and_log(folder.store)
            self._connect()
        except (DamageError, FormatError, OSError):
            self.mend(self.generation)

    @property
    def is_on_disk(self) -> bool:
        return not self._is_in_memory

    def read(self, parent: str, name: str | None) -> dict[str, bytes]:
        """Return records, as `Records.read` does.

        After DamageError or OSError, `mend` and read again.
        """
        with self._reading:
            return database.read(self._reader, parent, name)

    def commit(self, changes: Sequence[Change], skip: Skip) -> None:
        """Write them in one transaction, but for any that cannot be stored. Raises OSError."""
        with self._writing:
            for is_last_try in (False, True):
                try:
                    self._commit(self._connect(), changes, skip)
                    # A log with new pages cannot be emptied once the disk is full.
                    if self.sizes()[0] > self._folder.store.stat().st_size:
                        self.empty_log()
                    return
                except (DamageError, FormatError, OSError) as error:
                    self._recover_from(error)
                    if is_last_try:
                        raise OSError(str(error)) from error

    def erase(self, erasures: Sequence[Erase], skip: Skip) -> None:
        """Delete those, and wipe all trace.

        If it raises OSError, they are noted for the next start.
        """
        with self._writing:
            if self._successor:  # what is left may then fit on the disk
                with self._reading:
                    database.erase_and_shrink(self._reader, erasures)
            try:
                self.commit(erasures, skip)
            except OSError:
                if not self.refusal:
                    note_erasures(self._folder.path, erasures)
                raise
            forget_erasures(self._folder.path)
            with suppress(DamageError, OSError):
                leave_no_trace(self._folder, self._connect())

    def empty_log(self) -> None:
        with self._writing, suppress(DamageError, OSError):
            if self._writer:
                database.empty_log(self._writer)

    def sizes(self) -> tuple[int, int]:
        """Return its bytes and how many are unused, or zeros while it cannot be written."""
        with self._writing, suppress(DamageError, OSError):
            if self._writer:
                return database.sizes(self._writer)
        return 0, 0

    def mend(self, generation: int) -> None:
        """Rescue it and put the result in its place, unless that was done since `generation`."""
        with self._writing:
            if generation != self.generation:
                return
            folder = self._folder
            try:
                rescued = Rescued([], True) if folder.is_new else rescue(folder.store, folder.spare)
            except (NewerFormatError, OSError) as error:
                rescued, self.refusal = Rescued([]), error
            self._hold_in_memory(rescued)
            with suppress(DamageError, FormatError, OSError):  # the next commit will say why
                self._connect()
            self.generation += 1

    def close(self) -> None:
        with self._writing, self._reading:
            self.generation = -1
            self._reader.close()
            self._drop_writer()

    def _hold_in_memory(self, rescued: Rescued) -> None:
        copy = database.in_memory(rescued.records)
        self._successor = Successor.CONVERTED if rescued.is_old else None
        if rescued.damage:
            self._successor = Successor.MENDED
            kept_as = self._folder.name_aside(Successor.MENDED).name
            database.apply(copy, Put(SETTINGS, MENDING, Mending(kept_as, rescued.lost)))
            log.warning("the store is damaged (%s); %s", rescued.damage, in_english(rescued.lost))
        self._read_from(copy, is_in_memory=True)
        self._drop_writer()

    def _connect(self) -> Connection:
        if self.refusal:
            raise OSError(str(self.refusal))
        folder = self._folder
        if self._successor:
            folder.write_whole(self._reader, folder.waiting(self._successor))
            self._successor = None
        wants_log = not is_short_of_room(folder)
        if self._writer and database.has_log(self._writer) == wants_log:
            return self._writer
        self._drop_writer()
        folder.put_in_place(Successor.CONVERTED, Successor.MENDED)
        with self._reading:
            if not self._is_in_memory:
                self._reader.close()  # the journal mode can change only with nobody connected
            try:
                journal = "WAL" if wants_log else "PERSIST"
                self._writer = database.connect(folder.store, to_write=True, journal=journal)
            finally:
                if self._writer or not self._is_in_memory:
                    self._read_from(database.connect(folder.store, to_write=False))
        return self._writer

    def _read_from(self, reader: Connection, *, is_in_memory: bool = False) -> None:
        with self._reading:
            self._reader.close()
            self._reader, self._is_in_memory = reader, is_in_memory

    def _recover_from(self, error: Exception) -> None:
        if isinstance(error, OSError):
            self._drop_writer()  # the disk may have been mounted anew
        else:
            self.mend(self.generation)

    def _drop_writer(self) -> None:
        if self._writer:
            self._writer.close()
        self._writer = None

    @staticmethod
    def _commit(writer: Connection, changes: Sequence[Change], skip: Skip) -> None:
        with database.transaction(writer):
            for change in changes:
                try:
                    database.apply(writer, change)
                except (DamageError, OSError):
                    raise
                except Exception as error:  # such as text that is not Unicode
                    skip(change, error)
