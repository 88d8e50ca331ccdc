"""The store as it stands at one moment, only to be read. It is safe beside a running box."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from device.errors import InputError
from device.storage import database
from device.storage.store import Statement


class Snapshot:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def read(self, sql: str, *parameters: object) -> list[Any]:
        return self._connection.execute(sql, parameters).fetchall()

    def write(self, *statements: Statement, replacing: str = "") -> None:
        """A history that takes up a draft would store it. That is left to the box."""

    @property
    def has_games(self) -> bool:
        return bool(self.read("SELECT 1 FROM sqlite_schema WHERE name = 'game'"))


@contextmanager
def snapshot(folder: Path) -> Iterator[Snapshot]:
    path = folder / database.FILE_NAME
    try:
        if not path.exists():
            raise InputError(f"nothing is saved in {folder}; name the box's folder with --data")
        path.open("rb").close()  # SQLite would not say that it is a matter of permission
    except PermissionError as error:
        raise InputError(f"no permission to use {folder}; try sudo") from error
    try:
        connection, is_whole = database.connect_to_read(path)
        with closing(connection):
            if not is_whole:
                raise InputError(
                    f"cannot read the latest changes in {folder}; copy it, and use --data"
                )
            connection.execute("BEGIN")
            yield Snapshot(connection)
    except (sqlite3.Error, database.NewerFormatError) as error:
        raise InputError(f"cannot use {path}: {error}") from error
