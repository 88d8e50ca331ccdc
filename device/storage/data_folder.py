"""The files of the data folder, and replacing the store so that a power cut cannot lose it."""

import itertools
import os
import shutil
import sqlite3
from contextlib import suppress
from enum import Enum
from pathlib import Path

from device.durable import sync
from device.errors import InputError
from device.storage import database
from device.storage.pending_erasures import forget_erasures

FILE_NAME = "sketchbox.sqlite3"


class Successor(Enum):
    """A new store, with the name under which the one before it is kept."""

    CONVERTED = ""
    MENDED = "damaged"
    RESTORED = "replaced"


class InUseError(InputError):
    pass


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.store = path / FILE_NAME
        self.journal = path / f"{FILE_NAME}-journal"
        self.spare = path / "spare.sqlite3"

    @property
    def is_new(self) -> bool:
        return not any(map(Path.exists, (self.store, Path(f"{self.store}-wal"), self.spare)))

    @property
    def free_bytes(self) -> int:
        return shutil.disk_usage(self.path).free

    def create(self, path: Path) -> None:
        """Make an empty file if there is none. Under sudo, the box must still own it."""
        with suppress(FileExistsError), path.open("x") as file:
            if hasattr(os, "geteuid") and os.geteuid() == 0:
                os.fchown(file.fileno(), self.path.stat().st_uid, self.path.stat().st_gid)

    def lock(self) -> sqlite3.Connection:
        """Keep other boxes out until the result is closed, or the process dies."""
        path = self.path / "in-use.lock"
        self.create(path)
        with database.plain_errors():
            lock = sqlite3.connect(path, timeout=0)  # a file lock on every OS
            try:
                lock.execute("PRAGMA journal_mode = OFF")
                lock.execute("BEGIN EXCLUSIVE")
            except sqlite3.Error as error:
                lock.close()
                if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                    raise InUseError(
                        f"another Sketchbox is already running on {self.path}"
                    ) from error
                raise
        return lock

    def write_whole(self, source: database.Connection, path: Path) -> None:
        """Copy a store to `path`, which appears only once all of it is on the disk."""
        if self.free_bytes < database.sizes(source)[0]:
            raise OSError("the SD card is full")
        partial = path.with_name(f"{path.name}.partial")
        try:
            partial.unlink(missing_ok=True)
            self.create(partial)
            database.copy(source, partial)
            sync(partial)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
        sync(self.path)

    def waiting(self, successor: Successor) -> Path:
        """Return where a new store waits until `put_in_place` takes it."""
        return self.path / f"{successor.name.lower()}.next"

    def name_aside(self, successor: Successor) -> Path:
        names = (self.path / f"{successor.value}-{n}.sqlite3" for n in itertools.count(1))
        return next(name for name in names if not name.exists())

    def put_in_place(self, *successors: Successor) -> None:
        """Make each that is waiting the store. It needs the lock, and finishes after any cut."""
        for successor in successors:
            if not self.waiting(successor).exists():
                continue
            if successor is not Successor.MENDED:  # it would be the spare of another store
                self.remove_spare()
            if successor is Successor.RESTORED:
                forget_erasures(self.path)
            aside = self.name_aside(successor)
            for suffix in ("-wal", "-shm", *["-journal"] * self._is_journal_in_use(), ""):
                with suppress(FileNotFoundError):
                    part = Path(f"{self.store}{suffix}")
                    part.rename(f"{aside}{suffix}") if successor.value else part.unlink()
            sync(self.path)  # the new store must never meet the old one's log
            self.waiting(successor).rename(self.store)
            sync(self.path)

    def _is_journal_in_use(self) -> bool:
        with suppress(FileNotFoundError), self.journal.open("rb") as file:
            return any(file.read(1))
        return False

    def remove_spare(self) -> None:
        for suffix in ("-journal", ""):
            Path(f"{self.spare}{suffix}").unlink(missing_ok=True)
