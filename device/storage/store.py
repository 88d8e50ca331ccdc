"""Reads everything once at start-up, and writes on a thread of its own ever after."""

import logging
import sqlite3
import threading
from collections import deque
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec

from device.storage import database
from drivers.ports import Emit
from drivers.values import Cause, Fault, Health, Part

RETRY_S = 2.0

Value = TypeVar("Value")
Statement = tuple[str, tuple[object, ...]]

log = logging.getLogger(__name__)


class StoredStep(NamedTuple):
    position: int
    undone: bool
    step: Any


class Store:
    """A card that cannot be used never stops play: it is reported as a fault."""

    def __init__(self, folder: Path) -> None:
        self._settings: dict[str, bytes] = {}
        self._steps: list[tuple[str, int, bool, bytes]] = []
        self._connection: sqlite3.Connection | None = None
        self._lock: sqlite3.Connection | None = None
        self._fault: Fault | None = None
        self._pending: deque[tuple[Statement, ...]] = deque()
        self._work = threading.Event()
        self._closing = threading.Event()
        self._writer = threading.Thread(target=self._write_until_closed, name="store", daemon=True)
        try:
            self._lock = database.reserve(folder)
            self._open(folder / database.FILE_NAME)
        except database.NewerFormatError as error:
            self._fault = Fault(Cause.TOO_NEW, database.FILE_NAME, str(error))
        except (sqlite3.Error, OSError) as error:
            self._fault = Fault(Cause.FAILED, database.FILE_NAME, str(error))

    def start(self, emit: Emit) -> None:
        self._emit = emit
        if self._fault:
            emit(Health(Part.STORAGE, self._fault))
        if self._connection:
            self._writer.start()

    def close(self) -> None:
        """Return once everything asked for so far is on the card, or has failed to get there."""
        self._closing.set()
        self._work.set()
        if self._writer.is_alive():
            self._writer.join()
        for connection in filter(None, (self._connection, self._lock)):
            connection.close()

    def setting(self, name: str, default: Value) -> Value:
        if name not in self._settings:
            return default
        value: Value | None = _decode(self._settings[name], type(default))
        return default if value is None else value

    def save_setting(self, name: str, value: object) -> None:
        self._write(("REPLACE INTO setting VALUES (?, ?)", (name, _Json(value))))

    def steps(self, history: str, kind: Any) -> list[StoredStep]:
        return [
            StoredStep(position, bool(undone), step)
            for name, position, undone, record in self._steps
            if name == history and (step := _decode(record, kind)) is not None
        ]

    def add_step(self, history: str, position: int, step: object, *, oldest: int) -> None:
        """Store a step, in place of all that were undone and all before position `oldest`."""
        self._write(
            ("DELETE FROM step WHERE history = ? AND position >= ?", (history, position)),
            ("DELETE FROM step WHERE history = ? AND position < ?", (history, oldest)),
            ("INSERT INTO step VALUES (?, ?, 0, ?)", (history, position, _Json(step))),
        )

    def mark_step(self, history: str, position: int, *, undone: bool) -> None:
        sql = "UPDATE step SET undone = ? WHERE history = ? AND position = ?"
        self._write((sql, (undone, history, position)))

    def _open(self, path: Path) -> None:
        try:
            self._load(path)
        except sqlite3.Error as error:
            if not database.is_damage(error):
                raise
            self._fault = Fault(Cause.DAMAGED, database.set_aside(path).name, str(error))
            self._load(path)

    def _load(self, path: Path) -> None:
        connection = database.connect(path)
        try:
            self._settings = dict(
                connection.execute("SELECT name, CAST(value AS BLOB) FROM setting")
            )
            self._steps = connection.execute(
                "SELECT history, position, undone, CAST(record AS BLOB) FROM step ORDER BY 1, 2"
            ).fetchall()
        except sqlite3.Error:
            connection.close()
            raise
        self._connection = connection

    def _write(self, *statements: Statement) -> None:
        if self._connection:
            self._pending.append(statements)
            self._work.set()

    def _write_until_closed(self) -> None:
        failing = False
        while True:
            self._work.wait()
            self._work.clear()
            is_last_try = self._closing.is_set()
            try:
                self._commit_pending()
                if failing:
                    self._emit(Health(Part.STORAGE, self._fault))
                failing = False
            except sqlite3.Error as error:
                if not failing:
                    fault = Fault(Cause.FAILED, database.FILE_NAME, str(error))
                    self._emit(Health(Part.STORAGE, fault))
                failing = True
                self._closing.wait(RETRY_S)
                self._work.set()
            if is_last_try:
                return

    def _commit_pending(self) -> None:
        """One transaction, and so one sync, for all that has come in since the last."""
        assert self._connection
        changes = [self._pending[index] for index in range(len(self._pending))]
        with self._connection:
            for change in changes:
                for sql, parameters in change:
                    self._connection.execute(sql, parameters)
        for _ in changes:
            self._pending.popleft()


class _Json:
    """A value that sqlite3 encodes when it binds it, which is off the input path."""

    def __init__(self, value: object) -> None:
        self._value = value

    def __conform__(self, protocol: object) -> str:
        return msgspec.json.encode(self._value).decode()


def _decode(record: bytes, kind: Any) -> Any:
    try:
        return msgspec.json.decode(record, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        log.warning("skipped a stored record that cannot be read: %s", error)
        return None
