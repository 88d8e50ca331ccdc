"""The running box's store. It reads only what is asked for, and writes on a thread of its own."""

import itertools
import shutil
import sqlite3
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any, Protocol, TypeVar

from device.storage import database
from device.storage.records import Json, decode
from drivers.ports import Emit
from drivers.values import Cause, Fault, Health, Part

RETRY_S = 2.0
NEARLY_FULL_BYTES = 200_000_000

Value = TypeVar("Value")
Statement = tuple[str, tuple[object, ...]]


class Reading(Protocol):
    def read(self, sql: str, *parameters: object) -> list[Any]: ...

    def write(self, *statements: Statement, replacing: str = "") -> None: ...


class Store:
    """A card that cannot be used never stops play: it is reported as a fault."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / database.FILE_NAME
        self._settings: dict[str, bytes] = {}
        self._connection: sqlite3.Connection | None = None  # the writer's
        self._reader: sqlite3.Connection | None = None
        self._lock: sqlite3.Connection | None = None
        self._fault: Fault | None = None
        self._pending: dict[object, tuple[Statement, ...]] = {}  # in order
        self._pending_lock = threading.Lock()
        self._serials = itertools.count()
        self._takes_writes = False
        self._reader_is_makeshift = self._has_connected = False
        self._work = threading.Event()
        self._closing = threading.Event()
        self._writer = threading.Thread(target=self._write_until_closed, name="store", daemon=True)
        try:
            self._lock = database.reserve(folder)
            self._open()
        except database.NewerFormatError as error:
            self._fault = Fault(Cause.TOO_NEW, database.FILE_NAME, str(error))
        except (sqlite3.Error, OSError) as error:
            self._fault = Fault(Cause.FAILED, database.FILE_NAME, str(error))
            self._open_to_read()

    @property
    def is_settled(self) -> bool:
        """Whether `read` would see all that has been written."""
        return self._reader is not None and self._takes_writes and not self._pending

    def start(self, emit: Emit) -> None:
        self._emit = emit
        if self._fault:
            emit(Health(Part.STORAGE, self._fault))
        if self._takes_writes:
            self._writer.start()

    def close(self) -> None:
        """Return once everything asked for so far is on the card, or has failed to get there."""
        self._closing.set()
        self._work.set()
        if self._writer.is_alive():
            self._writer.join()
        for connection in filter(None, (self._reader, self._connection, self._lock)):
            connection.close()

    def setting(self, name: str, default: Value) -> Value:
        value = self.stored_setting(name, type(default))
        return default if value is None else value

    def stored_setting(self, name: str, kind: type[Value]) -> Value | None:
        value: Value | None = decode(self._settings[name], kind) if name in self._settings else None
        return value

    def save_setting(self, name: str, value: object) -> None:
        self.write(("REPLACE INTO setting VALUES (?, ?)", (name, Json(value))), replacing=name)

    def read(self, sql: str, *parameters: object) -> list[Any]:
        """After a failure nothing more is saved, since it might replace what could not be read."""
        if not self._reader:
            return []
        try:
            if self._reader_is_makeshift and self._has_connected:
                makeshift, self._reader = self._reader, database.connect(self._path)
                makeshift.close()
                self._reader_is_makeshift = False
            return self._reader.execute(sql, parameters).fetchall()
        except (sqlite3.Error, database.NewerFormatError) as error:
            self._reader.close()
            self._reader, self._takes_writes = None, False
            self._fault = self._report(error)
            return []

    def write(self, *statements: Statement, replacing: str = "") -> None:
        """Queue statements, which reach the card together or not at all.

        They take the place of any with the same `replacing` that are still waiting.
        """
        if self._takes_writes:
            key = replacing or next(self._serials)
            with self._pending_lock:
                self._pending.pop(key, None)
                self._pending[key] = statements
            self._work.set()

    def _open(self) -> None:
        damage = "found while running"
        if not database.damage_note(self._path).exists():
            try:
                self._connect()
                return
            except sqlite3.Error as error:
                if not database.is_damage(error):
                    raise
                damage = str(error)
        self._fault = Fault(Cause.DAMAGED, database.set_aside(self._path).name, damage)
        self._connect()

    def _connect(self) -> None:
        self._read_through(database.connect(self._path))
        self._takes_writes = True

    def _open_to_read(self) -> None:
        """A full or read-only card still has the game. Saving resumes if it becomes possible."""
        with suppress(sqlite3.Error, OSError, database.NewerFormatError):
            self._takes_writes = not self._path.exists()
            connection, is_whole = database.connect_to_read(self._path)
            self._read_through(connection)
            self._takes_writes = is_whole
            self._reader_is_makeshift = True  # it may not see what is written later

    def _read_through(self, connection: sqlite3.Connection) -> None:
        try:
            self._settings = dict(
                connection.execute("SELECT name, CAST(value AS BLOB) FROM setting")
            )
        except sqlite3.Error:
            connection.close()
            raise
        self._reader = connection

    def _report(self, error: Exception) -> Fault:
        fault = Fault(Cause.FAILED, database.FILE_NAME, str(error))
        if database.is_damage(error) and not self._reader_is_makeshift:
            fault = fault._replace(cause=Cause.NEEDS_RESTART)
            with suppress(OSError):
                database.damage_note(self._path).touch()
        self._emit(Health(Part.STORAGE, fault))
        return fault

    def _write_until_closed(self) -> None:
        is_failing = self._fault is not None and self._fault.cause is Cause.FAILED
        lasting, told = None if is_failing else self._fault, self._fault
        while True:
            if not is_failing and self._takes_writes and told != (fault := lasting or self._room()):
                told = fault
                self._emit(Health(Part.STORAGE, fault))
            self._work.wait()
            self._work.clear()
            is_last_try = self._closing.is_set()
            try:
                self._commit_pending()
                is_failing = False
            except (sqlite3.Error, database.NewerFormatError) as error:
                told = told if is_failing else self._report(error)
                is_failing = True
                self._closing.wait(RETRY_S)
                self._work.set()
            if is_last_try:
                return

    def _room(self) -> Fault | None:
        """What was deleted leaves room inside the file."""
        with suppress(OSError, sqlite3.Error):
            free = shutil.disk_usage(self._path.parent).free
            if free < NEARLY_FULL_BYTES and self._connection:
                unused = (
                    "SELECT freelist_count * page_size FROM pragma_freelist_count, pragma_page_size"
                )
                free += self._connection.execute(unused).fetchone()[0]
            if free < NEARLY_FULL_BYTES:
                return Fault(Cause.NEARLY_FULL)
        return None

    def _commit_pending(self) -> None:
        """One transaction, and so one sync, for all that has come in since the last."""
        with self._pending_lock:
            changes = dict(self._pending)
        connection = self._connection or database.connect(self._path)
        self._has_connected = True
        self._connection = None  # after a failure it is opened afresh, as the card may be remounted
        try:
            with connection:
                for sql, parameters in itertools.chain.from_iterable(changes.values()):
                    connection.execute(sql, parameters)
        except sqlite3.Error:
            connection.close()
            raise
        self._connection = connection
        with self._pending_lock:
            for key, statements in changes.items():
                if self._pending.get(key) is statements:
                    del self._pending[key]
