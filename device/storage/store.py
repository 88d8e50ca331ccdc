"""The running box's store. It reads only what is asked for, and writes on a thread of its own."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from device.storage import database
from device.storage.changes import Backlog, Change, Delete, Put
from device.storage.checker import Checker
from device.storage.data_folder import FILE_NAME, DataFolder, Successor
from device.storage.database import DamageError, NewerFormatError
from device.storage.losses import MENDING, Mending, in_english
from device.storage.pending_erasures import noted_erasures
from device.storage.records import SETTINGS, Records
from device.storage.reserve import fill_reserve
from device.storage.store_file import StoreFile
from drivers.ports import Emit
from drivers.values import Cause, Fault, Health, Part

RETRY_S = 2.0  # also how often it looks for a backup to restore
NEARLY_FULL_BYTES = 200_000_000
MENDING_TOLD_AFTER_S = 60
LAST_CHECK_S = 4

log = logging.getLogger(__name__)


class Store(Records):
    """The records of a running box.

    A disk that cannot be used never stops play: changes wait, and it is reported as a fault.
    """

    def __init__(self, path: Path, keep_alive: Callable[[], None] = lambda: None) -> None:
        """`keep_alive` is called each second while a caller waits for the store to be mended."""
        self.is_outdated = False
        """Whether what was read from it may no longer be so. Then `reopen`, and read it anew."""
        self._folder, self._keep_alive = DataFolder(path), keep_alive
        self._backlog, self._work = Backlog(), threading.Event()
        self._emit: Emit = lambda event: None
        self._mending: Mending | None = None
        self._skipped = ""  # the latest record that could not be read or stored
        self._told: Fault | None = None
        self._telling = threading.Lock()
        self._lock = None
        with suppress(OSError, DamageError):  # a read-only disk has no other box on it
            self._lock = self._folder.lock()
        self._open()

    @property
    def is_settled(self) -> bool:
        """Whether all that has been written is on the disk."""
        return not self._backlog

    def start(self, emit: Emit) -> None:
        self._emit = emit
        self._note_mending()
        self._writer.start()
        self._checker.start()

    def reopen(self) -> None:
        """Save what is waiting, and take up a restored store if there is one."""
        self._patiently(lambda: self._stop(None))
        self._patiently(self._open)
        self.start(self._emit)

    def close(self) -> None:
        """Return once everything asked for so far is on the disk, or has failed to get there."""
        self._stop(LAST_CHECK_S)
        if self._lock:
            self._lock.close()

    def read(self, parent: str, name: str | None = None) -> dict[str, bytes]:
        erasures, edits = self._backlog.waiting()  # first, since the writer may be at work
        found = self._read_file(parent, name)
        for erasure in erasures:
            found = {key: value for key, value in found.items() if not erasure.covers(parent, key)}
        edits = [edit for edit in edits if edit.parent == parent and name in (None, edit.name)]
        for edit in edits:
            if isinstance(edit, Delete):
                found.pop(edit.name, None)
            else:
                with suppress(UnicodeError):  # the writer will report it
                    found[edit.name] = database.encode(edit.value)
        return dict(sorted(found.items())) if edits else found

    def write(self, *changes: Change) -> None:
        """Queue changes. Those of one call reach the disk together, after any `Erase`."""
        self._backlog.add(changes)
        self._work.set()

    def note_unusable(self, parent: str, name: str, stored: bytes, reason: str) -> None:
        """Report it once, and keep a copy that no later change overwrites."""
        below = f"{parent}/{name}/unusable"
        if stored not in (copies := self.read(below)).values():
            super().note_unusable(parent, name, stored, reason)
            self.write(Put(below, str(len(copies)), stored))
            self._skipped = f"{parent}/{name}"
            self._tell()

    def _open(self) -> None:
        if self._restore_made_ns() is not None:
            self._backlog, self._mending, self._skipped = Backlog(), None, ""
        self._last_restore_ns = self._restore_made_ns()  # one that fails is not tried again
        self.is_outdated = self._is_closing = False
        self._file = StoreFile(self._folder)
        self._backlog.add(noted_erasures(self._folder.path))
        self._failure = "" if self._file.is_on_disk else "the SD card cannot be written"
        self._is_nearly_full = False
        self._checker = Checker(self._folder, self._file, self._mended_unasked)
        self._writer = threading.Thread(target=self._write_until_closed, name="store", daemon=True)

    def _stop(self, patience_s: float | None) -> None:
        self._is_closing = True
        self._work.set()
        if self._writer.is_alive():
            self._writer.join()
        self._checker.close(patience_s)
        self._file.close()

    def _read_file(self, parent: str, name: str | None) -> dict[str, bytes]:
        generation = self._file.generation
        try:
            return self._file.read(parent, name)
        except (DamageError, OSError):
            self._patiently(lambda: self._file.mend(generation))
            self._note_mending()
            return self._file.read(parent, name)

    def _patiently(self, work: Callable[[], object]) -> None:
        worker = threading.Thread(target=work, name="store-mender", daemon=True)
        worker.start()
        while worker.is_alive():
            worker.join(1)
            self._keep_alive()

    def _mended_unasked(self) -> None:
        """A damaged index can hide a record without any error, so earlier reads are in doubt."""
        self.is_outdated = True
        self._note_mending()
        self._wake_loop()

    def _wake_loop(self) -> None:
        self._emit(Health(Part.STORAGE, self._told))

    def _write_until_closed(self) -> None:
        generation, since_s = None, time.monotonic()
        while True:
            self._work.clear()
            is_last_try = self._is_closing
            if generation != self._file.generation:
                generation, since_s = self._file.generation, time.monotonic()
                has_report = self._note_mending()
            is_told = time.monotonic() - since_s > MENDING_TOLD_AFTER_S
            if has_report and (is_told or (is_last_try and not self.is_outdated)):
                has_report = False
                self._backlog.add([Delete(SETTINGS, MENDING)])
            if self._backlog or self._failure:
                self._save()
            self._look_around()
            if is_last_try:
                return
            self._work.wait(RETRY_S)

    def _save(self) -> None:
        erasures, edits = self._backlog.waiting()
        try:
            if erasures:  # on their own, since on a full disk they make the room for the rest
                self._file.erase(erasures, self._skip)
                self._backlog.drop(erasures)
                self._checker.hurry()
            self._file.commit(edits, self._skip)
            self._backlog.drop(edits)
            self._failure, self._checker.is_spare_behind = "", True
        except Exception as error:
            self._failure = str(error)

    def _skip(self, change: Change, error: Exception) -> None:
        log.warning("could not store the record %r: %r", change[:2], error)
        self._skipped = ascii(change.parent)

    def _look_around(self) -> None:
        size, unused = self._file.sizes()
        fill_reserve(self._folder, size)
        with suppress(OSError):
            self._is_nearly_full = self._folder.free_bytes + unused < NEARLY_FULL_BYTES
        self._tell()
        if self._restore_made_ns() not in (None, self._last_restore_ns):
            self.is_outdated = True
            self._wake_loop()

    def _restore_made_ns(self) -> int | None:
        """When the restored store that is waiting was written, if one is."""
        with suppress(OSError):
            return self._folder.waiting(Successor.RESTORED).stat().st_mtime_ns
        return None

    def _note_mending(self) -> bool:
        """Take up the report that a mended store carries, and return whether there is one."""
        report = self.stored_setting(MENDING, Mending)
        self._mending = report or self._mending
        self._tell()
        return report is not None

    def _tell(self) -> None:
        with self._telling:
            if (fault := self._fault()) != self._told:
                self._told = fault
                self._emit(Health(Part.STORAGE, fault))

    def _fault(self) -> Fault | None:
        if isinstance(self._file.refusal, NewerFormatError):
            return Fault(Cause.TOO_NEW, FILE_NAME, str(self._file.refusal))
        if self._failure:
            return Fault(Cause.FAILED, FILE_NAME, self._failure)
        if self._mending:
            lost = tuple((kind.name, count) for kind, count in self._mending.lost.items())
            return Fault(Cause.MENDED, self._mending.kept_as, in_english(self._mending.lost), lost)
        if self._skipped:
            return Fault(Cause.SKIPPED)
        return Fault(Cause.NEARLY_FULL) if self._is_nearly_full else None
